// The main action of each lesson on one neuron, on other wirings and on history.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, openSite, panel, picture, retype } from "./support/lab.js";

test.use({ viewport: { width: 1440, height: 900 } });

const open = (page, site, lesson, setup, more = {}) =>
  openSite(page, site, { lesson, lang: "en", ...(setup && { view: { setup } }), ...more });
const slider = (page, name) => page.getByRole("slider", { name: `Slider for ${name}` });
const weightsOf = async (page) => (await experimentOf(page)).network.layers[0].weights[0];
const verdict = (page) => page.locator("#verdict");
const plot = (page) => panel(page, "boundary").locator("canvas");

async function press(control, key, times) {
  for (let count = 0; count < times; count++) await control.press(key);
}

/** Drags between two places, each given as parts of an element's width and height. */
async function drag(page, element, from, to) {
  const { x, y, width, height } = await element.boundingBox();
  await page.mouse.move(x + from[0] * width, y + from[1] * height);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 4 });
  await page.mouse.up();
}

/** The direction from which the plane is seen, in degrees around and above. */
async function angles(page) {
  const label = (await plot(page).getAttribute("aria-label")).replaceAll("−", "-");
  return label.match(/-?\d+(?=°)/g).map(Number);
}

test.describe("neuron", () => {
  test("a part lights its counterpart, by pointer and by keys", async ({ page, site }) => {
    await open(page, site, "neuron");
    await page.locator(".cell .myelin").first().hover();
    await expect(page.locator(".model .lit")).toHaveText("o = 1");
    await page.locator(".model text", { hasText: "w₂" }).hover();
    await expect(page.locator(".cell .lit")).toContainText("synapse");
    await page.mouse.move(0, 0);
    await button(page, "Cell body ↔ sum and threshold").press("Enter");
    await expect(page.locator(".model .lit")).toContainText("T = 1");
  });

  test("an inhibitory input silences the cell once net is below 0", async ({ page, site }) => {
    await open(page, site, "neuron", "veto");
    await press(slider(page, "x3"), "ArrowRight", 5);
    await expect(page.locator("#neuron-net")).toContainText("1·1 + 1·1 + (−2)·0.5 − 1 = 0");
    await expect(page.locator("#neuron-output")).toContainText("fires");
    await press(slider(page, "x3"), "ArrowRight", 1);
    await expect(page.locator("#neuron-output")).toContainText("stays at rest");
    await page.getByRole("checkbox").check();
    await expect(page.locator("#neuron-net")).toContainText("1·(−1) + 1·1 + 1·1 + (−2)·0.6 = −0.2");
  });
});

test("activations: piecewise jumps at ½, and each choice has its own curve", async ({ page, site }) => {
  await open(page, site, "activations", "jump");
  const readings = page.locator(".reading");
  await expect(readings).toHaveText([/=\s0\.4$/, /=\s1$/]);
  await slider(page, "x1").press("ArrowRight");
  await expect(readings).toHaveText([/\(0\.5\) =\s1$/, /No derivative/]);

  const plane = panel(page, "activation-plane").locator("canvas");
  const before = await picture(plane);
  await button(page, "logistic").click();
  await expect(readings).toHaveText([/0\.6225$/, /0\.235$/]);
  expect(await picture(plane)).not.toBe(before);
  await drag(page, plane, [0.5, 0.5], [0.15, 0.85]);
  expect((await experimentOf(page)).data.inputs[0].every((input) => input < -1)).toBe(true);
});

test.describe("gates", () => {
  test("each gate computes its table, and XOR is called impossible", async ({ page, site }) => {
    await open(page, site, "gates");
    await expect(page.locator(".equation")).toHaveText("0.5x1 + 0.5x2 − 0.75 = 0 ⇔ x2 = −x1 + 1.5");
    const gates = { "NOT x₁": "1100", NAND: "1110", NOR: "1000", AND: "0001", OR: "0111" };
    for (const [name, table] of Object.entries(gates)) {
      await button(page, name).click();
      await expect(verdict(page)).toContainText("Right on 4 of 4");
      expect((await experimentOf(page)).data.targets.join("")).toBe(table);
    }
    expect(await weightsOf(page)).toEqual([0.5, 1, 1]);
    await button(page, "Flip d, row 4, now 1").click();
    await expect(panel(page, "gates")).toContainText("no line");
  });

  test("dragging the line turns AND into OR", async ({ page, site }) => {
    await open(page, site, "gates", "drag");
    await expect(verdict(page)).toContainText("Right on 2 of 4");
    await drag(page, plot(page), [0.65, 0.375], [0.42, 0.62]);
    await expect(verdict(page)).toContainText("Right on 4 of 4");
    expect((await weightsOf(page)).slice(1)).toEqual([0.5, 0.5]);
  });

  test("keys shift and turn the line, and cannot push it out of sight", async ({ page, site }) => {
    await open(page, site, "gates", "drag");
    const control = button(page, "Shift the line down");
    await press(control, "ArrowDown", 7);
    await expect(verdict(page)).toContainText("Right on 4 of 4");
    await press(control, "ArrowLeft", 2);
    const [, w1, w2] = await weightsOf(page);
    expect((Math.atan2(w2, w1) * 180) / Math.PI).toBeCloseTo(57, -1);
    await press(control, "ArrowDown", 25);
    await expect(control).toBeFocused();
  });
});

