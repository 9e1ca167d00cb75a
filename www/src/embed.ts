import init from "#bindings";
import wasm from "#wasm";

void init({ module_or_path: wasm }).then(() => {
  customElements.define(
    "perceptron-lab",
    class extends HTMLElement {
      constructor() {
        super();
        this.attachShadow({ mode: "open" }).append("Perceptron Lab");
      }
    },
  );
});
