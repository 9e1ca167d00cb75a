// Ties the scroll bar of a long table to the rows that it shows.
// `data-between` holds the two scroll positions, from 0 to 1, between which those rows are right.

const known = new WeakMap<HTMLElement, { between?: string; top: number }>();

const travel = (scroller: HTMLElement): number => scroller.scrollHeight - scroller.clientHeight;

/** Moves the scroll bars of tables whose rows were changed by something other than scrolling. */
export function alignScrollers(root: ShadowRoot): void {
  for (const scroller of root.querySelectorAll<HTMLElement>(".tall[data-scroll]")) {
    const { between } = scroller.dataset;
    if (known.get(scroller)?.between === between) continue;
    const [low, high] = (between ?? "").split(" ").map((part) => Number(part) * travel(scroller));
    if (scroller.scrollTop < low - 1 || scroller.scrollTop > high + 1) {
      scroller.scrollTop = (low + high) / 2;
    }
    known.set(scroller, { between, top: scroller.scrollTop });
  }
}

/** How far down the reader has scrolled, or `undefined` if it was not the reader. */
export function scrolledPart(scroller: HTMLElement): number | undefined {
  const state = known.get(scroller);
  if (!state || state.top === scroller.scrollTop) return undefined;
  state.top = scroller.scrollTop;
  return Math.min(1, Math.max(0, state.top / travel(scroller)));
}
