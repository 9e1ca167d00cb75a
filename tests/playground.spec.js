// The playground's data sets, network and settings. Play and sweeps have files of their own.

import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, panel, picture, settled } from "./support/lab.js";
import { choose, figures, losses, openPreset, reference, seek, trainTo } from "./support/playground.js";

const output = (page) => panel(page, "boundary").locator("canvas");
const slider = (page, name) => page.getByRole("slider", { name, exact: true });

test("the first screen has the data sets, the network, the output and both losses", async ({ page, site }) => {
  await openPreset(page, site);
  const parts = [
    button(page, "Play"),
    field(page, "Learning rate"),
    button(page, "Spiral data"),
    button(page, "Feature sin x₂"),
    page.locator("#inspector canvas"),
    output(page),
    page.getByText("Test loss"),
  ];
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
});

test("every data set opens with outputs that suit it", async ({ page, site }) => {
  await openPreset(page, site);
  const sets = [
    ["XOR data", "xor", "tanh", 1],
    ["Two Gaussians", "gaussian", "tanh", 1],
    ["Spiral data", "spiral", "tanh", 1],
    ["Two moons", "moons", "tanh", 1],
    ["Several classes", "blobs", "softmax", 3],
    ["Letter bitmaps", "letters", "softmax", 6],
    ["Tilted plane", "plane", "linear", 1],
    ["Gaussian bumps", "bumps", "linear", 1],
    ["Sine curve", "sine", "linear", 1],
    ["Parabola", "parabola", "linear", 1],
    ["Square wave", "square-wave", "linear", 1],
    ["Circle data", "circle", "tanh", 1],
  ];
  for (const [name, kind, activation, units] of sets) {
    await button(page, name).click();
    const { data, network } = await experimentOf(page);
    expect([data.generator.kind, network.layers.at(-1)]).toEqual([kind, { activation, units }]);
    await expect(page.getByLabel("Epochs", { exact: true }).locator(":checked")).toHaveText("Endless");
  }
});

test("noise, split, size, classes and regenerating are part of the experiment", async ({ page, site }) => {
  await openPreset(page, site, "classes");
  await slider(page, "Noise").fill("5");
  await slider(page, "Test share").fill("4");
  await choose(page, "Number of samples", "200");
  await button(page, "More classes").click();
  await expect(page.getByText("160 to train on, 40 to test.")).toBeVisible();
  const before = await picture(output(page));
  await button(page, "Regenerate").click();
  const { data, network } = await experimentOf(page);
  expect(data.generator).toMatchObject({ noise: 0.25, count: 200, classes: 5, seed: expect.any(Number) });
  expect([data.split.test, network.layers[1].units]).toEqual([0.2, 5]);
  expect(await picture(output(page))).not.toBe(before);
});

test("the product feature lets one unit learn the XOR data", async ({ page, site }) => {
  await openPreset(page, site, "features");
  await button(page, "XOR data").click();
  await trainTo(page, 100);
  expect((await figures(page))[0]).toBeLessThan(80);
  for (const name of ["x₁x₂", "x₁²", "x₂²"]) await button(page, `Feature ${name}`).click();
  expect((await experimentOf(page)).features).toEqual(["x1", "x2", "x1*x2"]);
  await expect(field(page, "Basis function 3")).toHaveValue("x1*x2");
  await settled(page);
  expect((await figures(page))[0]).toBeGreaterThan(97);
});

test("layers and units are added, each layer with its own activation", async ({ page, site }) => {
  await openPreset(page, site);
  await button(page, "Add a hidden layer").click();
  await button(page, "Hidden 1 layer: add a unit").click();
  await choose(page, "Hidden activation", "logistic");
  await choose(page, "Hidden 2 layer: activation", "ReLU");
  const { layers } = (await experimentOf(page)).network;
  expect(layers.map(({ activation, units }) => `${units} ${activation}`)).toEqual([
    "5 logistic",
    "2 relu",
    "2 logistic",
    "1 tanh",
  ]);
  await expect(page.getByLabel("Hidden activation").locator(":checked")).toHaveText("mixed");
});

/** A canvas's colour at a place given in fractions from its top left. */
const colourAt = (canvas, place) =>
  canvas.evaluate((element, [x, y]) => {
    const context = element.getContext("2d");
    const [red, , blue, alpha] = context.getImageData(x * element.width, y * element.height, 1, 1).data;
    return alpha < 20 ? "none" : blue > red ? "blue" : "orange";
  }, place);

