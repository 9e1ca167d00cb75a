// Starts Firefox and WebKitGTK under WebDriver, on loopback.

import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import which from "which";
import { LOOPBACK } from "../support/server.js";

function locate(names, advice) {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`${names[0]} is missing. Run:\n\n    ${advice}\n`);
  return path;
}

const APT = "sudo apt-get install firefox-esr webkit2gtk-driver xvfb";

export const BROWSERS = {
  firefox: (port) => ({
    command: [locate(["geckodriver"], "cargo install --locked geckodriver"), `--port=${port}`],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: locate(["firefox-esr", "firefox"], APT), args: ["-headless"] },
    },
  }),
  // WebKitGTK has no headless mode.
  webkit: (port) => ({
    command: [
      locate(["xvfb-run"], APT),
      "--auto-servernum",
      "--server-args=-screen 0 1440x1000x24",
      locate(["WebKitWebDriver"], APT),
      `--port=${port}`,
    ],
    capabilities: { browserName: "MiniBrowser" },
  }),
};

/** Calls `use` with a WebDriver session, and then stops the browser. */
export async function withBrowser(name, use) {
  const port = await findFreePort(LOOPBACK);
  const { command, capabilities } = BROWSERS[name](port);
  const server = spawn(command[0], command.slice(1), { stdio: "ignore", detached: true });
  try {
    const url = `http://${LOOPBACK}:${port}`;
    await waitForServer(url, 30_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1440, height: 1000 });
    await use(driver).finally(() => driver.quit());
  } finally {
    process.kill(-server.pid);
  }
}
