// The site fetches what its first screen needs, and the rest once somebody uses the page.

import { BUILD } from "#parts";
import { startEngine } from "../engine";
import { loadAllParts } from "../parts";

/** The page says so if it needs a part that did not load. */
function fetchTheRest(): void {
  loadAllParts().catch(() => undefined);
}

/** `script` is the address of site.js. */
export function fetchEngine(script: string): Promise<unknown> {
  async function read(file: string): Promise<ArrayBuffer> {
    const response = await fetch(new URL(`parts/${BUILD}/${file}`, script));
    if (!response.ok) throw new Error(`${response.url} is missing.`);
    return response.arrayBuffer();
  }
  const first = new URL(`perceptron-lab-${BUILD}.wasm`, script);

  // Lessons then open at once, and go on working if the network is lost.
  const watchForUse = (): void => {
    for (const type of ["pointermove", "pointerdown", "keydown"]) {
      addEventListener(type, fetchTheRest, { capture: true, once: true });
    }
    for (const type of ["click", "online"]) addEventListener(type, fetchTheRest, { capture: true });
  };
  return startEngine({ first, read }).then(watchForUse);
}
