// Tables to import, and the way through the dialog.

import { fileURLToPath } from "node:url";
import { button, settled } from "./lab.js";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/tables/${name}`, import.meta.url));

/** Four measurements to `digits` places and one of three labels, with a header. */
export function largeTable(rows, digits, random) {
  const row = (_, index) => {
    const kind = index % 3;
    const cells = [1, 10, 100, 5].map((scale) => (scale * (kind + 1.5 * random())).toFixed(digits));
    return `${cells.join(",")},${["alpine", "meadow", "shore"][kind]}\n`;
  };
  return Buffer.from(`a,b,c,d,kind\n${Array.from({ length: rows }, row).join("")}`);
}

/** Opens the dialog on a fixture's name or on bytes, and gives the dialog. */
export async function preview(page, file) {
  const dialog = page.locator("#dialog-import");
  if (!(await dialog.count())) await page.locator("#panel-data [aria-haspopup]").click();
  const bytes = { name: "table.csv", mimeType: "text/csv", buffer: file };
  await dialog.locator("#import-file").setInputFiles(typeof file === "string" ? fixture(file) : bytes);
  await dialog.getByText(typeof file === "string" ? file : bytes.name).waitFor();
  return dialog;
}

export async function importTable(page, file, rows) {
  await button(await preview(page, file), `Import ${rows} rows`).click();
  await settled(page);
}
