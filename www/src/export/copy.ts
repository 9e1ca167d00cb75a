// Copies what the page draws and writes into SVG, with its styles as attributes.

export const SVG = "http://www.w3.org/2000/svg";

const FONT = ["font-family", "font-size", "font-style", "font-weight"];
/** An element takes these from its parent, so only the differences are written. */
const INHERITED = [
  ...FONT,
  ...["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray"],
  ...["stroke-linecap", "stroke-linejoin", "paint-order", "text-anchor", "dominant-baseline"],
  ...["marker-start", "marker-end", "visibility"],
];

export function svgElement(name: string, attributes: object, text = ""): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, String(typeof value === "number" ? +value.toFixed(2) : value));
  }
  element.textContent = text;
  return element;
}

function copyChildren(from: Element, to: Element, inherited: CSSStyleDeclaration): void {
  for (const child of from.childNodes) {
    if (!(child instanceof Element)) {
      to.append(child.cloneNode());
      continue;
    }
    const style = getComputedStyle(child);
    // HTML inside a drawing is picked up by its place on the screen.
    if (child.localName === "foreignObject") continue;
    if (style.display === "none" && child instanceof SVGGraphicsElement) continue;
    const copy = to.appendChild(child.cloneNode() as Element);
    for (const name of copy.getAttributeNames()) {
      if (/^(class|tabindex|role|data-.*|aria-.*)$/.test(name)) copy.removeAttribute(name);
    }
    for (const name of [...INHERITED, "opacity"]) {
      const value = style.getPropertyValue(name);
      const usual = name === "opacity" ? "1" : inherited.getPropertyValue(name);
      if (value !== usual || copy.hasAttribute(name)) copy.setAttribute(name, value);
    }
    // A stroke that does not scale would be a hairline in a PNG, and few editors know of it.
    if (style.vectorEffect === "non-scaling-stroke" && child instanceof SVGGraphicsElement) {
      const { a, b, c, d } = child.getCTM() ?? new DOMMatrix();
      const width = parseFloat(style.strokeWidth) / Math.sqrt(Math.abs(a * d - b * c));
      copy.setAttribute("stroke-width", width.toPrecision(3));
      copy.removeAttribute("vector-effect");
    }
    copyChildren(child, copy, style);
  }
}

/** An inline drawing as a group. `place` leads from the screen's coordinates to the figure's. */
export function drawing(svg: SVGSVGElement, place: DOMMatrix): SVGElement {
  const { a, b, c, d, e, f } = place.multiply(svg.getScreenCTM() ?? undefined);
  const style = getComputedStyle(svg);
  const styles = Object.fromEntries(INHERITED.map((name) => [name, style.getPropertyValue(name)]));
  const matrix = [a, b, c, d, e, f].map((entry) => +entry.toFixed(4));
  const group = svgElement("g", { ...styles, transform: `matrix(${matrix.join(" ")})` });
  copyChildren(svg, group, style);
  return group;
}

/** A text node as the browser has broken it into lines, each with its first character's box. */
function lines(node: Text): { box: DOMRect; text: string }[] {
  const [found, range] = [[] as { box: DOMRect; text: string }[], new Range()];
  let end = 0;
  for (const character of node.data) {
    range.setStart(node, end);
    range.setEnd(node, (end += character.length));
    const [box, line] = [range.getBoundingClientRect(), found.at(-1)];
    const isSpace = character.trim() === "";
    if (line && (isSpace || Math.abs(box.top - line.box.top) < box.height / 2)) line.text += character;
    else if (!isSpace) found.push({ box, text: character });
  }
  return found;
}

/** The HTML text among the pictures, such as a legend. */
export function labels(panel: Element, place: DOMMatrix, isInside: (box: DOMRect) => boolean): SVGElement[] {
  const [walker, found] = [document.createTreeWalker(panel, NodeFilter.SHOW_TEXT), [] as SVGElement[]];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!(parent instanceof HTMLElement) || parent.closest("select, .unseen")) continue;
    if (!isInside(parent.getBoundingClientRect())) continue;
    const style = getComputedStyle(parent);
    const font = Object.fromEntries(FONT.map((name) => [name, style.getPropertyValue(name)]));
    for (const { box, text } of lines(walker.currentNode as Text).filter((line) => isInside(line.box))) {
      // The baseline lies about four fifths of the way down a line's box.
      const { x, y } = place.transformPoint({ x: box.left, y: box.top + 0.79 * box.height });
      found.push(svgElement("text", { x, y, fill: style.color, ...font }, text));
    }
  }
  return found;
}
