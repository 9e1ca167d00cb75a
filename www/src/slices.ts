// Long work runs in slices, so that the page can answer and draw between them.

export const SLICE_MS = 8;

/** Calls `step` until it gives false or the time is up, and tells whether there is more to do. */
export function workFor(milliseconds: number, step: () => boolean): boolean {
  const end = performance.now() + milliseconds;
  while (step()) {
    if (performance.now() >= end) return true;
  }
  return false;
}

/** Resolves in a new task. A timer would wait 4 ms, or a second in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
