// Brings the DOM in line with a new rendering, and leaves alone what the reader is doing.

import morphdom from "morphdom";

/** State that only the browser knows is carried over, and unchanged parts are skipped. */
function needsUpdate(from: HTMLElement, to: HTMLElement): boolean {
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

export function patch(root: ShadowRoot, html: string): void {
  const focused = root.activeElement;
  const caret =
    focused instanceof HTMLInputElement ? [focused.selectionStart, focused.selectionEnd] : [null];
  const shown = root.firstElementChild ?? root.appendChild(document.createElement("div"));
  morphdom(shown, html, { onBeforeElUpdated: needsUpdate, onBeforeNodeDiscarded: closeDialog });
  if (focused && !root.activeElement) refocus(root, focused, caret);
  showRenderedValue(root.activeElement);
  root.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
}
