// Photographs the built site on a desktop and a phone, in both languages.

import { chromium } from "@playwright/test";
import { parseArgs } from "node:util";
import { launchOptions } from "./chromium.js";
import { watchProblems } from "./problems.js";
import { serveDist } from "./server.js";

const USAGE = `Usage: node tests/support/screenshot.js "<fragment>" <out-prefix> [--full] [--dark] [--wait <ms>]

Writes <out-prefix>-{desktop,phone}-{en,zh-CN}.png.
  --full  the whole page instead of its first screen
  --dark  prefer the dark colour scheme
  --wait  time for the page to settle (default 300)`;

const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true },
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    full: { type: "boolean", default: false },
    dark: { type: "boolean", default: false },
    wait: { type: "string", default: "300" },
  },
});
if (positionals.length !== 2 || !/^\d+$/.test(options.wait)) {
  console.error(USAGE);
  process.exit(2);
}
const [fragment, prefix] = positionals;

const server = await serveDist();
const browser = await chromium.launch(launchOptions());
try {
  for (const [screen, device] of Object.entries(SCREENS)) {
    for (const lang of ["en", "zh-CN"]) {
      const colorScheme = options.dark ? "dark" : "light";
      const context = await browser.newContext({ ...device, colorScheme, locale: lang });
      const problems = await watchProblems(context);
      const page = await context.newPage();
      const hash = [fragment.replace(/^#/, ""), `lang=${lang}`].filter(Boolean).join("&");
      await page.goto(`${server.site}#${hash}`, { waitUntil: "networkidle" });
      await page.waitForTimeout(Number(options.wait));

      const path = `${prefix}-${screen}-${lang}.png`;
      await page.screenshot({ path, fullPage: options.full });
      console.log([path, ...problems].join("\n  "));
      if (problems.length > 0) process.exitCode = 1;
      await context.close();
    }
  }
} finally {
  await browser.close();
  server.close();
}
