// The census and separability proofs, through PerceptronLab.

import { median, seeded } from "./measure.js";

/** Points with three decimals, classed by a plane. With `mixed`, every tenth class is flipped. */
function points(count, inputCount, mixed, seed) {
  const random = seeded(seed);
  const draw = () => Array.from({ length: inputCount }, () => Math.round(2000 * random()) - 1000);
  const weights = draw();
  const rows = Array.from({ length: count }, draw);
  const isHigh = (row) => row.reduce((net, x, input) => net + x * weights[input], 0) > 50_000;
  return {
    inputs: rows.map((row) => row.map((x) => x / 1000)),
    targets: rows.map((row, index) => [Number(isHigh(row) !== (mixed && index % 10 === 0))]),
  };
}

/** The median time of a call over its arguments. `isRight` judges each result. */
async function timeCalls(page, name, args, isRight) {
  const times = [];
  for (const argument of args) {
    const { time, result } = await page.evaluate(
      async ([name, argument]) => {
        const start = performance.now();
        const result = await globalThis.PerceptronLab[name](argument);
        return { time: performance.now() - start, result };
      },
      [name, argument],
    );
    if (!isRight(result)) throw new Error(`${name} gave ${JSON.stringify(result).slice(0, 200)}`);
    times.push(time);
  }
  return median(times);
}

const SIZES = [
  { count: 1000, inputs: 2, target: 50 },
  { count: 10_000, inputs: 2 },
  { count: 200, inputs: 10, target: 1000 },
  { count: 2000, inputs: 10 },
];

export default async function ({ page, url, report }) {
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("perceptron-lab")?.busy === false);

  const isWinders = (result) => result.separable === "15028134";
  report("`census(6)`", await timeCalls(page, "census", [6, 6, 6], isWinders), "ms", 2000);

  for (const { count, inputs, target } of SIZES) {
    for (const separable of [true, false]) {
      const sets = [1, 2, 3, 4, 5].map((seed) => points(count, inputs, !separable, seed));
      const isRight = (result) => result.separable === separable;
      const time = await timeCalls(page, "separability", sets, isRight);
      const size = `${count.toLocaleString("en")} points in ${inputs} inputs`;
      report(`Proof for ${size}, ${separable ? "separable" : "not separable"}`, time, "ms", target);
    }
  }
}
