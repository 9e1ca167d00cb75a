// Starts the engine, and gives the page `PerceptronLab` and `<perceptron-lab>`.

import * as api from "./api";
import { defineElement } from "./element";
import { startEngine } from "./engine";

/** Resolves to whether the engine started. */
export function install(wasm: BufferSource | URL): Promise<boolean> {
  Object.assign(globalThis, { PerceptronLab: { ...api } });
  return defineElement(startEngine(wasm));
}
