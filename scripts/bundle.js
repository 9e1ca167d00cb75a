// Trunk's post-build hook. It turns the crates and www/src into the built files:
//
//   site.js, perceptron-lab-*.wasm  what index.html loads
//   parts/                          the wasm that it loads later
//   perceptron-lab.js               one script with the wasm inside
//   perceptron-lab.html             the whole site in one file
//   package/                        the npm package
//   licenses.txt                    the licences of the libraries in all of these

import { build } from "esbuild";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { licenseNotices } from "./licenses.js";
import { writePackage } from "./package.js";
import { buildWasm } from "./wasm.js";

const BROWSERS = ["chrome109", "firefox115", "safari16.4"];
const SITE_SCRIPT = /<script\b[^>]*\bsrc="site\.js"[^>]*><\/script>/;
/** `trunk serve` appends this script, which would call the server from the offline page. */
const LIVE_RELOAD = /<script>(?:(?!<\/script>).)*__TRUNK_ADDRESS__.*?<\/script>/s;

const stage = process.env.TRUNK_STAGING_DIR;
if (!stage) throw new Error("Trunk runs this script. Use `cargo xtask dist`.");
const release = process.env.TRUNK_PROFILE === "release";
const shared = { bundle: true, target: BROWSERS, minify: release };

/**
 * Gives an imported style sheet as one string, with its own imports inside and its nesting undone.
 * @type {import("esbuild").Plugin}
 */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...shared, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * Splits index.html at its site.js, so that a script can be put in that place.
 * @param {string} page index.html
 * @returns {string[]} what comes before the script's text, and after it
 */
function aroundScript(page) {
  const [before, after] = page.replace(LIVE_RELOAD, "").split(SITE_SCRIPT);
  if (after === undefined || !before.includes("<perceptron-lab site")) {
    throw new Error('www/index.html needs <perceptron-lab site> and <script src="site.js">.');
  }
  return [`${before}<script data-site>`, `</script>${after}`];
}

const [{ banner, fullText }, around, wasmFiles] = await Promise.all([
  licenseNotices(),
  readFile(join(stage, "index.html"), "utf8").then(aroundScript),
  buildWasm(release),
]);

/** @type {import("esbuild").BuildOptions} */
const scripts = {
  ...shared,
  banner: { js: banner },
  loader: { ".wasm": "binary" },
  plugins: [cssAsText],
  // The bindings name one module once for each function that they import from it.
  logOverride: { "duplicate-object-key": "silent" },
  define: {
    // The bindings use this only to find the wasm themselves, and every entry point hands it to them.
    "import.meta.url": "undefined",
    PAGE_AROUND_SCRIPT: JSON.stringify(around),
  },
};

/**
 * Bundles an entry point into one classic script.
 * @param {string} entry a file in www/src
 * @returns {Promise<string>} the script
 */
async function classicScript(entry) {
  const entryPoints = [join("www/src", entry)];
  const { outputFiles } = await build({ ...scripts, entryPoints, write: false, format: "iife" });
  // Even inside a string, either tag can move the place where the HTML parser ends the script.
  return outputFiles[0].text.replace(/<(?=\/?script[\s/>])/gi, "\\x3C");
}

const [site, embedded] = await Promise.all(["site.ts", "embed.ts"].map(classicScript)).catch((error) => {
  // esbuild has shown its own errors with their places, and a stack trace would bury them.
  if ("errors" in error) process.exit(1);
  throw error;
});
// As one named function the script can read its own text, to make an offline page of it.
const embed = `(function perceptronLab() {\n${embedded}})();\n`;
for (const [place, file] of Object.entries(wasmFiles)) await cp(file, join(stage, place));
await writeFile(join(stage, "site.js"), site);
await writeFile(join(stage, "perceptron-lab.js"), embed);
await writeFile(join(stage, "perceptron-lab.html"), around.join(embed));
await writeFile(join(stage, "licenses.txt"), fullText);
await writePackage(join(stage, "package"), scripts, { script: embed, licenses: fullText });
