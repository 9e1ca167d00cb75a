// The files of the Export dialog, read back by other programs.

import { readFileSync } from "node:fs";
import { expectAccessible, inEveryLook } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { button, field, openSite, settled } from "./support/lab.js";
import { python } from "./support/python.js";

const GATE = [[0, 0], [0, 1], [1, 0], [1, 1]];
/** The worked example of the perceptron rule, whose first steps are known by hand. */
const EXAMPLE = {
  data: { inputs: [[1, -2, 0], [0, 1.5, -0.5], [-1, 1, 0.5]], targets: [[-1], [-1], [1]] },
  network: { layers: [{ activation: "sign", weights: [[0.5, 1, -1, 0]] }] },
  training: { rule: "perceptron", rate: 0.1 },
};
const AWKWARD = ['=1+1;=2,"x"', "a|b *c* <i>&", "\\input{x}$_%#^~\n\"\"\"import os", "鸢尾 </text>"];
const NAMED = {
  data: {
    inputs: [["1/3", -2], [1, 0]],
    targets: [[0], [1]],
    names: { inputs: AWKWARD.slice(0, 2), targets: [AWKWARD[2]], classes: AWKWARD.slice(2) },
  },
  network: { layers: [{ activation: "step", weights: [[0, "1/3", -1]] }] },
  training: { rule: "perceptron", rate: 1, maxSteps: 2 },
};
const XOR = {
  data: { inputs: GATE, targets: [[0], [1], [1], [0]] },
  network: { layers: [{ activation: "logistic", units: 2 }, { activation: "logistic", units: 1 }] },
  training: { rule: "backprop", rate: 0.5, maxEpochs: 5 },
};

async function openExport(page, site, names) {
  await page.goto("about:blank");
  await openSite(page, site, names);
  await page.locator("#title-bar").getByRole("button", { name: /^(Export|导出)$/ }).click();
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page.getByRole("dialog"), name).click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: String(bytes) };
}

const run = (page, experiment) => page.evaluate((it) => PerceptronLab.run(it), experiment);
const fraction = (text) => String(text).split("/").map(Number).reduce((above, below) => above / below);

/** As Python's csv module reads it. */
function csvRows(text) {
  const read = `import csv, io, json\nprint(json.dumps(list(csv.reader(io.StringIO(${JSON.stringify(text.slice(1))})))))`;
  return JSON.parse(python(read));
}

/** The texts of an SVG, which must be well formed. */
function svgTexts(page, svg) {
  return page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    if (parsed.querySelector("parsererror, script, foreignObject")) throw new Error("not a plain SVG");
    return [...parsed.querySelectorAll("text")].map((text) => text.textContent);
  }, svg);
}

test("the trace is the hand calculation, in each format", async ({ page, site }) => {
  await openExport(page, site, { experiment: EXAMPLE });
  expect(csvRows((await save(page, "CSV")).text).slice(0, 3).map(String)).toEqual([
    "Step,Epoch,Row,x0,x1,x2,x3,d,net,o,ΔT,Δw1,Δw2,Δw3,T,w1,w2,w3",
    "0,,,,,,,,,,,,,,0.5,1,-1,0",
    "1,1,1,-1,1,-2,0,-1,2.5,1,0.2,-0.2,0.4,0,0.7,0.8,-0.6,0",
  ]);
  await field(page, "From step").fill("3");
  await field(page, "to step").fill("3");
  const cells = "3 1 3 -1 -1 1 0.5 1 -2.1 -1 -0.2 -0.2 0.2 0.1 0.5 0.6 -0.4 0.1".split(" ");
  const markdown = await save(page, "Markdown");
  expect(markdown.name).toBe("trace-3-3.md");
  expect(markdown.text.trim().split("\n").slice(4)).toEqual([`| ${cells.join(" | ").replaceAll("-", "−")} |`]);
  const { text } = await save(page, "LaTeX");
  expect(text).toContain(cells.map((cell) => `$${cell}$`).join(" & "));
  expect(text).toContain("$\\mathrm{net}$ & $o$ & $\\Delta T$ & $\\Delta w_{1}$");
});

test("a batch's trace has each sample's values, and the weights once a step", async ({ page, site }) => {
  const experiment = { ...XOR, training: { ...XOR.training, batch: 2 } };
  await openExport(page, site, { experiment });
  const [head, , ...rows] = csvRows((await save(page, "CSV")).text);
  const column = (name) => rows.map((row) => row[head.indexOf(name)]).filter(Boolean).map(Number);
  const { trace } = await run(page, experiment);
  const samples = trace.flatMap((step) => step.samples);
  expect(column("δ2(1)")).toEqual(samples.map((sample) => sample.delta[0][1]));
  expect(column("o")).toEqual(samples.map((sample) => sample.output[1][0]));
  expect(column("w21(1)")).toEqual(trace.map((step) => step.weights[0][1][1]));
});

