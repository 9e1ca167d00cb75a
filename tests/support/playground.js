// Ways to drive the playground and read it.

import { expect } from "@playwright/test";
import { button, experimentOf, openSite, panel, settled } from "./lab.js";

export async function openPreset(page, site, setup = "circle", experiment = undefined) {
  await page.goto("about:blank");
  await openSite(page, site, { lesson: "playground", view: { setup }, ...(experiment && { experiment }) });
}

export const choose = (page, name, label) => page.getByLabel(name, { exact: true }).selectOption({ label });

const scrubber = (page) => page.getByRole("slider", { name: "Position in the run" });
export const position = async (page) => Number(await scrubber(page).inputValue());

export async function seek(page, step) {
  await scrubber(page).fill(String(step));
  await settled(page);
}

/** Limits the run to so many epochs, and goes to its end. */
export async function trainTo(page, epochs) {
  await page.locator("perceptron-lab").evaluate((lab, maxEpochs) => {
    const { experiment } = lab;
    lab.experiment = { ...experiment, training: { ...experiment.training, maxEpochs } };
  }, epochs);
  await button(page, "End").click();
  await settled(page);
}

/** Plays an endless run past a step, and pauses. */
export async function playPast(page, step) {
  await button(page, "Play").click();
  await expect.poll(() => position(page)).toBeGreaterThan(step);
  await button(page, "Pause").click();
  await settled(page);
}

/** The API's run of the page's experiment, with some training settings replaced. */
export async function reference(page, settings, trace = 0) {
  const experiment = await experimentOf(page);
  Object.assign(experiment.training, settings);
  return page.evaluate(([it, trace]) => window.PerceptronLab.run(it, { trace }), [experiment, trace]);
}

const numbers = async (locator) => (await locator.allTextContents()).map((text) => parseFloat(text));

/** Accuracy in per cent or R², on the training and then the test samples. */
export const figures = (page) => numbers(panel(page, "scores").locator(".figure strong"));
export const losses = (page) => numbers(panel(page, "error").locator(".loss"));
