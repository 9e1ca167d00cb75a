// site.js

import { install } from "./install";
import { runSite } from "./site/index";

const { src } = document.currentScript as HTMLScriptElement;
void runSite();
// From file:// and in a sandboxed frame nothing can be fetched, but a classic script still loads.
if (origin === "null" || location.protocol === "file:") {
  const script = Object.assign(document.createElement("script"), {
    src: new URL("perceptron-lab.js", src).href,
  });
  document.head.append(script);
} else {
  void install(new URL("perceptron-lab.wasm", src));
}