test("a long run is written in parts, and the dialog says where the next begins", async ({ page, site }) => {
  test.slow();
  const layers = [{ activation: "tanh", units: 200 }, { activation: "tanh", units: 1 }];
  await openExport(page, site, { experiment: { ...XOR, network: { layers }, training: { rule: "backprop", rate: 0.001, maxSteps: 1240 } } });
  await expect(page.getByRole("dialog")).toContainText("At most 1231 steps fit at a time. For more, start from step 1232.");
  await field(page, "From step").fill("1232");
  const rows = (await save(page, "CSV")).text.trim().split("\n").slice(1);
  expect(rows.map((row) => parseInt(row))).toEqual([1232, 1233, 1234, 1235, 1236, 1237, 1238, 1239, 1240]);
});

test("the user's words stay text, and no number becomes a date or a formula", async ({ page, site }) => {
  await openExport(page, site, { experiment: NAMED });
  const csv = (await save(page, "CSV")).text;
  const [head, ...rows] = csvRows(csv);
  expect(head[4]).toBe('x1 (=1+1；=2,"x")');
  expect(head.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  expect(rows.flat().filter((cell) => !/^(-?\d+(\.\d+)?)?$/.test(cell))).toEqual([]);
  expect(rows[1].slice(4, 6)).toEqual(["0.3333333333333333", "-2"]);

  const markdown = (await save(page, "Markdown")).text;
  expect(markdown).toContain("x₂ (a\\|b \\*c\\* \\<i\\>\\&)");
  expect(markdown).toContain("| 1/3 | −2 |");
  const latex = (await save(page, "LaTeX")).text;
  expect(latex).toContain("\\textbackslash{}input\\{x\\}\\$\\_\\%\\#\\textasciicircum{}\\textasciitilde{}");
  const texts = await svgTexts(page, (await save(page, "Decision boundary as SVG")).text);
  expect(texts).toEqual(expect.arrayContaining([`${AWKWARD[1]} (x₂)`, AWKWARD[3]]));
  const script = `__name__ = "module"\n${(await save(page, "NumPy script")).text}\nimport json; print(json.dumps(NAMES))`;
  expect(JSON.parse(python(script))).toEqual(NAMED.data.names);
});

test("the weights go back into an experiment that gives the same outputs", async ({ page, site }) => {
  for (const experiment of [NAMED, XOR]) {
    await openExport(page, site, { experiment });
    const { network } = JSON.parse((await save(page, "Weights as JSON")).text);
    const again = { data: experiment.data, network, training: { rule: "none" } };
    expect((await run(page, again)).outputs).toEqual((await run(page, experiment)).outputs);
  }
  await openExport(page, site, { experiment: EXAMPLE });
  await page.getByLabel("Weights to save").selectOption({ label: "As shown, after step 1" });
  const shown = JSON.parse((await save(page, "Weights as JSON")).text);
  expect([shown.step, shown.network.layers[0].weights]).toEqual([1, [[0.7, 0.8, -0.6, 0]]]);
});

const SPREAD = [[-2.5, 30], [-0.5, 10], [0, 0], [0.5, -20], [1, 45], ["7/3", 5]];
const given = (layers, more = {}) => ({ data: { inputs: SPREAD }, network: { layers }, training: { rule: "none" }, ...more });
/** 0.1 + 0.2 − 0.3 is 0 by hand, and in floats depends on the order of the sum. */
const tie = (activation, network, numbers) => ({
  data: { inputs: [...GATE, [1, 1.25], [1, 1.5], [1, 0.75]] },
  network: { bias: "bias", ...network, layers: [{ activation, weights: [[-0.3, 0.1, 0.2], [0.1, 0.2, -0.3]] }] },
  training: { rule: "none" },
  numbers,
});
const SCRIPTS = {
  "a trained perceptron": EXAMPLE,
  "ties that fire": tie("step", {}),
  "ties that stay low": tie("sign", { atZero: "low" }),
  "ties within a band": tie("sign", { atZero: "zero", band: 0.05 }),
  "ties in 64-bit floats": tie("sign", { atZero: "zero" }, "f64"),
  "ties in 32-bit floats": tie("sign", { atZero: "zero" }, "f32"),
  "straight activations in fractions": given(
    ["relu", "hard-tanh", "piecewise", "linear"].map((activation) => ({ activation, units: 4 })),
    { features: ["x1", "x1^2/3 - abs(x2)/10", "-(x1 + 4)^-2", "1"] },
  ),
  "smooth activations and features": given(
    ["logistic", "bipolar-sigmoid", "tanh", "relu", "piecewise", "hard-tanh"].map((activation) => ({ activation, units: 3 })),
    { features: ["sin(pi x1)", "cos(x2) * exp(-x1^2)", "2^x1", "x1 - (x2 - 1)"] },
  ),
  "standardised inputs in fractions": {
    data: { inputs: SPREAD, targets: [[1], [2], [0], [4], [3], [9]], standardise: true },
    features: ["x1", "x1*x2"],
    network: { layers: [{ activation: "linear", units: 1 }] },
    training: { rule: "least-squares" },
  },
  "softmax on standardised inputs with a test split, and no bias": {
    data: { generator: { kind: "blobs", count: 60, classes: 3 }, standardise: true, split: { test: 0.3 } },
    network: { bias: "none", layers: [{ activation: "tanh", units: 4 }, { activation: "softmax", units: 3 }] },
    training: { rule: "backprop", loss: "cross-entropy", maxEpochs: 20 },
  },
};

for (const [name, experiment] of Object.entries(SCRIPTS)) {
  test(`NumPy gives the same outputs: ${name}`, async ({ page, site }) => {
    await openExport(page, site, { experiment });
    const printed = python((await save(page, "NumPy script")).text).trim().split(/\r?\n/).map((line) => line.split(" "));
    const { outputs } = await run(page, experiment);
    const close = (output) => expect.closeTo(fraction(output), 12);
    expect(printed.map((row) => row.map(fraction))).toEqual(outputs.map((row) => row.map(close)));
  });
}

/** The share of a picture's pixels that are bluish, and the share that are orange. */
function colours(page, bytes, type) {
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const shares = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (Math.abs(data[at] - data[at + 2]) > 15) shares[Number(data[at] > data[at + 2])] += 4 / data.length;
    }
    return { width: image.width, corner: [...data.slice(0, 4)], shares };
  }, `data:${type};base64,${bytes.toString("base64")}`);
}

