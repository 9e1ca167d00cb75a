// The lessons on what a network can compute, and the textbook shelf.

import { readFileSync } from "node:fs";
import { inEveryLook } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, openSite, panel, picture, retype, settled } from "./support/lab.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url)));
const EXAMPLES = fixture("worked-examples.json");
const CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]];

const outcome = (page) => page.locator("#outcome");
const finding = (page) => panel(page, "proof").locator(".finding strong");
const needs = (page) => panel(page, "proof").locator("tbody td:nth-child(2)");
const sums = (page) => panel(page, "proof").locator(".sums mark");

function gate(targets, network = {}, training = {}) {
  return {
    version: 1,
    data: { inputs: CORNERS, targets: targets.map((target) => [target]) },
    network: { layers: [{ activation: "step", weights: [[0.2, 0.3, -0.1]] }], ...network },
    training: { rule: "perceptron", rate: 0.1, ...training },
  };
}

test.describe("xor", () => {
  test("shows the cycle and the contradiction, until x1·x2 is added", async ({ page, site }) => {
    await openSite(page, site, { lesson: "xor" });
    await expect(outcome(page)).toContainText("This unit can never get every sample right.");
    await expect(button(page, "Show the proof")).toHaveCount(0);
    await expect(needs(page)).toHaveText(["0 < T", "w2 ≥ T", "w1 ≥ T", "w1 + w2 < T"]);
    await expect(sums(page)).toHaveText(["w1 + w2 ≥ 2T", "w1 + w2 < 2T"]);
    await expect(panel(page, "proof")).toContainText("common point (0.5, 0.5)");

    const stations = panel(page, "cycle").getByRole("button");
    const weights = await stations.locator(".station > .math").allTextContents();
    expect([weights.length, new Set(weights).size, weights.at(-1)]).toEqual([5, 4, weights[0]]);
    await stations.nth(2).click();
    await expect(page.locator("#transport .place")).toHaveText("Step 11 of 12");

    await button(page, "Add x1·x2 as a third input").click();
    await expect(outcome(page)).toContainText("Converges");
    await expect(finding(page)).toHaveText("Linearly separable.");
    await expect(needs(page).last()).toHaveText("w1 + w2 + w3 < T");
    await expect(panel(page, "cycle")).toHaveCount(0);
  });

  test("from zero the bound is (R/γ)², and a far start raises it", async ({ page, site }) => {
    const layers = [{ activation: "step", weights: [[0, 0, 0]] }];
    const experiment = gate([0, 0, 0, 1], { layers });
    await openSite(page, site, { lesson: "xor", experiment });
    const figure = async (name) => Number(await page.locator(`#proof-${name} dd`).textContent());
    // The best weights are (3, 2, 2), so γ² = 1/17, and R² = 3.
    expect([50, 51]).toContain(await figure("bound"));
    const { trace } = await page.evaluate((and) => PerceptronLab.run(and), experiment);
    const wrong = ({ samples: [{ index, output }] }) => Number(output[0][0]) !== Number(index === 3);
    expect(await figure("made")).toBe(trace.filter(wrong).length);

    await retype(field(page, "Initial weight w1"), "-9");
    await settled(page);
    expect(await figure("made")).toBeGreaterThan(51);
    expect(await figure("bound")).toBeGreaterThanOrEqual(await figure("made"));
  });

  test("the proof follows a point set as it is edited", async ({ page, site }) => {
    await openSite(page, site, { lesson: "xor", view: { setup: "points" } });
    await expect(finding(page)).toHaveText("Not linearly separable.");
    await retype(field(page, "x₂, row 12"), "1");
    await expect(finding(page)).toHaveText("Linearly separable.");
    await expect(panel(page, "proof").getByRole("img", { name: "wrong" })).toHaveCount(0);
    await button(page, "Use these weights").click();
    await expect(outcome(page)).toContainText("Converges in epoch 1.");
  });
});

