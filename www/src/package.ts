// The npm package's entry point. It defines the element wherever there are custom elements.

import wasm from "#wasm";
import { startEngine, wholeEngine } from "./engine";

export * from "./api";

const engine = startEngine(wasm).then(wholeEngine);
// The functions and the element each report a failure to start.
engine.catch(() => undefined);

// A bundler rewrites this module, so an offline page is made from a copy of the classic script.
const text = async (): Promise<string> => (await import("#script")).default;

if (typeof customElements === "object") {
  void import("./element/define").then(({ defineElement }) => defineElement(engine, { address: "", text }));
}