test("plots and the network diagram are saved as SVG and PNG, on white", async ({ page, site }) => {
  await openExport(page, site, { theme: "dark" });
  const [svg, png] = [await save(page, "Decision boundary as SVG"), await save(page, "Decision boundary as PNG")];
  expect([svg.name, png.name]).toEqual(["boundary.svg", "boundary.png"]);
  expect(await svgTexts(page, svg.text)).toEqual(expect.arrayContaining(["x₁", "x₂", "before this step"]));
  const [drawn, pixels] = [await colours(page, svg.bytes, "image/svg+xml"), await colours(page, png.bytes, "image/png")];
  expect([pixels.width, pixels.corner]).toEqual([3 * drawn.width, [255, 255, 255, 255]]);
  for (const share of [...drawn.shares, ...pixels.shares]) expect(share).toBeGreaterThan(0.1);

  const diagram = await save(page, "Network as SVG");
  expect((await svgTexts(page, diagram.text)).join()).toContain("x₀ = −1");
  expect(diagram.text).not.toMatch(/class=|var\(/);
  expect((await colours(page, (await save(page, "Network as PNG")).bytes, "image/png")).shares[0]).toBeGreaterThan(0.005);
  await expect(page.locator("perceptron-lab")).toHaveAttribute("data-scheme", "dark");
});

test("every picture of the playground can be saved, heat maps included", async ({ page, site }) => {
  await openExport(page, site, { lesson: "playground" });
  const names = await page.locator("[data-format=svg]").evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect(names.length).toBeGreaterThanOrEqual(3);
  for (const name of names) {
    const { text } = await save(page, name);
    expect((await svgTexts(page, text)).length, name).toBeGreaterThan(0);
    if (/boundary|network/i.test(name)) expect(text, name).toContain("data:image/png");
  }
});

test("the worked solution has every step, and prints without the page around it", async ({ page, site }) => {
  await openExport(page, site, { experiment: EXAMPLE, theme: "dark" });
  await button(page, "Worked solution").click();
  await settled(page);
  const sheet = page.locator("#solution-sheet");
  await expect(sheet.locator("h4")).toHaveCount((await run(page, EXAMPLE)).steps);
  await expect(sheet.locator(".worked").first()).toContainText("= (0.7, 0.8, −0.6, 0)");
  await expect(sheet.locator(".worked").last()).toContainText("Converges");

  await button(page, "Print").click();
  const printed = page.frameLocator("body > iframe");
  await expect(printed.locator("h4")).toHaveCount(await sheet.locator("h4").count());
  await expect(printed.locator("figcaption")).toContainText(["Network, at step 1"]);
  await expect(printed.locator("button, nav")).toHaveCount(0);
  await expect(printed.locator(".paper")).toHaveCSS("color", "rgb(27, 34, 50)");
  // The browser's own command runs on over as many pages as the solution needs.
  const pages = (await page.pdf({ format: "A6" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages.length).toBeGreaterThan(2);
});

test("a long worked solution fills in to its last step before it can be printed", async ({ page, site }) => {
  const network = { layers: [2, 1].map((units) => ({ activation: "tanh", units })) };
  await openExport(page, site, { experiment: { ...EXAMPLE, network, training: { rule: "backprop" } } });
  await button(page, "Worked solution").click();
  await button(page, "Print").click();
  const steps = Array.from({ length: 50 }, (_, index) => new RegExp(`^Step ${index + 1}\\b`));
  await expect(page.frameLocator("body > iframe").locator("h4")).toHaveText(steps);
});

test("both dialogs are accessible", async ({ page, site }) => {
  test.slow();
  await openExport(page, site, {});
  await inEveryLook(page, "export");
  await page.locator("#export-paper button").click();
  await expectAccessible(page, "solution");
});
