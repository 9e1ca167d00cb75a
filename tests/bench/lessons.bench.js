// The first load, and each lesson's opening and things to try.

import { gzipSync } from "node:zlib";
import { openSite, visitSite } from "../support/lab.js";
import { LESSONS } from "../support/lessons.js";
import { median, timeAction } from "./measure.js";

/** Runs before the page does. Notes when a frame with a drawn plot is done, and the longest task. */
function watch() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: "longtask" });
  window.firstScreen = new Promise((resolve) => {
    const drawn = () => document.querySelector("perceptron-lab")?.shadowRoot?.querySelector("canvas[width]");
    const look = () => setTimeout(() => (drawn() ? resolve(performance.now()) : requestAnimationFrame(look)));
    requestAnimationFrame(look);
  });
}

/** With an empty cache. */
async function firstScreen(browser, url, slowdown) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watch);
  // A new window keeps the browser busy with its own start.
  await page.waitForTimeout(1500);
  await page.goto(url);
  const time = await page.evaluate(() => window.firstScreen);
  await page.close();
  return time;
}

/** The gzipped kilobytes of all that a page fetches while nobody touches it. */
async function loadSize(browser, url, names) {
  const page = await browser.newPage();
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await visitSite(page, url, names);
  await page.waitForLoadState("networkidle");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

export default async function benchmark({ page, url, report }) {
  const browser = page.context().browser();
  for (const lang of ["en", "zh-CN"]) report(`First load, gzipped, ${lang}`, await loadSize(browser, url, { lang }), "KB", 600);
  for (const lesson of ["gates", "xor", "backprop", "playground", "exercises"]) {
    report(`First load of a link to ${lesson}`, await loadSize(browser, url, { lesson }), "KB");
  }
  for (const [slowdown, name, target] of [[1, "", 300], [4, ", CPU slowed 4×", 1000]]) {
    const times = [];
    for (let load = 0; load < 5; load++) times.push(await firstScreen(browser, url, slowdown));
    report(`First working screen${name}`, median(times), "ms", target);
  }

  await page.addInitScript(watch);
  await openSite(page, url);
  await page.evaluate(() => (window.longestTask = 0));
  for (const { id } of LESSONS.slice(1)) {
    const opening = await timeAction(page, { click: `nav a[href^="#lesson=${id}&"]` });
    report(`Lesson ${id}: opening`, opening, "ms");
    const tries = [];
    const buttons = ".tries li:nth-child(N) > button, .chips > button:nth-of-type(N)";
    for (let nth = 1; await page.locator(buttons.replaceAll("N", nth)).count(); nth++) {
      tries.push(await timeAction(page, { click: buttons.replaceAll("N", nth) }));
    }
    if (tries.length > 0) report(`Lesson ${id}: slowest thing to try`, Math.max(...tries), "ms");
  }
  report("Longest task over 50 ms in all of these", await page.evaluate(() => window.longestTask), "ms", 50);
}
