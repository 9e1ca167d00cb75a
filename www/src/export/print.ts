// Prints the worked solution alone, whatever page the element stands in.

/** The host page may scroll inside itself or be dark, and all of it but the sheet is left out. */
const PAGE_STYLE = `
  @media screen { [data-perceptron-sheet] { display: none !important } }
  @media print {
    @page { size: auto; margin: 16mm }
    :root, body { all: initial !important; display: block !important; color-scheme: light !important }
    body > :not([data-perceptron-sheet]) { display: none !important }
  }`;

/** Puts a copy of the solution, with its figures, in the page's place until printing is over. */
export function layOutForPrint(solution: Element, figures: SVGElement[]): void {
  const root = solution.getRootNode() as ShadowRoot;
  const lang = solution.closest("[lang]")?.getAttribute("lang") ?? "";
  const paper = Object.assign(document.createElement("div"), { className: "lab paper", lang });
  paper.append(solution.cloneNode(true));
  const gallery = paper.querySelector("[data-figures]");
  gallery?.replaceChildren(
    ...figures.map((svg) => {
      const [figure, caption] = ["figure", "figcaption"].map((name) => document.createElement(name));
      caption.append(svg.firstChild?.textContent ?? "", gallery.getAttribute("data-figures") ?? "");
      figure.append(svg, caption);
      return figure;
    }),
  );

  const [holder, style] = [document.createElement("div"), new CSSStyleSheet()];
  holder.toggleAttribute("data-perceptron-sheet");
  const shadow = holder.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [...root.adoptedStyleSheets];
  shadow.append(paper);
  style.replaceSync(PAGE_STYLE);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];
  document.body.append(holder);
  const restore = (): void => {
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== style);
  };
  addEventListener("afterprint", restore, { once: true });
}
