// The lessons on learning from error: each one's main action, and what follows from it.

import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, openSite, panel } from "./support/lab.js";
import { picture, retype, settled } from "./support/lab.js";

const verdict = (page) => page.locator("#verdict");
const open = (page, site, lesson, setup) => openSite(page, site, { lesson, view: { setup } });

/** A matrix's cells, row by row. */
const cells = (page, name) =>
  page
    .getByRole("table", { name, exact: true })
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function initialWeights(page) {
  const { network } = await experimentOf(page);
  return network.layers.flatMap((layer) => layer.weights.flat()).map(Number);
}

/** The highlighted result of a formula. */
const result = async (line) => Number((await line.locator("mark").innerText()).replace("−", "-"));

async function clickAt(canvas, across, down) {
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width * across, y: height * down } });
}

test.use({ viewport: { width: 1440, height: 900 } });

test.describe("basis functions", () => {
  test("a mistake is pointed at, and the last good fit stays", async ({ page, site }) => {
    await open(page, site, "least-squares", "wave");
    const before = await verdict(page).innerText();
    await field(page, "Basis function 2").fill("2*sin(y)");
    await expect(page.getByRole("alert")).toContainText("character 7: 2*sin(▸y)");
    await field(page, "Basis function 2").fill("1/x");
    await expect(page.getByRole("alert")).toContainText("no value on row 1");
    await expect(verdict(page)).toHaveText(before);
    expect((await experimentOf(page)).features).toEqual(["x", "sin(x)"]);
  });

  test("the workbench shows them, and the weights follow", async ({ page, site }) => {
    await openSite(page, site);
    await expect(panel(page, "features")).toHaveCount(0);
    const experiment = { ...(await experimentOf(page)), features: ["x1", "x2"] };
    await openSite(page, site, { experiment });
    await button(page, "Add function").click();
    await expect(field(page, "Basis function 3")).toHaveValue("x1*x2");
    expect(await initialWeights(page)).toEqual([0.1, 0.3, 0.5, 0]);
    await button(page, "Remove basis function 1").click();
    expect(await initialWeights(page)).toEqual([0.1, 0.5, 0]);
  });
});

test.describe("least-squares", () => {
  test("adding x² gives the matrices of a hand calculation", async ({ page, site }) => {
    await open(page, site, "least-squares", "line");
    expect(await cells(page, "(UᵀU)⁻¹")).toEqual([["0.2", "0"], ["0", "0.1"]]);
    await button(page, "Add function").click();
    await settled(page);
    expect(await cells(page, "UᵀU")).toEqual([
      ["5", "0", "−10"],
      ["0", "10", "0"],
      ["−10", "0", "34"],
    ]);
    expect(await cells(page, "UᵀT")).toEqual([["−9"], ["3"], ["30"]]);
    expect(await cells(page, "Wᵀ = (UᵀU)⁻¹UᵀT")).toEqual([["−3/35"], ["0.3"], ["6/7"]]);
  });

  test("a point added on the plot can be dragged, and T follows", async ({ page, site }) => {
    await open(page, site, "least-squares", "line");
    await clickAt(panel(page, "boundary").locator("canvas"), 0.55, 0.3);
    const target = async () => Number((await cells(page, "T"))[5][0]);
    const added = await target();
    const box = await panel(page, "boundary").locator("canvas").boundingBox();
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 0.55, box.y + box.height * 0.6, { steps: 4 });
    await page.mouse.up();
    expect(await target()).toBeLessThan(added - 1);
  });

  test("a dependent column is named, and removing it keeps the error", async ({ page, site }) => {
    await open(page, site, "least-squares", "singular");
    const working = panel(page, "normal-equations");
    await expect(working).toContainText("4 columns but only rank 3");
    await expect(working).toContainText("u3 = u1 + u2");
    // At right angles to (0, 1, 1, −1), the direction in which all answers are equally good.
    expect(await cells(page, "Wᵀ")).toEqual([["−3/35"], ["−3/35"], ["33/70"], ["27/70"]]);
    const error = await verdict(page).innerText();
    await button(page, "Remove basis function 3").click();
    await expect(working).toContainText("exactly one answer");
    await expect(verdict(page)).toHaveText(error);
  });

  test("three outputs classify every sample", async ({ page, site }) => {
    await open(page, site, "least-squares", "classes");
    await expect(verdict(page)).toContainText("Right on 6 of 6");
    expect((await cells(page, "Wᵀ = (UᵀU)⁻¹UᵀT"))[1]).toEqual(["−0.25", "0.25", "0"]);
  });

  test("a table past the exact size is abridged and solved in floats", async ({ page, site }) => {
    await open(page, site, "least-squares", "line");
    await page.locator("perceptron-lab").evaluate((lab) => {
      const inputs = Array.from({ length: 2500 }, (_, row) => [row % 50]);
      const data = { inputs, targets: inputs.map(([x]) => [5 * x + 1]) };
      lab.experiment = { ...lab.experiment, data, features: ["x", "2*x"] };
    });
    await settled(page);
    await expect(panel(page, "normal-equations")).toContainText("Solved in floats");
    await expect(panel(page, "normal-equations")).toContainText("2500×3");
    expect(await cells(page, "U")).toHaveLength(8);
    expect(await cells(page, "Wᵀ")).toEqual([["−1"], ["1"], ["2"]]);
  });
});

