// Writes dist/package/: the npm package.

import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";
import { copyFile, cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * Gives a text as the module `#script`.
 * @param {string} contents perceptron-lab.js
 * @returns {import("esbuild").Plugin} the plugin
 */
function scriptAsText(contents) {
  return {
    name: "script-as-text",
    setup(bundler) {
      bundler.onResolve({ filter: /^#script$/ }, () => ({ path: "script", namespace: "text" }));
      bundler.onLoad({ filter: /./, namespace: "text" }, () => ({ contents, loader: "text" }));
    },
  };
}

/**
 * Writes the TypeScript types of a schema that `cargo run -p perceptron-schema` has made.
 * @param {string} folder the package
 * @param {string} name what comes before `.schema.json`
 * @returns {Promise<void>}
 */
async function writeTypes(folder, name) {
  const schema = JSON.parse(await readFile(join(folder, `${name}.schema.json`), "utf8"));
  const options = { bannerComment: "// Generated from the Rust types.", additionalProperties: false };
  await writeFile(join(folder, `${name}.d.ts`), await compile(schema, name, options));
}

/**
 * @param {string} folder where the package goes
 * @param {import("esbuild").BuildOptions} options those of the classic scripts
 * @param {{ script: string, licenses: string }} texts perceptron-lab.js and licenses.txt
 * @returns {Promise<void>}
 */
export async function writePackage(folder, options, { script, licenses }) {
  await cp("www/package", folder, { recursive: true });
  await Promise.all([
    build({
      ...options,
      entryPoints: { index: "www/src/package.ts" },
      outdir: folder,
      format: "esm",
      splitting: true,
      plugins: [...(options.plugins ?? []), scriptAsText(script)],
    }),
    ...["experiment", "results"].map((name) => writeTypes(folder, name)),
    writeFile(join(folder, "licenses.txt"), licenses),
    ...["LICENSE-APACHE", "LICENSE-MIT"].map((name) => copyFile(name, join(folder, name))),
  ]);
}