test.describe("a perceptron run that fails", () => {
  const AND = [0, 0, 0, 1];

  test("without a threshold opens its proof in a dialog", async ({ page, site }) => {
    test.slow();
    const layers = [{ activation: "step", weights: [[1, 1]] }];
    await openSite(page, site, { experiment: gate(AND, { bias: "none", layers }) });
    await expect(outcome(page)).toContainText("the boundary must pass through the origin");
    await button(page, "Show the proof").click();
    await expect(finding(page.getByRole("dialog"))).toHaveText("Impossible for this unit.");
    await expect(needs(page).first()).toHaveText("0 < 0");
    await page.keyboard.press("Escape");
    await expect(button(page, "Show the proof")).toBeFocused();
    await page.keyboard.press("Enter");
    await inEveryLook(page, "the proof's dialog");
  });

  test("with a frozen threshold names an η that is sure to converge", async ({ page, site }) => {
    await openSite(page, site, { experiment: gate(AND, {}, { trainBias: false, rate: 1 }) });
    await expect(outcome(page)).toContainText(/^Cycles.*do exist/);
    const [, safe] = (await outcome(page).textContent()).match(/below ([\d.]*\d)/);
    await retype(field(page, "Learning rate"), (0.9 * safe).toFixed(4));
    await expect(outcome(page)).toContainText("Converges");
  });

  test("for want of epochs or rows says so, with b for a bias", async ({ page, site }) => {
    await openSite(page, site, { experiment: gate(AND, { bias: "bias" }, { maxEpochs: 1 }) });
    await expect(outcome(page)).toContainText(/do exist\. Allow more epochs/);
    await button(page, "Show the proof").click();
    await expect(needs(page).last()).toHaveText("w1 + w2 + b ≥ 0");
    await button(page, "Use these weights").click();
    await expect(outcome(page)).toContainText("Converges in epoch 1.");

    await openSite(page, site, { experiment: gate(AND, {}, { order: [0, 3] }) });
    await expect(outcome(page)).toContainText("leaves some rows out");
  });

  test("with several outputs names the one that cannot learn", async ({ page, site }) => {
    const experiment = gate(AND, { layers: [{ activation: "step", units: 2 }] });
    experiment.data.targets = [[0, 0], [0, 1], [0, 1], [1, 0]];
    await openSite(page, site, { experiment });
    await expect(outcome(page)).toContainText("Output o2 can never be right");
    await button(page, "Show the proof").click();
    await expect(finding(page)).toHaveText("Not linearly separable.");
    await page.getByRole("combobox", { name: "Output to prove" }).selectOption({ index: 0 });
    await expect(finding(page)).toHaveText("Linearly separable.");
  });

  test("on a large table gets a short proof", async ({ page, site }) => {
    const data = { generator: { kind: "circle", count: 2000 } };
    await openSite(page, site, { experiment: { ...gate(AND, {}, { maxEpochs: 3 }), data } });
    await button(page, "Show the proof").click();
    await expect(panel(page, "proof")).toContainText(/[34] of the 2000 inequalities are enough/);
  });
});

test("census: each function opens on its proof, and the table is Winder's", async ({ page, site }) => {
  await openSite(page, site, { lesson: "census" });
  const counts = panel(page, "counts");
  const separable = ["4", "14", "104", "1882", "94,572", "15,028,134"];
  await expect(counts.locator("tbody td:nth-child(3)")).toHaveText(separable);
  await expect(counts).toContainText("print 5,028,134");

  const shelf = (name) => page.getByRole("group", { name }).getByRole("option");
  await expect(shelf("Linearly separable: 14")).toHaveCount(14);
  await expect(shelf("Not separable: 2")).toHaveText(["XNOR", "XOR"]);
  await page.getByRole("option", { name: "NAND 1110" }).click();
  await expect(needs(page)).toHaveText(["0 ≥ T", "w2 ≥ T", "w1 ≥ T", "w1 + w2 < T"]);
  await page.getByRole("listbox").press("End");
  await expect(finding(page)).toHaveText("Not linearly separable.");

  await button(page, "3 inputs").click();
  await expect(shelf("Linearly separable: 104")).toHaveCount(104);
  await expect(shelf("Not separable: 152")).toHaveCount(152);
  await shelf("Linearly separable: 104").last().click();
  await expect(finding(page)).toHaveText("Linearly separable.");
  await page.keyboard.press("ArrowRight");
  await expect(finding(page)).toHaveText("Not linearly separable.");
  const chosen = page.getByRole("option", { selected: true }).and(shelf("Not separable: 152"));
  await expect(chosen).toHaveAccessibleName((await experimentOf(page)).data.targets.join(""));
});