test.describe("hebb", () => {
  test("each rule takes its own step on the same sample", async ({ page, site }) => {
    await open(page, site, "hebb", "hebb");
    const weights = panel(page, "step").locator("mark").last();
    await expect(weights).toHaveText("(1.2, −0.7)");
    await button(page, "Step").click();
    await expect(weights).toHaveText("(1.4, −0.6)");
    await button(page, "Back").click();
    await button(page, "LMS").click();
    // net = 1.2 and d = 1, so ΔW = 0.1·(−0.2)·(2, 1).
    await expect(weights).toHaveText("(0.96, −0.82)");
  });

  test("online LMS hovers, and batch LMS arrives", async ({ page, site }) => {
    await open(page, site, "hebb", "hover");
    const [best, now] = [0, 1].map((line) => panel(page, "lms").locator("mark").nth(line));
    await expect(best).toHaveText("(0.5, 1)");
    await expect(now).not.toHaveText("(0.5, 1)");
    await button(page, "Batch").click();
    await expect(now).toHaveText("(0.5, 1)");
  });

  test("the error grows above the computed η and falls below it", async ({ page, site }) => {
    await open(page, site, "hebb", "limit");
    const limit = await result(panel(page, "rate-limit"));
    expect(limit).toBeCloseTo(2 / (5 + Math.sqrt(5)), 4);
    await expect(verdict(page)).toContainText("The error is growing");
    await button(page, "Just below").click();
    await expect(panel(page, "rate-limit")).toContainText("is below the limit");
    await expect(verdict(page)).toContainText("still falling");
  });
});

test.describe("gradient-descent", () => {
  test("a click, a drag and the keys move the start", async ({ page, site }) => {
    await open(page, site, "gradient-descent", "bowl");
    const canvas = panel(page, "surface").locator("canvas");
    const before = await picture(canvas);
    await clickAt(canvas, 0.75, 0.75);
    const clicked = await initialWeights(page);
    expect(clicked[0]).toBeGreaterThan(1);
    expect(clicked[1]).toBeLessThan(0);
    await expect(verdict(page)).toContainText("Converges");
    expect(await picture(canvas)).not.toBe(before);

    const box = await canvas.boundingBox();
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 0.4, box.y + box.height * 0.2, { steps: 5 });
    const dragged = await initialWeights(page);
    expect(dragged[1]).toBeGreaterThan(2);
    await page.mouse.up();

    await page.getByRole("group", { name: /^Start of the path/ }).press("ArrowRight");
    expect((await initialWeights(page))[0]).toBeCloseTo(dragged[0] + 0.2);
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    expect(await initialWeights(page)).toEqual(clicked);
  });

  test("the step is too small, right or too large", async ({ page, site }) => {
    await open(page, site, "gradient-descent", "steps");
    await expect(verdict(page)).toContainText("still falling");
    await button(page, "About right").click();
    await expect(verdict(page)).toContainText("Converges");
    await button(page, "Too large").click();
    await expect(verdict(page)).toContainText("growing");
  });

  test("the start decides the valley", async ({ page, site }) => {
    await open(page, site, "gradient-descent", "valleys");
    await expect(verdict(page)).toContainText("stuck at 2.49");
    await clickAt(panel(page, "surface").locator("canvas"), 0.2, 0.2);
    await expect(verdict(page)).toContainText(/stuck at 1\.(69|70)/);
  });

  test("Newton's step lands on the minimum of a bowl", async ({ page, site }) => {
    await open(page, site, "gradient-descent", "newton");
    expect(await cells(page, "H")).toEqual([["3", "−3"], ["−3", "5"]]);
    await button(page, "Start where Newton’s step lands").click();
    expect(await initialWeights(page)).toEqual([0.5, 1]);
    await expect(panel(page, "slope")).toContainText("∇E = (0, 0)");
  });

  test("a run that overflows leaves no NaN", async ({ page, site }) => {
    await open(page, site, "gradient-descent", "bowl");
    await page.getByRole("checkbox", { name: "Newton’s step" }).check();
    await retype(field(page, "Learning rate"), "900");
    await expect(verdict(page)).toContainText("Diverged");
    await expect(page.locator("#board")).not.toContainText("NaN");
  });
});