const twoUnits = {
  data: { generator: { kind: "circle" } },
  network: {
    layers: [
      { activation: "tanh", weights: [[0, 2, 0], [0, 0, -2]] },
      { activation: "tanh", weights: [[0, 3, -0.2]] },
    ],
  },
  training: { rule: "backprop", maxEpochs: 0 },
};

test("each unit shows its heat map, enlarged on hover or focus", async ({ page, site }) => {
  await openPreset(page, site, "circle", twoUnits);
  const colours = (canvas, places) => Promise.all(places.map((place) => colourAt(canvas, place)));
  const small = page.locator("#layer-column-0 canvas");
  await picture(small);
  expect(await colours(small, [[0.1, 0.2], [0.9, 0.2], [0.5, 0.6], [0.5, 0.95]])).toEqual([
    "orange",
    "blue",
    "orange",
    "blue",
  ]);
  const large = () => colours(page.locator("#inspector canvas"), [[0.1, 0.9], [0.9, 0.1]]);
  await button(page, "Hidden, unit 2").hover();
  await expect.poll(large).toEqual(["blue", "orange"]);
  await page.mouse.move(0, 0);
  await expect.poll(large).toEqual(["orange", "blue"]);
  await button(page, "Hidden, unit 1").focus();
  await page.keyboard.press("Tab");
  await expect.poll(large).toEqual(["blue", "orange"]);
});

test("an edge has its weight's sign and size, and names it when pointed at", async ({ page, site }) => {
  await openPreset(page, site, "circle", twoUnits);
  const wires = page.locator("#wires-1 canvas");
  await picture(wires);
  const ink = await wires.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const sums = { blue: 0, orange: 0 };
    for (let at = 0; at < data.length; at += 4) sums[data[at + 2] > data[at] ? "blue" : "orange"] += data[at + 3];
    return sums;
  });
  expect(ink.orange).toBeGreaterThan(0);
  expect(ink.blue).toBeGreaterThan(3 * ink.orange);
  await wires.hover({ position: { x: 10, y: 16 } });
  await expect(page.locator("#inspector button.lit")).toHaveAccessibleName("Freeze w₁, now 3");
});

test("a frozen weight keeps its value while the others learn", async ({ page, site }) => {
  await openPreset(page, site);
  const weights = page.locator("#inspector button");
  const initial = await weights.allTextContents();
  await weights.nth(1).click();
  await trainTo(page, 50);
  const changed = (await weights.allTextContents()).map((text, index) => text !== initial[index]);
  expect(changed).toEqual([true, false, true]);
});

test("the training settings are part of the experiment", async ({ page, site }) => {
  await openPreset(page, site);
  await choose(page, "Optimizer", "Momentum 0.9");
  expect((await experimentOf(page)).training.momentum).toBe(0.9);
  await choose(page, "Optimizer", "Adam");
  await choose(page, "L1 penalty", "0.001");
  await choose(page, "L2 penalty", "0.01");
  await choose(page, "Batch size", "30");
  for (const init of ["Xavier", "He"]) {
    await choose(page, "Start weights", init);
    expect((await experimentOf(page)).network.init).toBe(init.toLowerCase());
  }
  const { training } = await experimentOf(page);
  expect(training).toMatchObject({ optimizer: "adam", l1: 0.001, l2: 0.01, batch: 30 });
  expect(training).not.toHaveProperty("momentum");
  await expect(page.locator(".in-force")).toContainText(/Adam.*L1.*0\.001.*L2.*0\.01/);
});

test("both losses are the run's own, per sample, at any step", async ({ page, site }) => {
  await openPreset(page, site);
  await slider(page, "Test share").fill("4");
  await trainTo(page, 30);
  const { errors, testErrors } = await reference(page, { maxEpochs: 30 });
  const [training, tested] = await losses(page);
  expect(training).toBeCloseTo(errors[30] / 400, 4);
  expect(tested).toBeCloseTo(testErrors[30] / 100, 4);
  // Within an epoch the curve has no point.
  await seek(page, 815);
  expect((await losses(page))[0]).toBeLessThan(errors[20] / 400 - 1e-4);
  expect((await losses(page))[0]).toBeGreaterThan(errors[21] / 400 + 1e-4);
});

test("test data, discretising and the log scale each change their picture", async ({ page, site }) => {
  await openPreset(page, site);
  await trainTo(page, 60);
  const curve = panel(page, "error").locator("canvas");
  for (const [name, canvas] of [["Show test data", output(page)], ["Discretise", output(page)], ["Log scale", curve]]) {
    const before = await picture(canvas);
    await page.getByLabel(name).check();
    expect(await picture(canvas), name).not.toBe(before);
    await page.getByLabel(name).uncheck();
    expect(await picture(canvas), name).toBe(before);
  }
});