test.describe("boundary", () => {
  test("the mouse and the keys turn the plane, and change no weight", async ({ page, site }) => {
    await open(page, site, "boundary");
    const [before, experiment, [turn, tilt]] = [await picture(plot(page)), await experimentOf(page), await angles(page)];
    await page.locator("#turnable").press("ArrowRight");
    await page.locator("#turnable").press("ArrowDown");
    expect(await angles(page)).toEqual([turn - 10, tilt + 10]);
    await drag(page, plot(page), [0.7, 0.5], [0.3, 0.5]);
    expect((await angles(page))[0]).toBeGreaterThan(turn + 40);
    expect(await picture(plot(page))).not.toBe(before);
    expect(await experimentOf(page)).toEqual(experiment);
  });

  test("seen edge on, the line of sight is at right angles to w", async ({ page, site }) => {
    await open(page, site, "boundary", "cloud");
    await button(page, "Edge on").click();
    const [turn, tilt] = (await angles(page)).map((degrees) => (degrees * Math.PI) / 180);
    const [, w1, w2, w3] = await weightsOf(page);
    const along = (w1 * Math.cos(turn) + w2 * Math.sin(turn)) * Math.cos(tilt) + w3 * Math.sin(tilt);
    expect(along).toBeCloseTo(0, 1);
  });

  test("zero weights give no plane, and say why", async ({ page, site }) => {
    await open(page, site, "boundary");
    for (const name of ["w1", "w2", "w3"]) await retype(field(page, name), "0");
    await expect(panel(page, "boundary")).toContainText("the same output everywhere");
  });

  test("four inputs are sliced through the chosen row and inputs", async ({ page, site }) => {
    await open(page, site, "boundary", "slice");
    await expect(page.locator(".equation")).toHaveText("2x1 + 1.5x2 + 0.5x3 + x4 − 2.2 = 0");
    await panel(page, "data").locator("tbody tr").nth(3).locator("td[data-click]").first().click();
    await expect(panel(page, "boundary")).toContainText("x3 = 1, x4 = 1");
    await page.getByRole("combobox", { name: "Input across" }).selectOption({ label: "x₄" });
    await expect(panel(page, "boundary")).toContainText("x1 = 0, x3 = 1");
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 375, height: 700 }, hasTouch: true });

    test("a finger that starts sideways turns and tilts the plane, and does not scroll the page", async ({ page, site }) => {
      await open(page, site, "boundary");
      const [{ x, y }, [turn, tilt]] = [await plot(page).boundingBox(), await angles(page)];
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: x + 200, y: y + 120 });
      await touch("touchMove", { x: x + 160, y: y + 120 });
      await touch("touchMove", { x: x + 140, y: y + 60 });
      await touch("touchEnd");
      await expect.poll(() => angles(page)).toEqual([turn + 30, tilt - 30]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  });
});

