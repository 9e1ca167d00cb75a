// Other people's sites, each in a temporary folder and on an origin of its own.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import sirv from "sirv";
import which from "which";
import { test as base } from "./fixtures.js";
import { LOOPBACK } from "./server.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** As `cargo xtask` does, so that the tests also run without it. */
const TOOLS = [".tools/bin", ".tools/mdbook/bin", "node_modules/.bin"].map((folder) => join(ROOT, folder));

/**
 * `folder` is outside the checkout, and has `path`, `write({ name: text })`, `run(program, ...words)`,
 * which gives what the program prints, and `serve(subfolder)`, which gives a URL.
 */
export const test = base.extend({
  folder: async ({}, use) => {
    const path = await mkdtemp(join(tmpdir(), "perceptron-lab-"));
    const servers = [];
    await use({
      path,
      async write(files) {
        for (const [name, text] of Object.entries(files)) {
          await mkdir(dirname(join(path, name)), { recursive: true });
          await writeFile(join(path, name), text);
        }
      },
      async run(name, ...words) {
        const program = await which(name, { path: [...TOOLS, process.env.PATH].join(delimiter) });
        const options = { cwd: path, timeout: 120_000, shell: /\.cmd$/i.test(program) };
        const done = await promisify(execFile)(program, words, options).catch((error) => {
          throw new Error(`${error.message}\n${error.stdout}`);
        });
        return done.stdout;
      },
      async serve(subfolder = "") {
        const onNoMatch = (request, response) => response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
        const server = createServer(sirv(join(path, subfolder), { dev: true, onNoMatch }));
        servers.push(server);
        await once(server.listen(0, LOOPBACK), "listening");
        return `http://${LOOPBACK}:${server.address().port}/`;
      },
    });
    for (const server of servers) server.close().closeAllConnections();
    await rm(path, { recursive: true });
  },
});
