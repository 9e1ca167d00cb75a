// The workbench, used with real keys and a real pointer.

import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, openSite, panel, picture, retype, settled } from "./support/lab.js";

const plot = (scope) => panel(scope, "boundary").locator("canvas");
const currentStep = (scope) => panel(scope, "trace").locator("tr.now td");
const place = (page) => page.locator(".place");

/** Edits η and a weight of the AND example, and checks the numbers against a hand calculation. */
async function editAndCheck(scope) {
  const first = await picture(plot(scope));
  await retype(field(scope, "Learning rate"), "1/4");
  await expect(currentStep(scope).last()).toHaveText("(0.35, 0.3, 0.25)");
  const second = await picture(plot(scope));
  expect(second).not.toBe(first);
  await retype(field(scope, "Initial weight w2"), "0.7");
  await expect(currentStep(scope)).toHaveText(
    ["2", "1", "(−1, 0, 1)", "0", "0.6", "1", "(0.25, 0, −0.25)", "(0.35, 0.3, 0.45)"],
  );
  expect(await picture(plot(scope))).not.toBe(second);
}

test("edits show in the table and on the canvas, and a reload keeps them", async ({ page, site }) => {
  await openSite(page, site);
  await editAndCheck(page);
  await page.reload();
  await expect(field(page, "Learning rate")).toHaveValue("0.25");
  await expect(field(page, "Initial weight w2")).toHaveValue("0.7");
});

for (const file of ["perceptron-lab.html", "index.html"]) {
  test(`${file} works from file://`, async ({ page, offlinePage }) => {
    await page.goto(new URL(file, offlinePage).href);
    await editAndCheck(page);
    await page.reload();
    await expect(field(page, "Initial weight w2")).toHaveValue("0.7");
  });
}

test("the site works in a sandboxed frame", async ({ page, site, host }) => {
  await page.goto(host(`<iframe sandbox="allow-scripts" src="${site}" width="1400" height="880"></iframe>`));
  await editAndCheck(page.frameLocator("iframe"));
});

test("two elements are independent, and one keeps its state when moved", async ({ page, site, host }) => {
  const labs = "<perceptron-lab id=a></perceptron-lab><perceptron-lab id=b></perceptron-lab>";
  await page.goto(host(`<!doctype html><script src="${site}perceptron-lab.js"></script>${labs}`));
  const [a, b] = [page.locator("#a"), page.locator("#b")];
  await editAndCheck(a);
  await expect(field(b, "Learning rate")).toHaveValue("0.1");
  await a.evaluate(async (lab) => {
    lab.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(lab);
  });
  const moved = await picture(plot(a));
  await button(a, "Step").click();
  await expect(currentStep(a).last()).toHaveText("(0.35, 0.3, 0.45)");
  expect(await picture(plot(a))).not.toBe(moved);
  await editAndCheck(b);
});

test("a wrong number marks its field and keeps the run, the focus and the caret", async ({ page, site }) => {
  await openSite(page, site);
  const rate = field(page, "Learning rate");
  await retype(rate, "0.25");
  await rate.press("ArrowLeft");
  await page.keyboard.type("x");
  await expect(rate).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("alert")).toContainText("“0.2x5” is not a number");
  await expect(currentStep(page).last()).toHaveText("(0.35, 0.3, 0.25)");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("0");
  await expect(rate).toHaveValue("0.205");
  await expect(rate).not.toHaveAttribute("aria-invalid");
  for (const [typed, meant] of [["−0,5", -0.5], ["－１．５", -1.5], ["0。25", 0.25]]) {
    await field(page, "Initial weight w1").fill(typed);
    expect((await experimentOf(page)).network.layers[0].weights[0][1]).toBe(meant);
  }
});

test("buttons and keys move through the run, and the end stays the end", async ({ page, site }) => {
  await openSite(page, site);
  const keys = { Home: 0, ArrowRight: 1, c: 2, e: 4, ArrowLeft: 3, End: 12 };
  for (const [key, step] of Object.entries(keys)) {
    await page.keyboard.press(key);
    await expect(place(page)).toHaveText(`Step ${step} of 12`);
  }
  await retype(field(page, "Learning rate"), "1");
  await expect(place(page)).toHaveText(/^Step (\d+) of \1$/);
  await expect(place(page)).not.toHaveText("Step 12 of 12");
  await button(page, "Start").click();
  await page.getByLabel("Speed").selectOption("100 steps/s");
  await button(page, "Play").click();
  await expect(place(page)).toHaveText(/^Step (\d+) of \1$/);
  await expect(button(page, "Play")).toBeVisible();
});

