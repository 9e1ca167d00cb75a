// Saves a file that was made in the page.

import { print, printable } from "./print";

/** The type of what is to be printed. It is saved only where the page may not print. */
export const TO_PRINT = "text/html;print";
/** Long enough for the browser to have begun reading the file. */
const URL_LIFE_MS = 60_000;

export function download(name: string, type: string, content: BlobPart): void {
  if (type === TO_PRINT) {
    const html = new TextDecoder().decode(content as Uint8Array);
    if (!print(name, html)) download(`${name}.html`, "text/html", printable(html));
    return;
  }
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}
