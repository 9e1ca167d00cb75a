// The playground's endless play, its worked updates and its sweeps.

import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, panel, picture, retype, settled } from "./support/lab.js";
import { choose, figures, losses, openPreset, playPast, position, reference, seek } from "./support/playground.js";

const STEPS_PER_EPOCH = 25;

test("endless play trains only while it is watched", async ({ page, site }) => {
  await openPreset(page, site);
  await choose(page, "Speed", "Full speed");
  await playPast(page, 1000 * STEPS_PER_EPOCH);
  const paused = await position(page);
  await page.keyboard.press("End");
  await page.waitForTimeout(300);
  expect(await page.locator("perceptron-lab").evaluate((lab) => lab.busy)).toBe(false);
  expect(await position(page)).toBe(paused);
  await button(page, "Step").click();
  await expect.poll(() => position(page)).toBe(paused + 1);
});

test("read() answers while endless play runs at full speed", async ({ page, site }) => {
  await openPreset(page, site);
  await choose(page, "Speed", "Full speed");
  await button(page, "Play").click();
  await expect.poll(() => position(page)).toBeGreaterThan(10 * STEPS_PER_EPOCH);
  const moment = await page.locator("perceptron-lab").evaluate((lab) => lab.read());
  expect(moment).toMatchObject({ playing: true, outcome: null });
  expect(moment.step).toBeGreaterThan(10 * STEPS_PER_EPOCH);
});

test("play() holds when it is called before the element is in the page", async ({ page, site }) => {
  await openPreset(page, site);
  const playing = await page.evaluate(() => {
    const lab = Object.assign(document.createElement("perceptron-lab"), { lesson: "playground" });
    lab.play();
    return document.body.appendChild(lab).playing;
  });
  expect(playing).toBe(true);
});

test("η changes in play, the run carries on, and the link reproduces it", async ({ page, site }) => {
  await openPreset(page, site);
  await playPast(page, 10 * STEPS_PER_EPOCH);
  const [changedAt, before] = [await position(page), await losses(page)];
  await retype(field(page, "Learning rate"), "0.3");
  await settled(page);
  expect([await position(page), await losses(page)]).toEqual([changedAt, before]);
  const { training } = await experimentOf(page);
  expect([training.rate, training.rateChanges]).toEqual([0.03, [{ fromStep: changedAt + 1, rate: 0.3 }]]);

  await button(page, "Play").click();
  await expect.poll(() => position(page)).toBeGreaterThan(changedAt + 100);
  await field(page, "Learning rate").fill("0.1");
  await expect.poll(async () => (await experimentOf(page)).training.rateChanges.length).toBe(2);
  const second = (await experimentOf(page)).training.rateChanges[1].fromStep;
  await expect.poll(() => position(page)).toBeGreaterThan(second + 100);
  await button(page, "Pause").click();
  await settled(page);
  const [epochs, [shown]] = [(await position(page)) / STEPS_PER_EPOCH, await losses(page)];

  await page.reload();
  await settled(page);
  const { errors } = await reference(page, { maxEpochs: epochs });
  expect(shown / (errors[epochs] / 250)).toBeCloseTo(1, 1);
  await expect(page.locator("#tuning-schedule")).toContainText(`0.3 from step ${changedAt + 1}`);
});

test("another edit starts a run that has the present η throughout", async ({ page, site }) => {
  await openPreset(page, site);
  await playPast(page, 100);
  const shown = await position(page);
  await field(page, "Learning rate").fill("0.2");
  await button(page, "Hidden 1 layer: add a unit").click();
  await settled(page);
  const { training } = await experimentOf(page);
  expect([training.rate, training.rateChanges, await position(page)]).toEqual([0.2, undefined, shown]);
});

test("play stops at a target error", async ({ page, site }) => {
  await openPreset(page, site);
  await retype(field(page, "Stop at error"), "5");
  await choose(page, "Speed", "Full speed");
  const { epochs } = await reference(page, { maxEpochs: 5000 });
  await button(page, "Play").click();
  await expect(page.locator("#verdict")).toContainText(`Converges in epoch ${epochs}.`);
  await expect(button(page, "Play")).toBeVisible();
  expect(await position(page)).toBe(epochs * STEPS_PER_EPOCH);
});

test("a pinned run stays beside the next", async ({ page, site }) => {
  await openPreset(page, site);
  await playPast(page, 500);
  const loss = await panel(page, "error").locator(".loss").first().textContent();
  await button(page, "Pin this run").click();
  await button(page, "Spiral").click();
  await settled(page);
  await expect(panel(page, "error")).toContainText(`Pinned (2–4–2–1, η = 0.03): ends at ${loss}`);
  const pinned = await picture(panel(page, "error").locator("canvas"));
  await button(page, "Pin this run").click();
  expect(await picture(panel(page, "error").locator("canvas"))).not.toBe(pinned);
});

/** Works out a displayed formula, in which every operation on vectors is done term by term. */
function evaluate(formula, known) {
  const source = formula
    .replaceAll("−", "-")
    .replaceAll(/×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)/g, (_, power) => `e${power.normalize("NFKC").replace("−", "-")}`);
  const tokens = source.match(/[\d.]+(e-?\d+)?|\S/g);
  const each = (a, b, operation) =>
    Array.from({ length: Math.max(a.length, b.length) }, (_, at) => operation(a[at] ?? a[0], b[at] ?? b[0]));
  const atom = () => {
    const token = tokens.shift();
    if (token === "-") return power().map((value) => -value);
    if (token === "√") return power().map(Math.sqrt);
    if (!"([".includes(token)) return known[token] ?? [Number(token)];
    const values = sum();
    while (tokens.shift() === ",") values.push(...sum());
    return values;
  };
  const level = (operand, operations) => () => {
    let value = operand();
    while (tokens[0] in operations) {
      const operation = operations[tokens.shift()];
      value = each(value, operand(), operation);
    }
    return value;
  };
  const times = (a, b) => a * b;
  const power = level(atom, { "^": Math.pow });
  const product = level(power, { "·": times, "⊙": times, "/": (a, b) => a / b });
  const sum = level(product, { "+": (a, b) => a + b, "-": (a, b) => a - b });
  const value = sum();
  expect(tokens, formula).toEqual([]);
  return value;
}