test("flipping a target makes XOR, which cycles, and Undo and Redo go back and forth", async ({ page, site }) => {
  await openSite(page, site);
  await button(page, "OR").click();
  await page.getByRole("button", { name: "Flip d, row 4" }).click();
  await expect(page.locator("#verdict")).toContainText("Cycles with a period of");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator("#verdict")).toContainText("Converges");
  await button(page, "Redo").click();
  await expect(page.locator("#verdict")).toContainText("Cycles");
});

test("a click adds a point and a drag moves it, each one step to undo", async ({ page, site }) => {
  await openSite(page, site);
  const { x, y, width, height } = await plot(page).boundingBox();
  await page.mouse.click(x + width * 0.55, y + height * 0.2);
  const added = (await experimentOf(page)).data.inputs[4];
  expect(added[0]).toBeCloseTo(0.5, 0);
  // The axes have changed to fit the new point, so the pointer looks for it.
  const link = page.locator("#panel-data tr.lit:nth-child(5)");
  let down = 0.1;
  while ((await link.count()) === 0 && down < 0.5) await page.mouse.move(x + width * 0.55, y + height * (down += 0.02));
  await page.mouse.down();
  await page.mouse.move(x + width * 0.55, y + height * 0.8, { steps: 4 });
  await page.mouse.up();
  expect((await experimentOf(page)).data.inputs[4][1]).toBeLessThan(0.2);
  await button(page, "Undo").click();
  expect((await experimentOf(page)).data.inputs[4]).toEqual(added);
});

test("the plot has a pixel for each of a dense screen's", async ({ browser, site }) => {
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  await openSite(page, site);
  await picture(plot(page));
  expect(await plot(page).evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(2, 1);
  await page.close();
});

const hebb = (maxEpochs) => ({
  data: { inputs: [[1]], targets: [[1]] },
  network: { bias: "none", layers: [{ activation: "sign", weights: [[0]] }] },
  training: { rule: "hebb-target", rate: 0.1, maxEpochs },
});

test("the trace scrolls through a million steps", async ({ page, site }) => {
  await openSite(page, site, { experiment: hebb(1_000_000) });
  const trace = page.getByRole("group", { name: "Training trace" });
  await trace.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await expect(trace.locator("tr").last()).toHaveText(/^1,000,000.*100000$/);
  await trace.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight / 2));
  await expect(trace.locator("tr").last()).toHaveText(/^500,0\d\d.*5000\d(\.\d)?$/);
});

test("a long run shows progress and can be stopped", async ({ page, site }) => {
  await openSite(page, site);
  await page.locator("perceptron-lab").evaluate((lab, experiment) => {
    experiment.data = { inputs: Array(5000).fill([1]), targets: Array(5000).fill([1]) };
    lab.experiment = experiment;
  }, hebb(10_000_000));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await settled(page);
  await expect(page.locator("#verdict")).toContainText("Stopped in epoch");
});

test("a cut-off link names the cause and offers the default", async ({ page, site }) => {
  await openSite(page, site, { experiment: JSON.stringify(hebb(5)).slice(0, 70) });
  await expect(page.getByRole("alert")).toContainText("cut off");
  await button(page, "Open the default experiment").click();
  await expect(page.locator("#verdict")).toContainText("Converges in epoch 3.");
});

test("Back returns to the edits that a pasted link replaced", async ({ page, site }) => {
  await openSite(page, site);
  await retype(field(page, "Learning rate"), "0.3");
  await openSite(page, site, { experiment: hebb(5) });
  await expect(place(page)).toHaveText("Step 1 of 5");
  await page.goBack();
  await expect(field(page, "Learning rate")).toHaveValue("0.3");
});

test("the language switches, and the link remembers it", async ({ page, site }) => {
  await openSite(page, site);
  await button(page, "中文").click();
  await page.reload();
  await expect(field(page, "学习率")).toHaveValue("0.1");
  await expect(page).toHaveTitle("感知器实验室");
});
