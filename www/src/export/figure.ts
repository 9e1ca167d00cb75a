// A panel's plots, drawings and legend as one SVG that needs no style sheet.

import type { Lab } from "#bindings";
import { drawing, labels, SVG, svgElement } from "./copy";

const MARGIN = 8;
const PICTURES = "canvas[data-plot], svg[role]";

function enclosing(boxes: DOMRect[]): DOMRect {
  const [left, top] = [Math.min(...boxes.map((b) => b.left)), Math.min(...boxes.map((b) => b.top))];
  const right = Math.max(...boxes.map((box) => box.right));
  return new DOMRect(left, top, right - left, Math.max(...boxes.map((box) => box.bottom)) - top);
}

function build(panel: HTMLElement, lab: Lab, colour: (name: string) => string): SVGElement {
  const boxes = [...panel.querySelectorAll(`${PICTURES}, .legend`)].map((part) =>
    part.getBoundingClientRect(),
  );
  const area = enclosing(boxes.filter((box) => box.width > 0 && box.height > 0));
  // A slide deck may scale the page.
  const zoom = panel.getBoundingClientRect().width / panel.offsetWidth;
  const onScreen = new DOMMatrix().translate(MARGIN, MARGIN).scale(1 / zoom).translate(-area.x, -area.y);
  const [width, height] = [area.width, area.height].map((side) => Math.ceil(side / zoom) + 2 * MARGIN);
  const isInside = ({ x, y, width, height }: DOMRect): boolean =>
    width > 0 && x + width > area.left && x < area.right && y + height > area.top && y < area.bottom;

  const figure = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" });
  figure.append(svgElement("title", {}, panel.getAttribute("aria-label") ?? ""));
  figure.append(svgElement("rect", { width, height, fill: colour("paper") }));
  for (const part of panel.querySelectorAll("canvas[data-plot], svg:not(.glyph, svg svg), .patch")) {
    const box = part.getBoundingClientRect();
    if (!isInside(box)) continue;
    const { x, y } = onScreen.transformPoint(box);
    const size = { width: box.width / zoom, height: box.height / zoom };
    if (part instanceof HTMLCanvasElement) {
      const text = lab.plotSvg(Number(part.dataset.plot), document, size.width, size.height, colour);
      const plot = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      plot.setAttribute("transform", `translate(${x} ${y})`);
      figure.append(plot);
    } else if (part.namespaceURI === SVG) {
      figure.append(drawing(part as SVGSVGElement, onScreen));
    } else {
      const { backgroundColor, borderTopColor: stroke } = getComputedStyle(part);
      const fill = backgroundColor === "rgba(0, 0, 0, 0)" ? "none" : backgroundColor;
      figure.append(svgElement("rect", { x, y, ...size, fill, stroke }));
    }
  }
  figure.append(...labels(panel, onScreen, isInside));
  return figure;
}

/** The panels that show a picture now. */
export function picturedPanels(root: ShadowRoot): HTMLElement[] {
  const isShown = (picture: Element): boolean => picture.getBoundingClientRect().width > 0;
  const panels = [...root.querySelectorAll<HTMLElement>("#bench .panel")];
  return panels.filter((panel) => [...panel.querySelectorAll(PICTURES)].some(isShown));
}

/** Always in the light colours, since figures go into reports and onto paper. */
export function figureOf(panel: HTMLElement, lab: Lab): SVGElement {
  const host = (panel.getRootNode() as ShadowRoot).host as HTMLElement;
  const { scheme } = host.dataset;
  host.dataset.scheme = "light";
  try {
    const style = getComputedStyle(host);
    return build(panel, lab, (name) => style.getPropertyValue(`--${name}`).trim());
  } finally {
    host.dataset.scheme = scheme;
  }
}
