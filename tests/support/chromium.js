// Finds the Chromium that tests, benchmarks and screenshots use.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The one that `cargo xtask` downloaded. Playwright reads its folder on loading, hence a new process. */
function downloaded() {
  const path = execFileSync(
    process.execPath,
    ["--print", "require('@playwright/test').chromium.executablePath()"],
    {
      cwd: ROOT,
      env: { ...process.env, PLAYWRIGHT_BROWSERS_PATH: `${ROOT}.tools/playwright` },
      encoding: "utf8",
    },
  ).trim();
  return existsSync(path) ? path : "";
}

/** The browser's path, or "" if there is none. */
export function findChromium() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return process.env.CHROMIUM || onPath || downloaded();
}

export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found. Run `cargo xtask test`, or set CHROMIUM.");
  return { executablePath, args: ["--disable-quic"] };
}
