// `PerceptronLab` in the browser.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { openSite } from "./support/lab.js";

const examples = JSON.parse(readFileSync(new URL("fixtures/v1/worked-examples.json", import.meta.url)));
const { experiment: example3 } = examples.find(({ id }) => id === "three-inputs");

test.beforeEach(({ page, site }) => openSite(page, site));

test("every worked example gives its printed values", async ({ page }) => {
  for (const { id, experiment, printed } of examples) {
    const result = await page.evaluate((given) => PerceptronLab.run(given), experiment);
    for (const [pointer, text] of Object.entries(printed)) {
      const value = pointer.split("/").slice(1).reduce((part, key) => part[key], result);
      const places = text.split(".")[1]?.length ?? 0;
      const [found, expected] =
        typeof value === "string" ? [Number(value), Number(text)] : [value.toFixed(places), text];
      expect(found, `${id} ${pointer}`).toBe(expected);
      expect(found).not.toBeNaN();
    }
  }
});

test("a refusal is an Error that names the field", async ({ page }) => {
  const messages = await page.evaluate(async (good) => {
    const refusal = (training) =>
      PerceptronLab.run({ ...good, training: { ...good.training, ...training } }).then(
        () => "accepted",
        (error) => error instanceof Error && error.message,
      );
    const changes = [{ rate: NaN }, { rate: "1e999999999" }, { rte: 1 }, { momentum: 0.5 }];
    return Promise.all(changes.map(refusal));
  }, example3);
  expect(messages[0]).toMatch(/^training\.rate: “NaN” is not a number/);
  expect(messages[1]).toMatch(/^training\.rate: .* too large/);
  expect(messages[2]).toMatch(/^training\.rte: There is no such field/);
  expect(messages[3]).toMatch(/^training\.momentum: .*“perceptron”/);
});

test("typed arrays and bigints are read as the numbers that they hold", async ({ page }) => {
  const [plain, ...others] = await page.evaluate((good) => {
    const inputs = good.data.inputs.map((row) => Float64Array.from(row));
    const targets = good.data.targets.map((row) => row.map(BigInt));
    const changes = [{}, { inputs }, { targets }];
    return Promise.all(changes.map((change) => PerceptronLab.run({ ...good, data: { ...good.data, ...change } })));
  }, example3);
  expect(others).toEqual([plain, plain]);
});

test("a large table gives the result that it gives read whole, with its trace in order", async ({ page }) => {
  const [sliced, whole] = await page.evaluate(async () => {
    const inputs = Array.from({ length: 10_000 }, (_, row) => [row / 1000, (row % 7) / 8]);
    const json = JSON.stringify({
      data: { inputs, targets: inputs.map((_, row) => [row % 2]) },
      network: { layers: [{ activation: "logistic", units: 1 }] },
      training: { rule: "backprop", maxEpochs: 1 },
    });
    // JSON that begins with a byte order mark is read in one piece.
    const results = await Promise.all([json, `\ufeff${json}`].map((text) => PerceptronLab.run(text)));
    return results.map((result) => JSON.stringify(result));
  });
  expect(sliced === whole).toBe(true);
  expect(JSON.parse(sliced).trace.map((step) => step.samples[0].index)).toEqual([...Array(1000).keys()]);
});

test("timers keep firing during a long run", async ({ page }) => {
  const { ticks, epochs } = await page.evaluate(async (experiment) => {
    let ticks = 0;
    const timer = setInterval(() => ticks++);
    experiment.network.layers[0].activation = "tanh";
    experiment.training = { rule: "backprop", maxEpochs: 500_000 };
    const { epochs } = await PerceptronLab.run(experiment);
    clearInterval(timer);
    return { ticks, epochs };
  }, example3);
  expect(epochs).toBe(500_000);
  expect(ticks).toBeGreaterThan(1);
});

test("separability and census answer in exact strings", async ({ page }) => {
  const inputs = [[0, 0], [0, 1], [1, 0], [1, 1]];
  const xor = { inputs, targets: [[0], [1], [1], [0]] };
  expect(await page.evaluate((data) => PerceptronLab.separability(data), xor)).toEqual({
    separable: false,
    mixture: ["0.5", "0.5", "0.5", "0.5"],
  });
  expect(await page.evaluate(() => PerceptronLab.census(4))).toEqual({
    functions: "65536",
    separable: "1882",
  });
});
