// The element's style sheet, at its usual size or enlarged for a projector.

import css from "../../styles/index.css";

const PRESENTING = 1.4;

/** Constructed sheets serve every element, and need no `style-src` in the host's CSP. */
const sheets = new Map<number, CSSStyleSheet>();

/** How much larger than usual the element draws everything. */
export function magnification(element: Element): number {
  return element.hasAttribute("present") ? PRESENTING : 1;
}

/** Every length is in px, so scaling those does what `zoom` does, which Firefox 115 lacks. */
export function applyStyles(root: ShadowRoot): void {
  const scale = magnification(root.host);
  let sheet = sheets.get(scale);
  if (!sheet) {
    sheets.set(scale, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(css.replace(/[\d.]+(?=px)/g, (length) => String(Number(length) * scale)));
  }
  if (root.adoptedStyleSheets[0] !== sheet) root.adoptedStyleSheets = [sheet];
}

export function styledRoot(element: HTMLElement): ShadowRoot {
  const root = element.attachShadow({ mode: "open" });
  applyStyles(root);
  return root;
}
