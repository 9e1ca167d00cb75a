// The worked solution with the page's figures, as markup to print.

export function solutionOnPaper(solution: Element, figures: SVGElement[]): string {
  const lang = solution.closest("[lang]")?.getAttribute("lang") ?? "";
  const paper = Object.assign(document.createElement("div"), { className: "lab paper", lang });
  paper.append(solution.cloneNode(true));
  const gallery = paper.querySelector<HTMLElement>("[data-figures]");
  const framed = (svg: SVGElement): HTMLElement => {
    const [figure, caption] = ["figure", "figcaption"].map((name) => document.createElement(name));
    caption.append(svg.firstChild?.textContent ?? "", gallery?.dataset.figures ?? "");
    figure.append(svg, caption);
    return figure;
  };
  gallery?.replaceChildren(...figures.map(framed));
  return paper.outerHTML;
}
