// The playground at full speed with all its pictures live, its sweeps, and its memory.

import { button, openSite } from "../support/lab.js";
import { choose } from "../support/playground.js";
import { timeAction } from "./measure.js";

const PLAY_SECONDS = 5;
const MEMORY_SECONDS = 30;

/** The circle with 250 samples to train on and 250 to test, as TensorFlow Playground has it. */
const circle = (hidden) => ({
  data: { generator: { kind: "circle" }, split: { test: 0.5 } },
  network: { bias: "bias", layers: [...hidden, 1].map((units) => ({ activation: "tanh", units })) },
  training: { rule: "backprop", rate: 0.03, batch: 10, reduce: "mean", maxEpochs: 0 },
});

async function playAtFullSpeed(page, url, experiment) {
  await page.goto("about:blank");
  await openSite(page, url, { lesson: "playground", experiment });
  await choose(page, "Epochs", "Endless");
  await choose(page, "Speed", "Full speed");
  await button(page, "Play").click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
}

/** Counts epochs and frames, and times the longest gap between two tasks of its own. */
function watch(page, seconds) {
  return page.evaluate(async (seconds) => {
    const root = document.querySelector("perceptron-lab").shadowRoot;
    const epoch = () => Number(root.querySelector(".place strong").textContent.replaceAll(",", ""));
    const [first, start] = [epoch(), performance.now()];
    let [frames, shown, longest, last] = [0, first, 0, start];
    const timer = setInterval(() => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    });
    while (performance.now() - start < seconds * 1000) {
      await new Promise(requestAnimationFrame);
      // Only a frame that shows a later epoch counts.
      frames += Number(epoch() > shown);
      shown = epoch();
    }
    clearInterval(timer);
    const elapsed = (performance.now() - start) / 1000;
    return { epochs: (shown - first) / elapsed, frames: frames / elapsed, longest };
  }, seconds);
}

/** The wasm memory and the JavaScript heap, in MB. */
async function memory(page) {
  const session = await page.context().newCDPSession(page);
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return (usedSize + (await page.evaluate(() => window.wasmMemory.buffer.byteLength))) / 1e6;
}

/** Runs before the page does. DevTools' own search for the memory crashes Chromium 156. */
function noteMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiateStreaming(...args);
    window.wasmMemory = made.instance.exports.memory;
    return made;
  };
}

export default async function ({ page, url, report }) {
  await page.addInitScript(noteMemory);
  const networks = [
    ["2-4-2-1", [4, 2], 3000],
    ["six layers of 8", Array(6).fill(8), 300],
  ];
  for (const [name, hidden, target] of networks) {
    await playAtFullSpeed(page, url, circle(hidden));
    const { epochs, frames, longest } = await watch(page, PLAY_SECONDS);
    report(`Playground, ${name}: training`, epochs, "epochs/s", { atLeast: target });
    report(`Playground, ${name}: drawing`, frames, "frames/s", { atLeast: 50 });
    report(`Playground, ${name}: longest wait for a task`, longest, "ms", 50);
  }
  for (const part of [1, 2]) {
    await page.waitForTimeout(MEMORY_SECONDS * 500);
    report(`Playground, memory after ${(part * MEMORY_SECONDS) / 2} s more`, await memory(page), "MB", 200);
  }

  await page.goto("about:blank");
  await openSite(page, url, { lesson: "playground", view: { setup: "xor" } });
  const sweep = await timeAction(page, { click: "#sweep-kinds button:last-child" });
  await page.getByText(/of 1000 runs/).waitFor();
  report("1,000 XOR starts of 2,000 epochs", sweep, "ms", 3000);
}
