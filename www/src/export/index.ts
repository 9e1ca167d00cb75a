// The exports that need the browser: pictures as SVG and PNG, and printing.

import { download } from "../element/download";
import type { Receiver } from "../element/events";
import { figureOf, picturedPanels } from "./figure";
import { layOutForPrint } from "./print";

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

/** Prints for the element that was used last. It does not keep a removed element alive. */
let printer: WeakRef<() => void> | undefined;
const beforePrint = (): void => printer?.deref()?.();

export function listenToExports(root: ShadowRoot, receiver: Receiver): void {
  // The browser's own Print command gives the solution too, while that is open.
  const print = (): void => {
    const solution = root.getElementById("solution-sheet");
    if (solution && root.isConnected) layOutForPrint(solution, figures(picturedPanels(root), receiver));
  };
  root.addEventListener("click", (event) => {
    printer = new WeakRef(print);
    addEventListener("beforeprint", beforePrint);
    const button = (event.target as Element).closest<HTMLElement>("button:not([aria-disabled])");
    if (button?.matches("[data-picture]")) savePicture(root, button, receiver);
    else if (button?.matches("[data-print-solution]")) window.print();
  });
}
