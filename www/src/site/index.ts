// The site is one element, kept in step with the URL.

import type { PerceptronLabElement } from "../element/index";
import { parts } from "../parts";
import { readAddress, writeAddress } from "./address";
import { serveParent } from "./parent";
import { Place } from "./place";
import { rationed } from "./ration";

const framed = parent !== window;

/** Gives the page the element's language, heading and theme. */
function dressPage(lab: HTMLElement): void {
  const shown = lab.shadowRoot?.querySelector<HTMLElement>("[data-title]");
  if (!shown) return;
  document.title = shown.dataset.title ?? "";
  // Writing it restyles the whole page, even with the same value.
  if (document.documentElement.lang !== shown.lang) document.documentElement.lang = shown.lang;
  document.documentElement.style.colorScheme = lab.getAttribute("theme") ?? "";
}

/** The page's own `lang` is only a default for its title. */
function followBrowserLanguage(): void {
  document.documentElement.lang = navigator.language;
}

function keepInStep(lab: PerceptronLabElement, place: Place): void {
  let page = place.page();
  const write = (leaving: boolean): void => {
    const left = page;
    page = place.page();
    // A frame's entries would join those of the page around it, and take over its Back button.
    writeAddress(place.address(), page !== left && !framed, leaving);
  };
  const save = rationed(write, () => lab.hasLargeTable);
  const changed = (): void => {
    save.request();
    dressPage(lab);
  };
  lab.addEventListener("change", changed);
  lab.addEventListener("viewchange", changed);
  parts.addEventListener("change", () => dressPage(lab));
  for (const type of ["pointerdown", "pointerup", "focusout", "beforeunload", "pagehide"]) {
    addEventListener(type, save.flush, { capture: true });
  }
  addEventListener("popstate", () => {
    followBrowserLanguage();
    const unsaved = place.show(readAddress());
    page = place.page();
    if (unsaved) save.request();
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

/** Call this before the element is defined. */
export function runSite(): void {
  const lab = document.querySelector("perceptron-lab") as PerceptronLabElement;
  const place = new Place(lab);
  followBrowserLanguage();
  place.dress(readAddress());
  lab.addEventListener("ready", () => {
    place.show(readAddress());
    // By then it has been drawn.
    queueMicrotask(() => keepInStep(lab, place));
  });
  if (framed) {
    lab.setAttribute("site", "framed");
    serveParent(lab);
  }
}
