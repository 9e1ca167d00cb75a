// Gives the page `PerceptronLab` and `<perceptron-lab>`.

import * as api from "./api";
import { defineElement } from "./element/define";
import type { Source } from "./source";

export function install(engine: Promise<unknown>, source: Source): void {
  Object.assign(globalThis, { PerceptronLab: { ...api } });
  void defineElement(engine, source);
}
