// What an element takes from the page around it: language, theme and pixel density.

/** The nearest `lang`, through any shadow roots, or else the browser's. */
export function languageOf(element: Element): string {
  const root = element.getRootNode();
  const outer = (): string => (root instanceof ShadowRoot ? languageOf(root.host) : navigator.language);
  return element.closest("[lang]")?.getAttribute("lang") || outer();
}

/** Red, green and blue. A canvas reads `oklch()` and its like too, but is slow to start and to ask. */
function channels(colour: string): Iterable<number> {
  if (colour.startsWith("rgb")) return colour.match(/[\d.]+/g)?.map(Number) ?? [];
  const probe = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!probe) return [];
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data;
}

/** Dark where the host's text is light, whatever way the host has of choosing its theme. */
export function themeOf(element: Element): string {
  const chosen = element.getAttribute("theme");
  if (chosen === "light" || chosen === "dark") return chosen;
  const [red, green, blue] = channels(getComputedStyle(element).color);
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140 ? "dark" : "light";
}

/** Calls `changed` whenever any of them may have changed, until `signal` aborts. */
export function watchSurroundings(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (const element of [document.documentElement, document.body]) {
    if (element) observer.observe(element, { attributes: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  // A host may fade from one theme to the other.
  const faded = (event: TransitionEvent): void => void (event.propertyName === "color" && changed());
  document.addEventListener("transitionend", faded, { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  const watchDensity = (): void => {
    const moved = (): void => {
      watchDensity();
      changed();
    };
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", moved, { signal, once: true });
  };
  watchDensity();
}
