// Prints markup by itself, whatever page the element is in.

import css from "../../styles/index.css";

/** The page that was printed last. Some browsers go on reading it after `print` has returned. */
let frame: HTMLIFrameElement | undefined;

/** False where the page may not print, as in a sandbox. */
export function print(title: string, html: string): boolean {
  frame?.remove();
  frame = document.createElement("iframe");
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  const page = document.body.appendChild(frame).contentDocument;
  const view = page?.defaultView;
  if (!view) return false;
  // A constructed sheet belongs to one document.
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  const root = page.body.attachShadow({ mode: "open" });
  [page.title, root.adoptedStyleSheets, root.innerHTML] = [title, [sheet], html];
  page.body.style.margin = "0";
  // A sandbox without `allow-modals` ignores the call, and says nothing.
  let began = top === window;
  view.addEventListener("beforeprint", () => (began = true));
  view.print();
  return began;
}

/** The same as a file, to be opened and printed. */
export function printable(html: string): string {
  return `<!doctype html><meta charset="utf-8"><style>${css.replace(":host", ":root")}</style>${html}`;
}