test("two-layers: hidden space follows the hidden weights", async ({ page, site }) => {
  await openSite(page, site, { lesson: "two-layers" });
  const column = (index) => panel(page, "data").locator(`tbody td:nth-child(${index})`);
  await expect(column(4)).toHaveText(["1", "1", "0", "1"]);
  await expect(column(5)).toHaveText(["1", "0", "1", "1"]);
  const space = panel(page, "hidden").getByRole("img");
  await expect(space).toHaveAccessibleName(/\(0, 0\) \(1, 1\) → \(1, 1\)/);

  await button(page, "Mend a broken network").click();
  await expect(outcome(page)).toContainText("Right on 3 of 4");
  await expect(space).toHaveAccessibleName(/\(0, 0\) \(0, 1\) \(1, 1\) → \(1, 1\)/);
  const broken = await picture(space);
  await retype(page.locator("#weight-3"), "-0.5");
  await expect(outcome(page)).toContainText("Right on 4 of 4");
  await expect.poll(() => picture(space)).not.toBe(broken);

  await button(page, "Use sigmoid units").click();
  await expect(outcome(page)).toContainText("Right on 4 of 4");
  // The logistic function of 3, and of 1.
  await expect(space).toHaveAccessibleName(/\(0, 0\) → \(0\.9526, 0\.9526\).*\(1, 1\) → \(0\.7311/);
});

test.describe("regions", () => {
  const DRAW = { lesson: "regions", view: { setup: "draw" } };
  const polygonFields = (page) => page.getByRole("textbox", { name: /^Corners of polygon/ });
  const units = (page) => page.locator("#drawing-units strong");

  /** The page's coordinates of a place that is given as parts of the canvas. */
  async function spot(page, [x, y]) {
    const box = await panel(page, "drawing").locator("canvas").boundingBox();
    return [box.x + x * box.width, box.y + y * box.height];
  }

  function isInside(corners, [x, y]) {
    const crossed = corners.filter(([ax, ay], index) => {
      const [bx, by] = corners[(index + 1) % corners.length];
      return ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
    });
    return crossed.length % 2 === 1;
  }

  /** The experiment's network fires inside the listed polygons, and nowhere else. */
  async function expectNetworkOfPolygons(page, count) {
    await expect(polygonFields(page)).toHaveCount(count);
    const texts = await polygonFields(page).evaluateAll((all) => all.map((input) => input.value));
    const corners = (text) => [...text.matchAll(/\((\S+), (\S+)\)/g)].map(([, x, y]) => [+x, +y]);
    const along = (step, offset) => Number((0.0731 * step - offset).toFixed(5));
    const inputs = Array.from({ length: 900 }, (_, index) => [
      along(index % 30, 0.59013),
      along(Math.floor(index / 30), 0.58771),
    ]);
    const experiment = { ...(await experimentOf(page)), data: { inputs } };
    const { outputs } = await page.evaluate((grid) => PerceptronLab.run(grid), experiment);
    const inside = inputs.map((point) => texts.some((text) => isInside(corners(text), point)));
    expect(inside).toContain(true);
    expect(outputs.map(([output]) => output === "1")).toEqual(inside);
  }

  test("a pointer draws, dents and adds polygons, which a link keeps", async ({ page, site }) => {
    await openSite(page, site, DRAW);
    const click = async (place) => page.mouse.click(...(await spot(page, place)));
    for (const place of [[0.2, 0.2], [0.6, 0.2], [0.6, 0.6], [0.2, 0.6], [0.2, 0.2]]) await click(place);
    await expect(units(page)).toHaveText("4 → 1");
    await expectNetworkOfPolygons(page, 1);

    await page.mouse.move(...(await spot(page, [0.6, 0.6])));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, [0.3, 0.33])), { steps: 4 });
    await page.mouse.up();
    await expect(units(page)).toHaveText(/→ 2 → 1$/);
    await expectNetworkOfPolygons(page, 1);
    await button(page, "Undo").click();
    await expect(units(page)).toHaveText("4 → 1");

    for (const place of [[0.7, 0.5], [0.9, 0.8], [0.5, 0.85]]) await click(place);
    await button(page, "Close the polygon").click();
    await expect(units(page)).toHaveText("7 → 2 → 1");
    const view = () => JSON.parse(new URLSearchParams(page.url().split("#")[1]).get("view"));
    await expect.poll(() => view().state?.drawing.polygons.length).toBe(2);
    await page.reload();
    await settled(page);
    await expectNetworkOfPolygons(page, 2);
  });

  test("a drawing in a version 1 link opens, with its unfinished polygon", async ({ page, site }) => {
    await openSite(page, site, fixture("drawing-link.json"));
    await expectNetworkOfPolygons(page, 1);
    await button(page, "Close the polygon").click();
    await expectNetworkOfPolygons(page, 2);
  });

  test("keys draw a polygon and move its corner", async ({ page, site }) => {
    await openSite(page, site, DRAW);
    await page.getByRole("application", { name: "Drawing area" }).focus();
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await press("Enter Shift+ArrowRight Shift+ArrowRight Enter Shift+ArrowUp Enter Enter");
    await expect(polygonFields(page)).toHaveValue("(0.5, 0.5) (1, 0.5) (1, 0.75)");
    await press("N Enter Shift+ArrowLeft ArrowDown Enter ArrowUp");
    await expect(polygonFields(page)).toHaveValue("(0.25, 0.45) (1, 0.5) (1, 0.75)");
    await expectNetworkOfPolygons(page, 1);
    await press("N Delete");
    await expect(polygonFields(page)).toHaveCount(0);
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 375, height: 700 }, hasTouch: true });

    test("a finger draws a polygon", async ({ page, site }) => {
      await openSite(page, site, DRAW);
      await panel(page, "drawing").locator("canvas").scrollIntoViewIfNeeded();
      for (const place of [[0.3, 0.2], [0.8, 0.3], [0.5, 0.4], [0.4, 0.8], [0.3, 0.2]]) {
        await page.touchscreen.tap(...(await spot(page, place)));
      }
      await expect(units(page)).toHaveText(/→ 2 → 1$/);
      await expectNetworkOfPolygons(page, 1);
    });
  });

  test("typed corners apply, and bad ones change nothing", async ({ page, site }) => {
    await openSite(page, site, { lesson: "regions" });
    await expectNetworkOfPolygons(page, 1);
    const before = await experimentOf(page);
    for (const [text, why] of [["(0, 0) (1, 1) (2, 2)", "no area"], ["(0, 0) (1, 0) (1", "three corners"]]) {
      await polygonFields(page).fill(text);
      await expect(page.getByRole("alert")).toContainText(why);
      expect(await experimentOf(page)).toEqual(before);
    }
    await polygonFields(page).fill("（0，0）（1，0）（0，1）");
    await expect(units(page)).toHaveText("3 → 1");
  });

  test("the table is live, and steepness rounds the corners and restores them", async ({ page, site }) => {
    await openSite(page, site, { lesson: "regions" });
    const cells = panel(page, "comparison").getByRole("button");
    await expect(cells).toContainText(["3 of 4", "21 of 26", "4 of 4", "23 of 26", "4 of 4", "26 of 26"]);
    await expect(cells.last()).toHaveAttribute("aria-pressed", "true");

    const [hard, slider] = [await experimentOf(page), page.getByRole("slider", { name: "Steepness" })];
    await slider.press("Home");
    await expect(cells.last()).not.toContainText("26 of 26");
    const { layers } = (await experimentOf(page)).network;
    expect(layers.map((layer) => layer.activation)).toEqual(Array(3).fill("logistic"));
    await slider.press("End");
    await expect(cells.last()).toContainText("26 of 26");
    expect(await experimentOf(page)).toEqual(hard);

    await cells.nth(4).click();
    await expect(outcome(page)).toContainText("Right on 4 of 4");
    await expectNetworkOfPolygons(page, 2);
  });

  test("one hidden layer makes a star, until its output is an AND", async ({ page, site }) => {
    await openSite(page, site, { lesson: "regions", view: { setup: "star" } });
    await expect(units(page)).toHaveText("5 → 1");
    await expect(outcome(page)).toContainText("Right on 11 of 11");
    await retype(page.locator("#weight-15"), "4.5");
    await expect(outcome(page)).toContainText("Right on 6 of 11");
  });
});

