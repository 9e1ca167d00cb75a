// Ways to open the workbench and read it, as a student would.

import { expect } from "@playwright/test";

/** Waits until every run and picture has filled in. */
export async function settled(page) {
  await page.waitForFunction(() => document.querySelector("perceptron-lab")?.busy === false);
}

/** Opens the site with these names in its fragment. Objects are written as JSON. */
export async function visitSite(page, site, names = {}) {
  const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const pairs = Object.entries(names).map(([name, value]) => [name, text(value)]);
  await page.goto(`${site}#${new URLSearchParams(pairs)}`);
  await settled(page);
}

/** The same, and waits for the parts that the site fetches once it is used. */
export async function openSite(page, site, names) {
  await visitSite(page, site, names);
  // Every function of the API waits for them.
  await page.evaluate(() => PerceptronLab.census(1));
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const panel = (scope, name) => scope.locator(`#panel-${name}`);

export function experimentOf(page) {
  return page.locator("perceptron-lab").first().evaluate((lab) => lab.experiment);
}

/** Replaces a field's text with real keys. */
export async function retype(input, text) {
  await input.click();
  await input.press("ControlOrMeta+a");
  await input.pressSequentially(text);
}

/** A canvas's pixels, for telling whether it has changed. */
export async function picture(canvas) {
  await expect.poll(() => canvas.evaluate((element) => element.hasAttribute("width"))).toBe(true);
  return canvas.evaluate((element) => element.toDataURL());
}

/** Presses Escape. A dialog tells of its closing only in a later task. */
export async function leaveDialog(page) {
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
}
