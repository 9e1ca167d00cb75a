// The exports that need the browser: pictures as SVG and PNG, and printing.

import { download, TO_PRINT } from "../element/download";
import type { Receiver } from "../element/events";
import { figureOf, picturedPanels } from "./figure";
import { solutionOnPaper } from "./print";

/** Pixels of a PNG to one on the screen: enough for print. */
const PNG_SCALE = 3;

async function png(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas gave no PNG."))));
  });
}

function figures(panels: HTMLElement[], receiver: Receiver): SVGElement[] {
  let made: SVGElement[] = [];
  receiver.act((lab) => {
    made = panels.map((panel) => figureOf(panel, lab));
    return false;
  });
  return made;
}

function savePicture(root: ShadowRoot, button: HTMLElement, receiver: Receiver): void {
  const { picture: name, format } = button.dataset;
  const panels = picturedPanels(root).filter((panel) => panel.id === `panel-${name}`);
  const fail = (): void => receiver.act((lab) => lab.send(Number(button.dataset.failed), "click", ""));
  for (const figure of figures(panels, receiver)) {
    const svg = new XMLSerializer().serializeToString(figure);
    if (format === "svg") download(`${name}.svg`, "image/svg+xml", svg);
    else png(svg).then((blob) => download(`${name}.png`, blob.type, blob), fail);
  }
}

function printSolution(root: ShadowRoot, receiver: Receiver): void {
  const solution = root.getElementById("solution-sheet");
  if (!solution) return;
  const html = solutionOnPaper(solution, figures(picturedPanels(root), receiver));
  download(solution.firstChild?.textContent ?? "", TO_PRINT, new TextEncoder().encode(html));
}

export function listenToExports(root: ShadowRoot, receiver: Receiver): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button");
    if (button?.matches("[data-picture]")) savePicture(root, button, receiver);
    else if (button?.matches("[data-print-solution]")) printSolution(root, receiver);
  });
}
