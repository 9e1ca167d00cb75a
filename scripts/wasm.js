// Compiles crates/web, and splits the wasm into the first file and the parts.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** package.json maps `#bindings`, `#parts` and `#wasm` into this folder. */
const BINDINGS = "target/bindings";
/** The files here keep their functions' names, for profiling. */
const NAMED = "target/split";
const OPTIMISE = [
  ...["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext"].map((name) => `--enable-${name}`),
  "-O3",
  // LLVM has done the inlining that pays.
  "--skip-pass=inlining-optimizing",
  // Like functions then stand together, and gzip makes 3% less of them.
  "--reorder-functions-by-name",
];

/**
 * @param {string} program its name on PATH
 * @param {string[]} args its arguments
 * @param {"inherit" | "pipe"} stdio with "pipe", what it prints is shown only if it fails
 * @returns {Promise<void>}
 */
async function run(program, args, stdio = "inherit") {
  const child = spawn(program, args, { stdio, shell: process.platform === "win32" });
  const [[code], errors] = await Promise.all([once(child, "exit"), child.stderr && text(child.stderr)]);
  if (code === 0) return;
  // A stack trace would bury what the program has said.
  console.error(errors ?? "", `${program} failed.`);
  process.exit(1);
}

/**
 * Reads which files each part needs from the loader that the splitter writes. That loader itself
 * cannot be used, since it only fetches.
 * @param {string} loader its text
 * @returns {Record<string, string[]>} file names by part
 */
function filesOfParts(loader) {
  const parts = [...loader.matchAll(/__wasm_split_load_(\w+) = (.*?)\[([\w, ]*)\]\)\);/gs)];
  if (parts.length === 0) throw new Error("The splitter's loader names no parts.");
  return Object.fromEntries(
    parts.map(([definition, part]) => {
      const files = definition.match(/(?<=\.\/)split_\w+|chunk_\d+/g) ?? [];
      return [part, files.map((file) => `${file}.wasm`)];
    }),
  );
}

/**
 * Writes the modules through which the scripts reach the wasm.
 * @param {Record<string, string[]>} parts file names by part
 * @param {string[]} files those of all parts
 * @param {string} build what tells this build from others
 * @returns {Promise<unknown>} when they are written
 */
function writeModules(parts, files, build) {
  const modules = {
    "parts.js": [
      `export const BUILD = "${build}";`,
      `export const FILES_OF_PART = ${JSON.stringify(parts)};`,
    ],
    "__wasm_split.js": [
      'import { answer } from "../../www/src/parts";',
      ...Object.keys(parts).map((part) => `export const __wasm_split_load_${part} = answer.bind(null, "${part}");`),
    ],
    "wasm.js": [
      'import first from "./main_bg.wasm";',
      ...files.map((file, index) => `import file${index} from "./${file}";`),
      `const files = { ${files.map((file, index) => `"${file}": file${index}`).join(", ")} };`,
      "export default { first, read: async (file) => files[file] };",
    ],
  };
  const write = Object.entries(modules).map(([name, lines]) => writeFile(join(BINDINGS, name), lines.join("\n")));
  return Promise.all(write);
}

/**
 * @param {boolean} release whether to optimise
 * @returns {Promise<Record<string, string>>} the site's wasm files: where each is, by its place in the site
 */
export async function buildWasm(release) {
  const cargo = `rustc --package perceptron-web --target ${WASM_TARGET} --target-dir target`.split(" ");
  // The splitter learns from the relocations what refers to what.
  await run("cargo", [...cargo, ...(release ? ["--release"] : []), "--", "-Clink-arg=--emit-relocs"]);
  const whole = join("target", WASM_TARGET, release ? "release" : "debug", "perceptron_web.wasm");

  await Promise.all([NAMED, BINDINGS].map((folder) => rm(folder, { recursive: true, force: true })));
  await mkdir(BINDINGS, { recursive: true });
  await run("wasm-split-cli", [whole, NAMED]);
  await run("wasm-bindgen", ["--target=web", "--keep-lld-exports", `--out-dir=${NAMED}`, join(NAMED, "main.wasm")]);
  const parts = filesOfParts(await readFile(join(NAMED, "__wasm_split.js"), "utf8"));
  const files = [...new Set(Object.values(parts).flat())];

  const finish = ["main.js", "main.d.ts", "main_bg.wasm", ...files].map(async (file) => {
    const [from, to] = [join(NAMED, file), join(BINDINGS, file)];
    if (release && file.endsWith(".wasm")) await run("wasm-opt", [...OPTIMISE, from, "-o", to], "pipe");
    else await copyFile(from, to);
  });
  // Files of two builds must never meet, as they would if the site is updated under an open page.
  const build = createHash("sha256").update(await readFile(whole)).digest("hex").slice(0, 8);
  await Promise.all([...finish, writeModules(parts, files, build)]);
  return Object.fromEntries([
    [`perceptron-lab-${build}.wasm`, join(BINDINGS, "main_bg.wasm")],
    ...files.map((file) => [join("parts", build, file), join(BINDINGS, file)]),
  ]);
}
