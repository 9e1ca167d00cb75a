// Brings the DOM in line with a new rendering, and leaves alone what the reader is doing.

import morphdom from "morphdom";

/** State that only the browser knows is carried over, and unchanged parts are skipped. */
function needsUpdate(from: HTMLElement, to: HTMLElement): boolean {
  if (to.hasAttribute("data-unchanged")) return false;
  const kept = from instanceof HTMLCanvasElement ? ["width", "height"] : [];
  if (from instanceof HTMLDetailsElement || from.localName === "dialog") kept.push("open");
  for (const name of kept) {
    const value = from.getAttribute(name);
    if (value === null) to.removeAttribute(name);
    else to.setAttribute(name, value);
  }
  return !from.isEqualNode(to);
}

/** Only a dialog that is closed before it goes gives the focus back. */
function closeDialog(node: Node): boolean {
  if (node instanceof HTMLDialogElement) node.close();
  return true;
}

/** A control whose change was refused has the same markup as before, but shows another value. */
function showRenderedValue(control: Element | null): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = [...control.options].findIndex((option) => option.defaultSelected);
  } else if (control instanceof HTMLInputElement && control.type !== "file") {
    control.checked = control.defaultChecked;
    if (control.value !== control.defaultValue) control.value = control.defaultValue;
  }
}

/** Moving or replacing an element drops its focus. */
function refocus(root: ShadowRoot, lost: Element, caret: (number | null)[]): void {
  const successor = lost.isConnected ? lost : root.getElementById(lost.id);
  const target = (successor ?? root.firstElementChild) as HTMLElement;
  target.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement && caret[0] !== null) {
    target.setSelectionRange(caret[0], caret[1]);
  }
}

/** Cuts markup so that each innermost section is one piece. */
const pieces = (html: string): string[] => html.split(/(?=<section )|(?<=<\/section>)/);

/** Parsing is much of a frame's work, so a section that has not changed becomes an empty stub. */
function abridge(root: ShadowRoot, html: string, previous: string): string {
  const known = new Set(pieces(previous));
  const stub = (piece: string): string => {
    const id = piece.endsWith("</section>") && /^<section [^>]*?(?<= )id="([^"]+)"/.exec(piece)?.[1];
    const unchanged = id && known.has(piece) && root.getElementById(id);
    return unchanged ? `<section id="${id}" data-unchanged></section>` : piece;
  };
  return pieces(html).map(stub).join("");
}

/** `previous` is the markup that the DOM shows. */
export function patch(root: ShadowRoot, html: string, previous: string): void {
  const focused = root.activeElement;
  const caret =
    focused instanceof HTMLInputElement ? [focused.selectionStart, focused.selectionEnd] : [null];
  const shown = root.firstElementChild ?? root.appendChild(document.createElement("div"));
  const hooks = { onBeforeElUpdated: needsUpdate, onBeforeNodeDiscarded: closeDialog };
  morphdom(shown, abridge(root, html, previous), hooks);
  if (focused && !root.activeElement) refocus(root, focused, caret);
  showRenderedValue(root.activeElement);
  root.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
}