test.describe("perceptron-rule", () => {
  const lit = (page) => panel(page, "five-steps").locator("[aria-current]");

  test("the five steps light in turn through example 3", async ({ page, site }) => {
    await open(page, site, "perceptron-rule");
    await button(page, "Start").click();
    await expect(lit(page)).toContainText("W(0) = (0.5, 1, −1, 0)");
    const lines = ["X = (−1, 1, −2, 0), d = −1", "net = 2.5, o = 1", "(0.7, 0.8, −0.6, 0)", "2 more samples", "X = (−1, 0, 1.5, −0.5)"];
    for (const line of lines) {
      await button(page, "Next line").click();
      await expect(lit(page)).toContainText(line);
    }
    await button(page, "Step").click();
    await expect(lit(page)).toContainText("W(3) = (0.5, 0.6, −0.4, 0.1)");
    await button(page, "End").click();
    await expect(lit(page)).toContainText("Epoch 5 had no mistake");
  });

  test("in play the light goes round steps 2 to 5", async ({ page, site }) => {
    await open(page, site, "perceptron-rule");
    const seen = await panel(page, "five-steps").evaluateHandle((steps) => {
      const lines = [];
      const note = () => lines.push([...steps.querySelectorAll("li")].findIndex((li) => li.ariaCurrent) + 1);
      new MutationObserver(note).observe(steps, { subtree: true, attributeFilter: ["aria-current"] });
      return lines;
    });
    await button(page, "Play").click();
    await expect.poll(async () => (await seen.jsonValue()).join(""), { timeout: 20_000 }).toContain("23452");
  });

  test("runs at three rates stand side by side, and one opens", async ({ page, site }) => {
    await open(page, site, "perceptron-rule", "rates");
    const outcomes = panel(page, "runs").locator("li > p");
    await expect(outcomes).toHaveText([18, 3, 8].map((epoch) => `Converges in epoch ${epoch}.`));
    await panel(page, "runs").locator("canvas").last().click();
    await expect(field(page, "Learning rate")).toHaveValue("1");
    await expect(verdict(page)).toContainText("Converges in epoch 8.");

    await retype(field(page, "η of run 1"), "-1");
    await expect(panel(page, "runs").getByRole("alert")).toBeVisible();
    await retype(field(page, "η of run 1"), "1");
    await expect.poll(() => page.url()).toContain("runs");
    await page.reload();
    await expect(outcomes.first()).toHaveText("Converges in epoch 8.");
  });

  test("several units get every sample right, and leave regions in doubt", async ({ page, site }) => {
    await open(page, site, "perceptron-rule", "outputs");
    await expect(verdict(page)).toContainText("every sample is right");
    await expect(panel(page, "boundary")).toContainText(/no unit claims it.*several do/);
  });

  test("with no threshold AND cycles, and with one it converges", async ({ page, site }) => {
    await open(page, site, "perceptron-rule", "no-threshold");
    await expect(verdict(page)).toContainText("Cycles");
    await page.locator("#conventions summary").click();
    await page.getByRole("combobox", { name: "Constant input" }).selectOption({ index: 0 });
    await expect(verdict(page)).toContainText("Converges");
  });
});

test.describe("topologies", () => {
  const outcome = (page) => panel(page, "wiring").getByRole("status");
  const states = (page) =>
    panel(page, "wiring-ticks").locator("tbody tr").evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll(".level")].map((cell) => cell.textContent).join("")),
    );

  test("feedback cycles, until an input is switched off", async ({ page, site }) => {
    await open(page, site, "topologies", "oscillator");
    await press(button(page, "Tick"), "Enter", 4);
    expect(await states(page)).toEqual(["000", "110", "111", "001", "000"]);
    await expect(outcome(page)).toContainText("Cycle of 4 ticks");
    await button(page, "x₂ = 1").click();
    await button(page, "End").click();
    await expect(outcome(page)).toContainText("Fixed point");
  });

  test("the other wirings do what the lesson says, and edits stay in the link", async ({ page, site }) => {
    await open(page, site, "topologies");
    const ends = { "Feed-forward": "011", "Fully connected": "+1+1−1−1", "Within a layer": "101" };
    for (const [name, state] of Object.entries(ends)) {
      await button(page, name).click();
      await button(page, "End").click();
      await expect(outcome(page)).toContainText("Fixed point");
      expect((await states(page)).at(-1)).toBe(state);
    }
    await retype(field(page, "Weight from y2 to y1"), "-1");
    await expect.poll(() => decodeURIComponent(page.url())).toContain('["y2-y1",-1]');
    await page.reload();
    await button(page, "End").click();
    await expect(outcome(page)).toContainText("Cycle of 2 ticks");
  });
});

test("links of version 1 open with their rates and wirings", async ({ page, site }) => {
  const links = JSON.parse(readFileSync(new URL("fixtures/v1/rates-and-wirings.json", import.meta.url)));
  for (const { lesson, view, shows } of links) {
    await openSite(page, site, { lesson, view, lang: "en" });
    await button(page, "End").click();
    await expect(page.locator("#board")).toContainText(shows);
  }
});

test("history: a thread picks its entries, and an entry opens its lesson", async ({ page, site }) => {
  await open(page, site, "history");
  const years = page.locator(".timeline .year");
  await expect(years).toHaveText("1890 1943 1949* 1956 1957 1960* 1969 1974 1976* 1982 1986".split(" "));
  await button(page, "Follow the rise, fall and revival").click();
  await expect(years).toHaveText(["1957", "1969", "1974", "1986"]);
  await page.getByRole("link", { name: "Rosenblatt: the perceptron" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The perceptron rule");
});

test("a lesson on one unit still opens a larger network from a link", async ({ page, site }) => {
  const experiment = {
    version: 1,
    data: { inputs: [[0], [1]], targets: [[0], [1]] },
    network: { layers: [{ activation: "tanh", units: 3 }, { activation: "linear", units: 1 }] },
    training: { rule: "backprop", maxEpochs: 5 },
  };
  for (const lesson of ["neuron", "activations", "gates", "boundary", "perceptron-rule"]) {
    await open(page, site, lesson, undefined, { experiment });
    await expect(field(page, "Learning rate")).toHaveValue("0.1");
  }
});
