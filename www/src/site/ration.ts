// Safari throws after 100 history updates in 30 seconds, and Chromium ignores a flood of them.

const BURST = 25;
const REFILL_MS = 450;

/** Gives a function that runs `action` at once, or once and soon if it has been run too often. */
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
    if (spent < BURST) run();
    else timer ||= setTimeout(run, REFILL_MS);
  };
  return { request, flush: (): void => void (timer && run()) };
}
