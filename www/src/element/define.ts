// Registers `<perceptron-lab>`.

import { setSource, type Source } from "../source";
import { showFailure } from "./failure";
import { PerceptronLabElement } from "./index";
import { styledRoot } from "./styles";

/** A browser that is too old for the engine may also lack constructed style sheets. */
function rootOf(element: HTMLElement): ShadowRoot {
  const canStyle = "adoptedStyleSheets" in document;
  return element.shadowRoot ?? (canStyle ? styledRoot(element) : element.attachShadow({ mode: "open" }));
}

/** Defines the element once the engine has started, or one that says why it could not. */
export async function defineElement(engine: Promise<unknown>, source: Source): Promise<void> {
  setSource(source);
  const failed = (error: unknown): CustomElementConstructor =>
    class extends HTMLElement {
      readonly problem = String(error);

      connectedCallback(): void {
        showFailure(rootOf(this), error);
      }
    };
  const definition = await engine.then(() => PerceptronLabElement, failed);
  // A course page may include the script once for each experiment.
  if (!customElements.get("perceptron-lab")) customElements.define("perceptron-lab", definition);
}