test.describe("backprop", () => {
  const logistic = (net) => 1 / (1 + Math.exp(-net));

  test("one sample is walked through the diagram", async ({ page, site }) => {
    await open(page, site, "backprop", "walk");
    const [walk, next] = [panel(page, "walk"), () => button(page, "Next stage").click()];
    const [lines, deltas] = [walk.locator(".formula"), walk.locator("svg .delta")];
    const z = [logistic(0.8 - 0.2), logistic(-0.6 - 0.3)];
    const y = logistic(0.7 * z[0] + 0.4 * z[1] - 0.1);
    const delta = y * (1 - y) * (y - 1);

    await expect(walk.locator(".unit.active")).toHaveCount(2);
    await expect(walk.locator("svg.diagram")).toContainText("y = ?");
    expect(await result(lines.nth(1))).toBeCloseTo(z[0], 4);
    await next();
    expect(await result(lines.nth(1))).toBeCloseTo(y, 4);
    await expect(deltas).toHaveCount(0);
    await next();
    expect(await result(lines.first())).toBeCloseTo(delta, 4);
    await expect(deltas).toHaveCount(1);
    await next();
    expect(await result(lines.first())).toBeCloseTo(z[0] * (1 - z[0]) * delta * 0.7, 4);
    await expect(deltas).toHaveCount(3);
    await next();
    const slope = await result(panel(page, "gradient-check").locator(".estimate"));
    expect(await result(lines.first())).toBeCloseTo(-0.5 * slope, 4);
    await next();
    await expect(page.locator("#transport")).toContainText("Step 2 of");
  });

  test("online, the update has one sample's term", async ({ page, site }) => {
    await open(page, site, "backprop", "walk");
    await button(page, "Online").click();
    await button(page, "Update").click();
    const z = [logistic(-0.2), logistic(-0.3)];
    const y = logistic(0.7 * z[0] + 0.4 * z[1] - 0.1);
    const change = await result(panel(page, "walk").locator(".formula"));
    expect(change).toBeCloseTo(-0.5 * y * (1 - y) * y * z[1], 4);
  });

  test("every weight passes the check, unless h is ill chosen", async ({ page, site }) => {
    await open(page, site, "backprop", "walk");
    const check = panel(page, "gradient-check");
    for (let index = 0; index < 9; index++) {
      await check.getByRole("combobox", { name: "Weight to check" }).selectOption({ index });
      await expect(check).toContainText("They agree");
    }
    const nudge = check.getByRole("combobox", { name: "Size of the nudge" });
    await nudge.selectOption({ index: 0 });
    await expect(check).toContainText("E bends");
    await nudge.selectOption({ index: 6 });
    await expect(check).toContainText("rounding swamps");
  });

  test("XOR is learnt, but not from equal weights", async ({ page, site }) => {
    await open(page, site, "backprop", "xor");
    await expect(panel(page, "data").getByRole("img", { name: "right" })).toHaveCount(4);
    await button(page, "Start with equal weights").click();
    await expect(verdict(page)).toContainText("will stay identical");
    await page.locator("#weight-1").fill("1");
    await expect(verdict(page)).toContainText("Converges");
  });

  test("random weights get out of the local minimum", async ({ page, site }) => {
    await open(page, site, "backprop", "trapped");
    await expect(verdict(page)).toContainText("stuck at 2.02");
    await button(page, "Random").click();
    await field(page, "Seed").fill("1");
    await expect(verdict(page)).toContainText(/at 1\.2/);
  });
});
