// Starts the engine, and gives the page `PerceptronLab` and `<perceptron-lab>`.

import * as api from "./api";
import { defineElement } from "./element/define";
import { startEngine } from "./engine";
import type { Source } from "./source";

export function install(wasm: BufferSource | URL, source: Source): void {
  Object.assign(globalThis, { PerceptronLab: { ...api } });
  void defineElement(startEngine(wasm), source);
}
