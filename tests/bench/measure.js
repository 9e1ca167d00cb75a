// What the benchmarks measure with.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Repeatable numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * Milliseconds from `{ click }` or `{ type, text }`, each a selector, or from `{ open }`, the names
 * of a link, until the page is laid out with its canvases drawn. Where work is left, that includes
 * the frames until it is all shown.
 */
export function timeAction(page, action) {
  return page.evaluate(async ({ click, type, text, open }) => {
    const lab = document.querySelector("perceptron-lab");
    const control = lab.shadowRoot.querySelector(click ?? type ?? "*");
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    if (open) {
      lab.open(open);
      if (lab.problem) throw new Error(lab.problem);
    } else if (click) {
      control.click();
    } else {
      control.value = text;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const { port1, port2 } = new MessageChannel();
    while (lab.busy) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
    lab.getBoundingClientRect();
    return performance.now() - start;
  }, action);
}

/** The page's longest task during `work`, in milliseconds of processor time. */
export async function longestTask(page, work) {
  const browser = page.context().browser();
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  const stamp = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      console.timeStamp();
    });
  await browser.startTracing(page, { categories });
  await stamp();
  await work();
  await stamp();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid, ts } = traceEvents.find(({ name }) => name === "TimeStamp");
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && event.pid === pid && event.tid === tid && event.ts > ts,
  );
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}
