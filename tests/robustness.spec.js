// What happens after a fault, and after long use.

import { expect, test } from "./support/fixtures.js";
import { button, field, openSite, settled } from "./support/lab.js";
import { ending, RUNS } from "./support/runs.js";

test("runs give the same bits as in every release", async ({ page, site }) => {
  await openSite(page, site);
  for (const { name, experiment, result } of RUNS) {
    expect(JSON.parse(await page.evaluate(ending, JSON.stringify(experiment))), name).toEqual(result);
  }
});

test("after a fault inside the engine, the student sees a message and keeps the experiment", async ({ page, site, expectError }) => {
  expectError("broken on purpose");
  await openSite(page, site);
  await field(page, "Initial weight w1").fill("0.37");
  await field(page, "Learning rate").focus();
  await settled(page);
  // Throwing through the wasm leaves its state half changed, as a panic does.
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = () => {
      CanvasRenderingContext2D.prototype.clearRect = clearRect;
      throw new Error("broken on purpose");
    };
  });
  await field(page, "Learning rate").fill("0.25");
  await expect(page.getByRole("alert")).toContainText("Your experiment is kept");
  await expect(field(page, "Your experiment")).toHaveValue(/0\.37.*0\.25/);
  await button(page, "Open it again").click();
  await expect(field(page, "Initial weight w1")).toHaveValue("0.37");
  await button(page, "Step").click();
  await expect(page.locator(".place")).toContainText("Step 3");
});

test("200 mounts and removals leave nothing behind", async ({ page, site, host, context }) => {
  test.slow();
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      window.wasmMemory ??= (made.instance ?? made).exports.memory;
      return made;
    };
  });
  await page.goto(host(`<!doctype html><body><script src="${site}perceptron-lab.js"></script>`));
  const browser = await context.newCDPSession(page);
  const mount = async (batches) => {
    for (let batch = 0; batch < batches; batch++) {
      await page.evaluate(async () => {
        await customElements.whenDefined("perceptron-lab");
        for (let count = 0; count < 20; count++) {
          const lab = document.body.appendChild(document.createElement("perceptron-lab"));
          await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
          lab.remove();
        }
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      });
      await browser.send("HeapProfiler.collectGarbage");
      await browser.send("HeapProfiler.collectGarbage");
    }
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners, bytes: await page.evaluate(() => window.wasmMemory.buffer.byteLength) };
  };
  const warm = await mount(2);
  const after = await mount(10);
  expect(after.nodes).toBeLessThanOrEqual(warm.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners);
  // The allocator may take one more page or two; 200 workbenches would take far more.
  expect(after.bytes - warm.bytes).toBeLessThanOrEqual(2 * 65_536);
});
