// Runs every *.bench.js beside this file, or those whose name contains the first argument, and
// prints a Markdown table. A benchmark's default export is `async ({ page, url, report })`: `page`
// is blank, and `url` is the built site's.
//
// In `report(name, value, unit, target?)`, the target is an upper bound or `{ atLeast }`. A missed
// target is shown but is no failure, since timings depend on the machine.

import { chromium } from "@playwright/test";
import { readdir } from "node:fs/promises";
import os from "node:os";
import { launchOptions } from "../support/chromium.js";
import { serveDist } from "../support/server.js";

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function row(name, value, unit, target) {
  if (!Number.isFinite(value)) throw new Error(`"${name}" measured ${value}, which is no number.`);
  const amount = (number) => `${figure.format(number)} ${unit}`;
  let verdict = "";
  if (target !== undefined) {
    const [bound, met] =
      typeof target === "number"
        ? [`≤ ${amount(target)}`, value <= target]
        : [`≥ ${amount(target.atLeast)}`, value >= target.atLeast];
    verdict = `${bound}, ${met ? "met" : "**missed**"}`;
  }
  return `| ${name} | ${amount(value)} | ${verdict} |`;
}

function hardware() {
  const memory = Math.round(os.totalmem() / 2 ** 30);
  const processor = os.cpus()[0]?.model.trim() ?? "Unknown processor";
  return `${processor}, ${os.availableParallelism()} cores, ${memory} GiB, ${os.type()} ${os.arch()}`;
}

const filter = process.argv[2] ?? "";
const files = (await readdir(new URL(".", import.meta.url)))
  .filter((file) => file.endsWith(".bench.js") && file.includes(filter))
  .sort();
if (files.length === 0) {
  console.error(`No tests/bench/*.bench.js has "${filter}" in its name.`);
  process.exit(2);
}

const server = await serveDist();
const browser = await chromium.launch(launchOptions());
try {
  console.log(`\n${hardware()}. Chromium ${browser.version()}, headless.\n`);
  console.log("| Benchmark | Result | Target |\n|---|--:|---|");
  for (const file of files) {
    const { default: benchmark } = await import(new URL(file, import.meta.url));
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US" });
    page.on("pageerror", (error) => {
      console.error(`${file}: page error: ${error.message}`);
      process.exitCode = 1;
    });
    await benchmark({ page, url: server.site, report: (...result) => console.log(row(...result)) });
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
