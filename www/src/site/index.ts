// The site is one element, kept in step with the URL.

import type { PerceptronLabElement } from "../element";
import { type Address, readAddress, writeAddress } from "./address";
import { rationed } from "./ration";

const LOOK = ["panels", "lock", "lang", "theme", "present"];

function setLook(lab: HTMLElement, address: Address): void {
  for (const name of LOOK) {
    const value = address[name];
    if (value === undefined) lab.removeAttribute(name);
    else lab.setAttribute(name, value);
  }
  // The page's own `lang` is only a default for its title.
  if (!address.lang) document.documentElement.lang = navigator.language;
}

/** Gives the page the element's language, heading and theme. */
function dressPage(lab: HTMLElement): void {
  const shown = lab.shadowRoot?.querySelector<HTMLElement>("[data-title]");
  if (!shown) return;
  document.title = shown.dataset.title ?? "";
  document.documentElement.lang = shown.lang;
  document.documentElement.style.colorScheme = lab.getAttribute("theme") ?? "";
}

function keepInStep(lab: PerceptronLabElement): void {
  const save = rationed(() => {
    const lesson = lab.getAttribute("lesson") ?? "";
    const look = Object.fromEntries(LOOK.map((name) => [name, lab.getAttribute(name) ?? undefined]));
    const address = { lesson, ...look, view: lab.view, experiment: lab.editedExperiment };
    writeAddress(address, lesson !== (readAddress().lesson ?? ""));
  });
  const changed = (): void => {
    save.request();
    dressPage(lab);
  };
  lab.addEventListener("change", changed);
  lab.addEventListener("viewchange", changed);
  for (const type of ["pointerdown", "pointerup", "focusout", "beforeunload", "pagehide"]) {
    addEventListener(type, save.flush, { capture: true });
  }
  addEventListener("popstate", () => {
    const { lesson = "", view, experiment, ...look } = readAddress();
    // A bare link to another lesson comes back to the student's edits there.
    const bare = !experiment && lesson !== (lab.getAttribute("lesson") ?? "");
    setLook(lab, look);
    lab.open({ lesson, view: view ?? (bare ? undefined : ""), experiment });
    if (bare && !lab.refused) save.request();
    dressPage(lab);
  });
  // The shortcuts work before anything has the focus.
  document.addEventListener("keydown", (event) => {
    const copy = new KeyboardEvent("keydown", event);
    const bench = event.target === document.body && event.isTrusted && lab.shadowRoot?.firstChild;
    if (bench && !bench.dispatchEvent(copy)) event.preventDefault();
  });
  dressPage(lab);
}

export async function runSite(): Promise<void> {
  const lab = document.querySelector("perceptron-lab") as PerceptronLabElement;
  const address = readAddress();
  setLook(lab, address);
  for (const name of ["lesson", "view", "experiment"]) {
    const value = address[name];
    if (value !== undefined) lab.setAttribute(name, value);
  }
  await customElements.whenDefined("perceptron-lab");
  // The attributes would go stale, and may be long.
  for (const name of ["view", "experiment"]) lab.removeAttribute(name);
  if ("open" in lab) keepInStep(lab);
}