test.describe("textbooks", () => {
  const printed = (page) => panel(page, "printed");

  /** The row and the symbol under which the page shows a value, in the book's own notation. */
  function placeOf(pointer, { network }) {
    const [, head, ...rest] = pointer.split("/");
    if (head === "errors") return "Start E";
    if (head === "epochs") return "End epochs";
    if (head === "outputs") return `Row ${+rest[0] + 1} o`;
    const row = head === "trace" ? `Step ${+rest[0] + 1}` : "End";
    const [, kind, ...numbers] = pointer.match(/(weights|net|output|delta)\/(\d+)\/(\d+)\/?(\d+)?$/);
    const [layer, unit, column] = numbers.map(Number);
    const { layers, bias } = network;
    const which = layers[layer].weights?.length > 1 ? unit + 1 : "";
    const above = layers.length > 1 ? `(${layer + 1})` : "";
    const input = bias === "none" ? column + 1 : column;
    const weight = input > 0 ? `w${which}${input}` : `${bias === "bias" ? "b" : "T"}${which}`;
    const output = `${layer + 1 < layers.length ? "y" : "o"}${which}`;
    return `${row} ${{ weights: weight + above, net: "net", output, delta: `δ${which}${above}` }[kind]}`;
  }

  test("every example shows the values that its book prints", async ({ page, site }) => {
    test.slow();
    await openSite(page, site, { lesson: "textbooks" });
    await expect(panel(page, "shelf").getByRole("button")).toHaveCount(EXAMPLES.length);
    for (const { id, experiment, printed: values } of EXAMPLES) {
      await openSite(page, site, { lesson: "textbooks", view: { setup: id } });
      await expect.poll(() => experimentOf(page), id).toEqual(experiment);
      await expect(page.locator("#printed-tally"), id).toHaveClass(/good/);
      await expect(printed(page).locator(".credit .note")).toHaveText(/^From \S/);
      const shown = await printed(page).locator(".value").evaluateAll((all) =>
        all.map((value) => `${value.closest("tr").cells[0].textContent} ${value.textContent}`.split(" = ")),
      );
      // Negnevitsky's δ is the opposite of the fixture's.
      const sign = (pointer) => (pointer.includes("delta") ? -1 : 1);
      const expected = Object.entries(values).map(([at, text]) => [placeOf(at, experiment), sign(at) * text]);
      const found = shown.map(([place, text]) => [place, Number(text.replace("−", "-"))]);
      expect(Object.fromEntries(found), id).toEqual(Object.fromEntries(expected));
    }
  });

  test("floats leave Negnevitsky's table at step 8, and the page shows where", async ({ page, site }) => {
    await openSite(page, site, { lesson: "textbooks" });
    await button(panel(page, "shelf"), "Learning AND").click();
    await expect(page.locator("#transport .place")).toHaveText("Step 8 of 20");
    await page.locator("#conventions summary").click();
    await page.getByRole("combobox", { name: "Numbers" }).selectOption({ label: "64-bit floats" });
    const differing = printed(page).getByRole("row").filter({ hasText: "book:" });
    await expect(differing.first()).toContainText("Step 8o = 0 (book: 1)");
    await button(page, "Back to the book’s numbers").click();
    await expect(page.locator("#printed-tally")).toHaveText("This run gives all 61 printed values.");
  });
});
