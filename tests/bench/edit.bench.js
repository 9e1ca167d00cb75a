// From an edit of η until the whole new run is on the page: trained, patched, laid out and drawn.

import { openSite } from "../support/lab.js";
import { median, seeded, timeAction } from "./measure.js";

const EDITS = 21;

async function editToRedraw(page) {
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const rate = ((31 + edit) / 100).toFixed(2);
    times.push(await timeAction(page, { type: "#rate", text: rate }));
  }
  return median(times);
}

const xor = {
  data: { inputs: [[0, 0], [0, 1], [1, 0], [1, 1]], targets: [[0], [1], [1], [0]] },
  network: { layers: [2, 1].map((units) => ({ activation: "logistic", units })) },
  training: { rule: "backprop", rate: 0.5, batch: "all", maxEpochs: 10_000 },
};

/** Points with random labels, and decimals enough that the run does not end early in a cycle. */
function scattered(count, order) {
  const random = seeded(count);
  const coordinate = () => Math.round(random() * 1e5 - 5e4) / 1e4;
  const inputs = Array.from({ length: count }, () => [coordinate(), coordinate()]);
  return {
    data: { inputs, targets: inputs.map(() => [Number(random() < 0.5)]) },
    network: { layers: [{ activation: "step", units: 1 }] },
    training: { rule: "perceptron", order },
  };
}

export default async function benchmark({ page, url, report }) {
  for (const setup of ["and", "or", "example-3", "xor"]) {
    await openSite(page, url, { view: { setup } });
    report(`Edit to redraw: starting point “${setup}”`, await editToRedraw(page), "ms", 16);
  }
  const longRuns = [
    ["10,000 epochs of 2-2-1 XOR", xor, 50],
    ["1,000 exact epochs on 250 inseparable points", scattered(250, "listed"), 50],
    ["the same, shuffled", scattered(250, "shuffled"), 50],
    ["1,000 exact epochs on 2,500 inseparable points", scattered(2500, "listed")],
  ];
  for (const [name, experiment, target] of longRuns) {
    await openSite(page, url, { experiment });
    await timeAction(page, { click: "[aria-label=End]" });
    report(`Edit to redraw: ${name}`, await editToRedraw(page), "ms", target);
    const outcome = await page.locator("#outcome").textContent();
    if (!outcome.startsWith("Hit the limit")) throw new Error(`${name} ended early: ${outcome}`);
  }

  const online = { ...xor, training: { rule: "backprop", rate: 0.5, maxEpochs: 250_000 } };
  await openSite(page, url, { experiment: online });
  const [random, seeks] = [seeded(1), []];
  for (let seek = 0; seek < EDITS; seek++) {
    seeks.push(await timeAction(page, { type: ".scrubber input", text: String(Math.floor(random() * 1e6)) }));
  }
  report("Seek in a million steps of 2-2-1 XOR, slowest of 21", Math.max(...seeks), "ms", 50);
}
