// Dragging the start of the path over the error surface: from a pointer move to the redrawn page.

import { openSite } from "../support/lab.js";
import { median } from "./measure.js";

const MOVES = 60;
const SETUPS = [
  ["a bowl", "gradient-descent", "bowl"],
  ["two valleys", "gradient-descent", "valleys"],
  ["batch beside online LMS", "hebb", "hover"],
];

/** Times each move of a pointer that is already down, on a circle about the canvas's centre. */
function timeMoves(canvas, moves) {
  const lab = canvas.getRootNode().host;
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const timeMove = async (turn) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const clientX = left + width * (0.5 + 0.25 * Math.cos(turn));
    const clientY = top + height * (0.5 + 0.25 * Math.sin(turn));
    const init = { clientX, clientY, buttons: 1, isPrimary: true, bubbles: true };
    const before = JSON.stringify(lab.experiment.network);
    const start = performance.now();
    canvas.dispatchEvent(new PointerEvent("pointermove", init));
    while (lab.busy) await new Promise((resolve) => setTimeout(resolve));
    lab.getBoundingClientRect();
    const time = performance.now() - start;
    if (JSON.stringify(lab.experiment.network) === before) throw new Error("The start stayed put.");
    return time;
  };
  return Array.fromAsync({ length: moves }, (_, move) => timeMove(0.3 * (move + 1)));
}

export default async function ({ page, url, report }) {
  for (const [name, lesson, setup] of SETUPS) {
    await openSite(page, url, { lesson, view: { setup } });
    const canvas = page.locator("#panel-surface canvas");
    // The click brings the start under the pointer, and the press takes hold of it.
    await canvas.click();
    await page.mouse.down();
    const times = await canvas.evaluate(timeMoves, MOVES);
    await page.mouse.up();
    report(`Drag the start over the error surface, ${name}: median`, median(times), "ms", 16);
  }
}
