import init from "#bindings";

const wasm = new URL("perceptron-lab.wasm", (document.currentScript as HTMLScriptElement).src);
void init({ module_or_path: wasm }).then(() => {
  document.querySelector("perceptron-lab")?.attachShadow({ mode: "open" }).append("Perceptron Lab");
});