const UPDATES = {
  "plain descent": {},
  "a change of η": { rateChanges: [{ fromStep: 6, rate: 0.5 }] },
  "momentum, L2 and a frozen weight": { momentum: 0.9, l2: 0.1, frozen: [[0, 2]] },
  "Adam and L1": { optimizer: "adam", l1: 0.01, frozen: [[0, 0]] },
  "L1 with fixed biases, summed": { l1: 0.01, trainBias: false, reduce: "sum" },
  "the opposite δ": { l2: 0.01, oppositeDelta: true },
};

for (const [name, { frozen, oppositeDelta, ...settings }] of Object.entries(UPDATES)) {
  test(`the worked update is the real one, with ${name}`, async ({ page, site }) => {
    const layers = [{ activation: "tanh", units: 6, frozen }, { activation: "tanh", units: 1 }];
    const training = { rule: "backprop", rate: 0.03, batch: 4, reduce: "mean", maxEpochs: 2, ...settings };
    const data = { generator: { kind: "circle", count: 40 }, split: { test: 0.5 } };
    await openPreset(page, site, "circle", { data, network: { layers }, training });
    if (oppositeDelta) {
      await page.getByText("Rule and conventions").click();
      await page.getByLabel("Write δ").check();
    }
    await seek(page, 7);
    await choose(page, "Digits shown", "All digits");
    const lines = await panel(page, "step").locator(".part:last-child .formula").evaluateAll((all) =>
      all.map((line) => {
        const copy = line.querySelector(".math").cloneNode(true);
        for (const power of copy.querySelectorAll("sup")) power.prepend("^");
        return copy.textContent.split(/[=≈]/);
      }),
    );
    const known = {};
    for (const [symbol, formula, result] of lines) {
      const [worked, stated] = [evaluate(formula, known), evaluate(result, known)];
      expect(worked).toEqual(stated.map((value) => expect.closeTo(value, 10)));
      known[symbol.trim()] = stated;
    }
    const { trace } = await reference(page, {}, 7);
    const real = trace[6].weights[0][0].slice(settings.trainBias === false ? 1 : 0);
    expect(evaluate(lines.at(-1)[2], known)).toEqual(real);
  });
}

async function sweep(page, name, runs) {
  await button(page, name).click();
  await expect(page.locator("#sweep-tally")).toContainText(`of ${runs} runs`, { timeout: 90_000 });
  await settled(page);
}

const described = (page) => page.locator("#sweep-cursor span").textContent();
const cursor = (page) => page.getByRole("slider", { name: "Run of the sweep" });

test("the sweep over η opens a run at the epoch that solves the task", async ({ page, site }) => {
  await openPreset(page, site, "xor");
  await sweep(page, "Epochs against η", 41);
  expect(await described(page)).toContain("η = 0.001: not solved");
  await cursor(page).fill("32");
  const epochs = Number((await described(page)).match(/^η = 1.5: solved in epoch (\d+)/)[1]);
  await button(page, "Open this run").click();
  await settled(page);
  expect((await experimentOf(page)).training.rate).toBe(1.5);
  expect([await position(page), await figures(page)]).toEqual([4 * epochs, [100]]);
  await seek(page, 4 * (epochs - 1));
  expect((await figures(page))[0]).toBeLessThan(100);
  await expect(page.locator("#sweep-outdated")).toBeHidden();
  // Scrolled down, the transport lies over whatever passes beneath it.
  await page.evaluate(() => window.scrollTo(0, 0));
  await expectAccessible(page, "a sweep");
});

test("a click on the map of two weights opens that start", async ({ page, site }) => {
  await openPreset(page, site, "xor");
  await choose(page, "Epochs per run", "200");
  await sweep(page, "Map of two weights", 625);
  const map = panel(page, "sweeps").locator("canvas");
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width / 2 + 80, y: 0.8 * height } });
  const [, across, up] = (await experimentOf(page)).network.layers[0].weights[0];
  expect([across > 0, up < 0]).toEqual([true, true]);
  expect(await described(page)).toContain(`= ${across}, w₁₂⁽¹⁾ = −${-up}:`);
});

test("a thousand starts fill in progressively, and an edit stops them", async ({ page, site }) => {
  test.slow();
  await openPreset(page, site, "spiral");
  await button(page, "1,000 random starts").click();
  await expect.poll(() => page.getByLabel("Sweep progress").getAttribute("value")).toMatch(/^[1-9]\d?$/);
  await choose(page, "Batch size", "20");
  await expect(page.locator("#sweep-outdated")).toBeVisible();
  await settled(page);

  await openPreset(page, site, "xor");
  await sweep(page, "1,000 random starts", 1000);
  const solved = parseInt(await page.locator("#sweep-tally strong").textContent());
  expect(solved).toBeGreaterThan(500);
  expect(solved).toBeLessThan(1000);
  for (let start = 0; start < 8; start += 1) {
    await cursor(page).fill(String(start));
    await button(page, "Open this run").click();
    await settled(page);
    const { outputs } = await reference(page, { maxEpochs: 2000 });
    const right = outputs.map(([output]) => Number(output > 0.5)).join() === "0,1,1,0";
    expect(await described(page)).toContain(`Seed ${start + 1}: ${right ? "solved" : "not solved"}`);
  }
});
