// What the Share dialog needs a browser for: the clipboard, the preview and the offline page.

import { blankPage } from "../source";
import type { Driver } from "./driver";
import type { PerceptronLabElement } from "./index";
import { CHOICES, type Names, writeAttributes } from "./names";

export class Sharing {
  #fetching = false;

  constructor(
    private readonly root: ShadowRoot,
    private readonly driver: Driver,
  ) {
    root.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("[data-copy]");
      if (button) void this.#copy(button);
    });
  }

  /** Call after each rendering. */
  update(): void {
    this.#showPreview();
    if (!this.#fetching && this.driver.guard((lab) => lab.wantsPage)) void this.#deliverPage();
  }

  async #copy(button: HTMLElement): Promise<void> {
    const field = this.root.getElementById(button.dataset.copy ?? "") as HTMLTextAreaElement;
    let outcome = "copied";
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      outcome = "selected";
      field.focus();
      field.select();
    }
    if (!button.isConnected) return;
    this.driver.act((lab) => lab.send(Number(button.dataset.copied), "input", outcome));
  }

  async #deliverPage(): Promise<void> {
    this.#fetching = true;
    const page = await blankPage().catch(() => undefined);
    this.#fetching = false;
    this.driver.act((lab) => lab.deliverPage(page));
  }

  /** The preview is a second element, in a shadow root of its own where no patch reaches it. */
  #showPreview(): void {
    const holder = this.root.getElementById("share-preview");
    if (!holder) return;
    const { step, ...look } = JSON.parse(holder.dataset.look ?? "") as Names;
    const inside = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
    let preview = inside.firstChild as PerceptronLabElement | null;
    if (!preview || preview.dataset.step !== String(step)) {
      const { snapshot } = this.driver;
      const { view } = this.root.host as PerceptronLabElement;
      preview = document.createElement("perceptron-lab") as PerceptronLabElement;
      preview.dataset.step = String(step);
      const experiment = snapshot.experiment();
      preview.open({ lesson: snapshot.lesson(), view, experiment, step: step?.toString() });
    }
    writeAttributes(preview, look, [...CHOICES, "lang"]);
    if (!preview.isConnected) inside.replaceChildren(preview);
  }
}