test("accuracy and the confusion matrix count the network's answers", async ({ page, site }) => {
  await openPreset(page, site, "classes");
  await trainTo(page, 20);
  const rows = panel(page, "scores").locator("tbody tr");
  const matrix = () => rows.evaluateAll((all) => all.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent))));
  const tested = await matrix();
  await choose(page, "Samples in the confusion matrix", "Training set");
  const trained = await matrix();
  const right = (counts) => counts.reduce((sum, row, index) => sum + row[index], 0);
  expect(await figures(page)).toEqual([right(trained), right(tested)].map((count) => (count * 4) / 10));
  const { outputs } = await reference(page, { maxEpochs: 20 });
  for (const given of [0, 1, 2, 3]) {
    const column = [...trained, ...tested].reduce((sum, row) => sum + row[given], 0);
    expect(column).toBe(outputs.filter((row) => row.indexOf(Math.max(...row)) === given).length);
  }
});

test("points are painted by hand, a stroke being one step to undo", async ({ page, site }) => {
  await openPreset(page, site);
  await button(page, "Paint your own").click();
  await button(page, "Low class, orange squares").click();
  const { x, y, width, height } = await output(page).boundingBox();
  await page.mouse.move(x + 0.3 * width, y + 0.7 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width, y + 0.7 * height, { steps: 20 });
  await page.mouse.up();
  const { inputs, targets } = (await experimentOf(page)).data;
  expect(inputs.length).toBeGreaterThan(8);
  expect(new Set(inputs.slice(2).map((row) => row[1])).size).toBe(1);
  expect(new Set(targets.slice(2).flat())).toEqual(new Set([-1]));
  await button(page, "Undo").click();
  expect((await experimentOf(page)).data.inputs).toHaveLength(2);
});

test("a click adds a point to generated samples, and the table marks the test rows", async ({ page, site }) => {
  await openPreset(page, site);
  await expect(panel(page, "data").getByText("test", { exact: true })).toHaveCount(3);
  await output(page).click({ position: { x: 45, y: 30 } });
  const { data } = await experimentOf(page);
  expect([data.generator, data.inputs.length, data.split.test]).toEqual([undefined, 501, 0.5]);
});

test("the data-set picker offers the student's own data", async ({ page, site }) => {
  await openPreset(page, site);
  await button(page, "Own data…").click();
  await expect(page.locator("#dialog-import")).toBeVisible();
});

test("the spiral preset solves the spiral", async ({ page, site }) => {
  await openPreset(page, site, "spiral");
  await trainTo(page, 500);
  const [training, tested] = await figures(page);
  expect(training).toBeGreaterThanOrEqual(99);
  expect(tested).toBeGreaterThanOrEqual(98);
});

test("the other presets do what their notes say", async ({ page, site }) => {
  test.slow();
  for (const [preset, epochs, least] of [["circle", 300, 99], ["features", 100, 99], ["xor", 2000, 100], ["curve", 300, 0.95]]) {
    await openPreset(page, site, preset);
    await trainTo(page, epochs);
    expect(Math.min(...(await figures(page))), preset).toBeGreaterThanOrEqual(least);
  }
  await openPreset(page, site, "overfitting");
  const { errors, testErrors } = await reference(page, { maxEpochs: 1000 });
  expect(errors[1000]).toBeLessThan(errors[100] / 2);
  expect(testErrors[1000]).toBeGreaterThan(testErrors[100] * 1.2);
});

test("letters are read, drawn by hand too, and weights are shown as images", async ({ page, site }) => {
  await openPreset(page, site, "letters");
  await trainTo(page, 50);
  expect((await figures(page))[1]).toBeGreaterThan(85);
  await button(page, "Clear").click();
  for (const [row, line] of ["#####", "#", "#", "####", "#", "#", "#"].entries()) {
    for (const column of [...line].keys()) await button(page, `Row ${row + 1}, column ${column + 1}`).click();
  }
  await expect(page.locator(".reading strong")).toHaveText("F");
  // Of A to F, only the bottom row tells E from F.
  for (const [unit, colour] of [[5, "blue"], [6, "orange"]]) {
    await button(page, `Output, unit ${unit}`).click();
    await expect.poll(() => colourAt(page.locator("#inspector canvas"), [0.62, 0.87])).toBe(colour);
  }
});
