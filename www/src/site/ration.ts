// Safari throws after 100 history updates in 30 seconds, and Chromium ignores a flood of them.

import { holdsLargeValue } from "./entry";

const BURST = 25;
const REFILL_MS = 450;
const PAUSE_MS = 1000;

interface Rationed {
  /** Runs the action at once, or soon if it is slow or has run too often. */
  request: () => void;
  /** Runs it now if it is waiting. */
  flush: (event: Event) => void;
}

/** `action` is told whether the page is being left. */
export function rationed(action: (leaving: boolean) => void, isSlow: () => boolean): Rationed {
  let spent = 0;
  let since = 0;
  let timer = 0;
  const run = (leaving = false): void => {
    clearTimeout(timer);
    timer = 0;
    spent += 1;
    action(leaving);
  };
  const request = (): void => {
    const now = performance.now();
    [spent, since] = [Math.max(0, spent - (now - since) / REFILL_MS), now];
    // Once a large table is safe, storing it again waits for a pause in the editing.
    if (holdsLargeValue()) {
      clearTimeout(timer);
      timer = setTimeout(run, PAUSE_MS);
    } else if (spent < BURST && !isSlow()) {
      run();
    } else {
      timer ||= setTimeout(run, spent < BURST ? 0 : REFILL_MS);
    }
  };
  return { request, flush: ({ type }): void => void (timer && run(type === "beforeunload")) };
}
