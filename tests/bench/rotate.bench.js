// Dragging the dividing line and turning the dividing plane, with a real pointer.

import { openSite, panel, picture } from "../support/lab.js";
import { median } from "./measure.js";

const FRAME_MS = 16;
const MOVES = 60;

/** Milliseconds from each move of a drag until the page is laid out with its canvases drawn. */
async function timeDrag(page, from, to) {
  const canvas = panel(page, "boundary").locator("canvas");
  const [before, box] = [await picture(canvas), await canvas.boundingBox()];
  const place = ([x, y]) => [box.x + x * box.width, box.y + y * box.height];
  await page.mouse.move(...place(from));
  await page.mouse.down();
  const times = await page.evaluateHandle(() => {
    const lab = document.querySelector("perceptron-lab");
    const found = [];
    let start;
    const end = () => {
      lab.getBoundingClientRect();
      found.push(performance.now() - start);
    };
    addEventListener("pointermove", () => (start = performance.now()), { capture: true });
    addEventListener("pointermove", end);
    return found;
  });
  await page.mouse.move(...place(to), { steps: MOVES });
  await page.mouse.up();
  if ((await picture(canvas)) === before) throw new Error("The drag moved nothing.");
  return times.jsonValue();
}

export default async ({ page, url, report }) => {
  const drags = [
    ["Drag the dividing line", { lesson: "gates" }, [0.65, 0.375], [0.3, 0.75]],
    ["Turn the plane, 36 samples", { lesson: "boundary", view: { setup: "cloud" } }, [0.1, 0.3], [0.9, 0.6]],
  ];
  for (const [name, names, from, to] of drags) {
    await page.goto("about:blank");
    await openSite(page, url, names);
    const times = await timeDrag(page, from, to);
    report(`${name}, median of ${times.length} moves`, median(times), "ms", FRAME_MS);
    report(`${name}, slowest move`, Math.max(...times), "ms", FRAME_MS);
  }
};
