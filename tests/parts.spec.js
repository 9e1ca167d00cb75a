// The site fetches what its first screen needs, and the other parts later.

import { readdirSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { button, field, panel, settled, visitSite } from "./support/lab.js";
import { LESSONS } from "./support/lessons.js";
import { DIST } from "./support/server.js";

const PARTS = "**/parts/**";
const LOGISTIC = {
  version: 1,
  data: { inputs: [[0], [1]], targets: [[0], [1]] },
  network: { layers: [{ activation: "logistic", weights: [[0.5, 0.25]] }] },
  training: { rule: "backprop", rate: 0.5, maxEpochs: 3 },
};

/** Keeps the parts from arriving until the function that it gives is called. */
async function holdParts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(PARTS, (route) => released.then(() => route.fallback()));
  return release;
}

for (const [lang, rate, step] of [["en", "Learning rate", "Step"], ["zh-CN", "学习率", "单步"]]) {
  test(`the first screen works without any part, in ${lang}`, async ({ page, site }) => {
    await holdParts(page);
    await visitSite(page, site, { lang });
    await field(page, rate).fill("x");
    await expect(page.locator(".field-error")).toBeVisible();
    await field(page, rate).fill("0.25");
    await button(page, step).click();
    await settled(page);
    await expect(panel(page, "step")).toContainText("0.25");
  });
}

test("once the page is used, it goes on working without the network", async ({ page, site, context }) => {
  const [build] = readdirSync(new URL("parts/", DIST));
  const missing = new Set(readdirSync(new URL(`parts/${build}/`, DIST)));
  page.on("requestfinished", (request) => missing.delete(request.url().split("/").pop()));
  await visitSite(page, site);
  await page.mouse.move(300, 300);
  await expect.poll(() => [...missing]).toEqual([]);
  await context.setOffline(true);
  await page.getByRole("link", { name: "Backpropagation" }).click();
  await expect(panel(page, "walk")).toBeVisible();
});

test("a link to any lesson fetches what it needs unasked", async ({ context, site }) => {
  test.slow();
  for (const { id } of LESSONS) {
    const page = await context.newPage();
    await visitSite(page, site, { lesson: id });
    await expect(page.locator(".awaited"), id).toHaveCount(0);
    await expect(page.getByText("…", { exact: true }).and(page.locator("p, h2, button")), id).toHaveCount(0);
    await page.close();
  }
});

test("a run waits for its engine, and then is the same as any other", async ({ page, site }) => {
  const release = await holdParts(page);
  await page.goto(`${site}#${new URLSearchParams({ experiment: JSON.stringify(LOGISTIC), step: "end" })}`);
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.locator(".panel:not(.awaited)")).toHaveCount(0);
  const reading = page.locator("perceptron-lab").evaluate((lab) => lab.read());
  release();
  const { weights, steps } = await page.evaluate((experiment) => PerceptronLab.run(experiment), LOGISTIC);
  expect(await reading).toMatchObject({ step: steps, weights });
  await expect(field(page, "Learning rate")).toHaveValue("0.5");
});

test("a part that does not load says so, loses nothing and can be tried again", async ({ page, site, expectError }) => {
  expectError("Failed to load resource");
  await page.route(PARTS, (route) => route.abort());
  await visitSite(page, site);
  await field(page, "Learning rate").fill("0.25");
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("This part did not load");
  await expect(page.evaluate(() => PerceptronLab.census(2))).rejects.toThrow("did not load");
  await page.unroute(PARTS);
  await button(dialog, "Try again").click();
  await expect(page.locator("#share-preview")).toBeAttached();
  await expect(page.locator(".awaited")).toHaveCount(0);
  expect(page.url()).toContain("0.25");
});

test("a link far into an endless run keeps its step while the engine is on its way", async ({ page, site }) => {
  const release = await holdParts(page);
  await page.goto(`${site}#lesson=playground&step=1000000`);
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  expect(await page.locator("perceptron-lab").evaluate((lab) => lab.read())).toMatchObject({ step: 1_000_000 });
});
