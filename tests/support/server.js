// Serves dist/ as a static host would, from a sub-folder and on a free loopback port.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const LOOPBACK = "127.0.0.1";
export const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/course/lab/";

/** Gives `site`, the folder's URL; `host(html)`, which serves a page and gives its URL; and `close()`. */
export async function serveDist() {
  if (!existsSync(new URL("index.html", DIST))) {
    throw new Error("dist/ is not built. Run `cargo xtask dist --debug`.");
  }
  const files = sirv(fileURLToPath(DIST), { dev: true });
  const pages = new Map();

  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    if (pages.has(path)) {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(pages.get(path));
    } else if (path.startsWith(FOLDER)) {
      request.url = request.url.slice(FOLDER.length - 1);
      files(request, response);
    } else {
      // The browser asks for an icon unbidden, and would log a 404 as an error.
      response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const origin = `http://${LOOPBACK}:${server.address().port}`;

  return {
    site: origin + FOLDER,
    host(html) {
      const path = `/host/${pages.size}.html`;
      pages.set(path, html);
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
