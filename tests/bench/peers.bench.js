// Training speed beside ConvNetJS and TensorFlow.js (wasm backend, SIMD, one thread), in one page.
//
// Ours is one whole call of `PerceptronLab.run` with its default trace, over the stated epochs: it
// includes reading the experiment, checking it, and handing back the result. A peer would take too
// long over as many, so it trains for 0.3 s or more, and its setting up is left out. Each time is
// the best of three, divided by the epochs.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { LOOPBACK } from "../support/server.js";

const SMALL = { f64: 6, f32: 15 };
const SINGLY = { f64: 4, f32: 4 };

/** Layer sizes, samples, batch, our epochs, and the multiples of the faster peer to reach. */
const JOBS = [
  [[2, 2, 1], 4, 1, 1_000_000, { f64: 8 }],
  [[2, 4, 2, 1], 250, 10, 40_000, { f64: 10, f32: 25 }],
  [[2, 8, 8, 8, 8, 8, 8, 1], 250, 10, 8000, { f64: 6, f32: 15 }],
  [[2, 32, 32, 1], 2400, 24, 400, { f64: 8, f32: 20 }],
  [[64, 128, 64, 1], 1920, 96, 200, { f64: 5, f32: 10 }],
  // No code was tuned on these.
  [[3, 7, 5, 1], 280, 7, 10_000, SMALL],
  [[4, 6, 2], 256, 16, 20_000, SMALL],
  [[2, 9, 9, 1], 320, 32, 10_000, SMALL],
  [[3, 5, 1], 200, 4, 20_000, SMALL],
  [[2, 6, 1], 200, 2, 20_000, SMALL],
  [[2, 3, 3, 1], 250, 1, 10_000, SINGLY],
  [[6, 12, 12, 2], 200, 1, 3000, SINGLY],
];

const PEER_SCRIPTS = [
  "convnetjs/build/convnet.js",
  "@tensorflow/tfjs/dist/tf.min.js",
  "@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js",
];

async function serveRepository() {
  const files = sirv(fileURLToPath(new URL("../..", import.meta.url)), { dev: true });
  const server = createServer((request, response) =>
    files(request, response, () => response.writeHead(200, { "content-type": "text/html" }).end()),
  );
  await once(server.listen(0, LOOPBACK), "listening");
  return server;
}

export default async function ({ page, url, report }) {
  const server = await serveRepository();
  try {
    await page.goto(`http://${LOOPBACK}:${server.address().port}/blank`);
    await page.addScriptTag({ url: `${url}perceptron-lab.js` });
    for (const script of PEER_SCRIPTS) await page.addScriptTag({ url: `/node_modules/${script}` });

    for (const [sizes, samples, batch, epochs, targets] of JOBS) {
      const { peers, ours } = await page.evaluate(
        async (...job) => (await import("/tests/bench/peers/race.js")).race(...job),
        { sizes, samples, batch, epochs, numbers: Object.keys(targets) },
      );
      const name = `${sizes.join("-")}, ${samples} samples, batch ${batch}`;
      for (const [peer, time] of Object.entries(peers)) {
        report(`${name}: ${peer}`, 1000 / time, "epochs/s");
      }
      const fastest = Math.min(...Object.values(peers));
      for (const [numbers, time] of Object.entries(ours)) {
        const length = epochs.toLocaleString("en");
        report(`${name}: ${numbers}, ${length} epochs`, 1000 / time, "epochs/s");
        report(`${name}: ${numbers} over the faster peer`, fastest / time, "×", {
          atLeast: targets[numbers],
        });
      }
    }
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
