// Runs in the page: times one job on each library, and checks that they all do the same work.

/* global convnetjs, tf */

import { makeJob } from "./job.js";
import { convNet, perceptronLab, tensorFlow } from "./libraries.js";

const PEER_MS = 300;
/** Rounding errors grow as training goes on, so only the first errors are compared. */
const COMPARED = 3;

tf.enableProdMode();
tf.wasm.setWasmPaths("/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
if (!(await tf.setBackend("wasm")) || !(await tf.env().getAsync("WASM_HAS_SIMD_SUPPORT"))) {
  throw new Error("TensorFlow.js did not start its wasm backend with SIMD.");
}

async function best(tries, train, epochs) {
  let [time, errors] = [Infinity, []];
  for (let i = 0; i < tries; i++) {
    const start = performance.now();
    errors = await train(epochs);
    time = Math.min(time, performance.now() - start);
  }
  if (errors.length !== epochs + 1) throw new Error(`A run ended before epoch ${epochs}.`);
  return { time, errors };
}

/** Gives the milliseconds that an epoch takes, by peer and by our number type. */
export async function race({ epochs, numbers, ...shape }) {
  const job = makeJob(shape);
  const [peers, ours, curves] = [{}, {}, {}];

  for (const type of numbers) {
    const { time, errors } = await best(3, perceptronLab(PerceptronLab.run, job, type), epochs);
    [ours[type], curves[type]] = [time / epochs, errors];
  }
  const libraries = { ConvNetJS: convNet(convnetjs, job), "TensorFlow.js": tensorFlow(tf, job) };
  for (const [name, train] of Object.entries(libraries)) {
    let count = COMPARED;
    while ((await best(1, train, count)).time < PEER_MS) count *= 2;
    const { time, errors } = await best(3, train, count);
    [peers[name], curves[name]] = [(time - (await best(1, train, 0)).time) / count, errors];
  }

  for (const [name, errors] of Object.entries(curves)) {
    const agrees = (error, epoch) => Math.abs(error / curves.f64[epoch] - 1) < 1e-3;
    const first = errors.slice(0, COMPARED + 1);
    if (!first.every(agrees) || !(errors.at(-1) < errors[0])) {
      throw new Error(`${name} does not learn as f64 does: ${first} … ${errors.at(-1)}`);
    }
  }
  if (!(curves.f64.at(-1) < curves.f64[0] / 2)) throw new Error("The job is not learnt.");
  return { peers, ours };
}
