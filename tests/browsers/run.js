// Runs the main flows in each browser that is named on the command line, or in all.
// A screenshot after each flow goes to test-results/browsers/.

import { mkdir, writeFile } from "node:fs/promises";
import { serveDist } from "../support/server.js";
import { BROWSERS, withBrowser } from "./drivers.js";
import { FLOWS, Tab } from "./flows.js";

const SHOTS = "test-results/browsers";
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
if (!names.every((name) => name in BROWSERS)) {
  console.error(`The browsers are: ${Object.keys(BROWSERS).join(", ")}.`);
  process.exit(2);
}

await mkdir(SHOTS, { recursive: true });
const server = await serveDist();
try {
  for (const name of names) {
    await withBrowser(name, async (driver) => {
      console.log(`${name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
      for (const [index, [title, flow]] of Object.entries(FLOWS).entries()) {
        try {
          await flow(new Tab(driver), server);
          console.log(`  ✓ ${title}`);
        } catch (error) {
          console.log(`  ✘ ${title}\n    ${error.stack}`);
          process.exitCode = 1;
        }
        await writeFile(`${SHOTS}/${name}-${index + 1}.png`, await driver.takeScreenshot(), "base64");
      }
    });
  }
} finally {
  server.close();
}
