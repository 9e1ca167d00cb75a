// Runs a script under the NumPy that `cargo xtask test` installs.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const PYTHON = ["bin/python", "Scripts/python.exe", "python.exe"]
  .map((program) => fileURLToPath(new URL(`../../.tools/python/${program}`, import.meta.url)))
  .find(existsSync);

/** What the script prints. A warning is an error. */
export function python(script, ...parameters) {
  if (!PYTHON) throw new Error("NumPy is missing. `cargo xtask test` installs it.");
  const options = { input: script, encoding: "utf8", maxBuffer: 1 << 26 };
  return execFileSync(PYTHON, ["-X", "utf8", "-W", "error", "-", ...parameters], options);
}
