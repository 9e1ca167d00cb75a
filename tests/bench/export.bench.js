// From a click in the Export dialog until its file is there, on a run of 100,000 steps.

import { button, openSite, settled } from "../support/lab.js";
import { timeAction } from "./measure.js";

const EXPERIMENT = {
  data: { inputs: [[0, 0], [0, 1], [1, 0], [1, 1]], targets: [[0], [1], [1], [0]] },
  network: { layers: [{ activation: "logistic", units: 2 }, { activation: "logistic", units: 1 }] },
  training: { rule: "backprop", rate: 0.5, maxEpochs: 25_000 },
};

export default async function ({ page, url, report }) {
  await openSite(page, url, { experiment: EXPERIMENT });
  await button(page, "Export").click();
  await page.evaluate(() => {
    globalThis.longest = 0;
    const note = (task) => (globalThis.longest = Math.max(globalThis.longest, task.duration));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "longtask" });
  });
  const steps = await page.locator("#export-last").inputValue();
  const files = [
    ...["CSV", "Markdown", "LaTeX"].map((name) => [name, `${steps} steps of a 2-2-1 network as ${name}`]),
    ...["SVG", "PNG"].map((format) => [`Decision boundary as ${format}`]),
    ["NumPy script"],
  ];
  for (const [name, label = name] of files) {
    const control = await button(page, name).elementHandle();
    const start = performance.now();
    await Promise.all([page.waitForEvent("download"), control.evaluate((element) => element.click())]);
    report(`Export: ${label}`, performance.now() - start, "ms");
    await settled(page);
  }
  report("Export: the worked solution", await timeAction(page, { click: "#export-paper button" }), "ms");
  report("Longest task of those exports (0 if under 50 ms)", await page.evaluate("longest"), "ms", 50);
}
