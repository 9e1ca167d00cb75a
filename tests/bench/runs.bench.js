// Whole calls of `PerceptronLab.run`, with the default trace unless stated. Each is a median of five.

import { median } from "./measure.js";
import { makeJob } from "./peers/job.js";

const layers = (activation, ...sizes) => ({ layers: sizes.map((units) => ({ activation, units })) });

function points(columns, samples) {
  const { inputs, targets } = makeJob({ sizes: [columns, 1], samples });
  return { inputs, targets };
}

const xor = {
  data: { inputs: [[0, 0], [0, 1], [1, 0], [1, 1]], targets: [[0], [1], [1], [0]] },
  network: layers("logistic", 2, 1),
  training: { rule: "backprop", rate: 0.5, batch: "all", maxEpochs: 10_000 },
};
// Shuffling rules out a cycle, which would end the run early.
const inseparable = {
  data: points(2, 250),
  network: layers("sign", 1),
  training: { rule: "perceptron", order: "shuffled", maxEpochs: 1000 },
};
const deep = {
  data: points(2, 250),
  network: layers("tanh", 8, 8, 8, 8, 8, 8, 1),
  training: { rule: "backprop", rate: 0.01, batch: 10, maxEpochs: 1000 },
};
const table = {
  data: points(4, 100_000),
  network: layers("tanh", 4, 1),
  training: { rule: "backprop", rate: 0.01, batch: 10, maxEpochs: 1 },
};

const RUNS = [
  ["10,000 epochs of batch XOR on 2-2-1", xor, {}],
  ["1,000 exact perceptron epochs on 250 inseparable points", inseparable, {}],
  ["1,000 epochs of six layers of 8, with no trace", deep, { trace: 0 }],
  ["The same with the default trace, of 10⁶ values", deep, {}],
  ["Reading 100,000 rows of 5 columns and training one epoch", table, {}],
];

export default async function ({ page, url, report }) {
  await page.goto(url);
  for (const [name, experiment, options] of RUNS) {
    const times = await page.evaluate(
      async ([json, options]) => {
        const [experiment, times] = [JSON.parse(json), []];
        for (let i = 0; i < 5; i++) {
          const start = performance.now();
          const { epochs } = await PerceptronLab.run(experiment, options);
          times.push(performance.now() - start);
          if (epochs !== experiment.training.maxEpochs) throw new Error("The run ended early.");
        }
        return times;
      },
      [JSON.stringify(experiment), options],
    );
    report(name, median(times), "ms");
  }
}
