// Collects the licences of the libraries that end up in the built files.

import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { WASM_TARGET } from "./wasm.js";

/** @typedef {{ name: string, version: string, license: string }} Package */
/** @typedef {{ title: string, texts: string[] }} Library */

/**
 * @param {string} line cargo's space-separated arguments
 * @returns {Promise<string>} what it prints
 */
async function cargo(line) {
  return (await promisify(execFile)("cargo", line.split(" "), { maxBuffer: Infinity })).stdout;
}

/**
 * @param {Package} manifest what the package says of itself
 * @param {string} folder where its files are
 * @returns {Promise<Library>} its name and the licence files that it ships
 */
async function library({ name, version, license }, folder) {
  const files = (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => join(folder, entry.name));
  const texts = await Promise.all(files.sort().map((file) => readFile(file, "utf8")));
  return { title: `${name} ${version} (${license})`, texts: texts.map((text) => text.trim()) };
}

/** @returns {Promise<Library[]>} the npm packages that the scripts may hold */
async function npmLibraries() {
  /** @type {{ packages: Record<string, Package & { dev?: boolean }> }} */
  const { packages } = JSON.parse(await readFile("package-lock.json", "utf8"));
  return Promise.all(
    Object.entries(packages)
      .filter(([folder, { dev }]) => folder && !dev)
      .map(([folder, manifest]) =>
        library({ ...manifest, name: folder.replace(/.*node_modules\//, "") }, folder),
      ),
  );
}

/** @returns {Promise<Library[]>} the crates of others that are linked into the wasm */
async function rustLibraries() {
  const tree = await cargo(
    `tree --package perceptron-web --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`,
  );
  const linked = new Set(tree.split(/\r?\n/));
  /** @type {{ packages: (Package & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(await cargo("metadata --format-version 1"));
  return Promise.all(
    packages
      .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
      .map((crate) => library(crate, dirname(crate.manifest_path))),
  );
}

/**
 * @param {Library[]} libraries those to list
 * @returns {string} every title, and each distinct text once under the libraries that use it
 */
function listing(libraries) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const { title, texts } of libraries) {
    for (const text of texts.length > 0 ? texts : ["The package ships no licence file."]) {
      users.set(text, [...(users.get(text) ?? []), title]);
    }
  }
  const sections = [...users].map(([text, titles]) => `${titles.join("\n")}\n\n${text}\n`);
  return sections.join(`\n${"=".repeat(80)}\n\n`);
}

/** @returns {Promise<{ banner: string, fullText: string }>} a comment to head each script, and licenses.txt */
export async function licenseNotices() {
  const [scripts, crates] = await Promise.all([npmLibraries(), rustLibraries()]);
  const notice = [
    "Perceptron Lab (MIT OR Apache-2.0). It includes:",
    listing(scripts).trim(),
    "Its WebAssembly includes these crates, whose licences are in licenses.txt:",
    crates.map(({ title }) => title).join("\n"),
  ].join("\n\n");
  return {
    banner: `/*! ${notice.replaceAll("*/", "* /")}\n*/`,
    fullText: listing([...scripts, ...crates]),
  };
}
