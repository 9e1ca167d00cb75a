// Runs whose results are pinned to the last bit. Every browser and the native build must give them.

import { readFileSync } from "node:fs";

export const RUNS = JSON.parse(readFileSync(new URL("../fixtures/v1/runs.json", import.meta.url)));

/** Runs in the page. Numbers travel as JSON text, which no driver can round. */
export async function ending(json) {
  const { outcome, steps, weights, errors } = await PerceptronLab.run(JSON.parse(json), { trace: 0 });
  return JSON.stringify({ outcome, steps, weights: weights.at(-1), error: errors.at(-1) });
}
