// Safari throws after 100 history updates in 30 seconds, and Chromium ignores a flood of them.

import { holdsLargeValue } from "./address";

const BURST = 25;
const REFILL_MS = 450;
const PAUSE_MS = 1000;

/** Gives a function that runs `action` at once, or soon if it is slow or has run too often. */
export function rationed(action: () => void): { request: () => void; flush: () => void } {
  let spent = 0;
  let since = 0;
  let timer = 0;
  const run = (): void => {
    clearTimeout(timer);
    timer = 0;
    spent += 1;
    action();
  };
  const request = (): void => {
    const now = performance.now();
    [spent, since] = [Math.max(0, spent - (now - since) / REFILL_MS), now];
    // Storing a large table is slow, and so waits for a pause in the editing.
    if (holdsLargeValue()) {
      clearTimeout(timer);
      timer = setTimeout(run, PAUSE_MS);
    } else if (spent < BURST) {
      run();
    } else {
      timer ||= setTimeout(run, REFILL_MS);
    }
  };
  return { request, flush: (): void => void (timer && run()) };
}
