// perceptron-lab.js, which is also the script inside perceptron-lab.html.

import wasm from "#wasm";
import { startEngine, wholeEngine } from "./engine";
import { install } from "./install";
import { runSite } from "./site/index";

const script = document.currentScript as HTMLScriptElement | null;

if (!("PerceptronLab" in globalThis)) {
  if (script?.hasAttribute("data-site")) runSite();
  // The script knows its own text, so an offline page needs no request.
  const text = (): Promise<string> => Promise.resolve(`(${String(perceptronLab)})();\n`);
  install(startEngine(wasm).then(wholeEngine), { address: script?.src ?? "", text });
}
