// What the benchmarks measure with.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Repeatable numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * Milliseconds from `{ click }` or `{ type, text }`, each a selector, until the page is laid out
 * with its canvases drawn. Where work is left, that includes the frames until it is all shown.
 */
export function timeAction(page, action) {
  return page.evaluate(async ({ click, type, text }) => {
    const lab = document.querySelector("perceptron-lab");
    const control = lab.shadowRoot.querySelector(click ?? type);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    if (click) {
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
