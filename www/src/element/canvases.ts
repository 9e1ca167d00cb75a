// Keeps each plot's canvas painted, at the screen's own resolution.

import type { Lab } from "#bindings";
import { magnification } from "./styles";

interface Painted {
  width: number;
  height: number;
  plot?: number;
}

export class Canvases {
  readonly #painted = new Map<HTMLCanvasElement, Painted>();
  readonly #resizes: ResizeObserver;

  /** `withLab` runs an action on the workbench, if there is one. */
  constructor(private readonly withLab: (action: (lab: Lab) => void) => void) {
    this.#resizes = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) {
        const canvas = target as HTMLCanvasElement;
        this.#painted.set(canvas, { width: contentRect.width, height: contentRect.height });
        this.#resize(canvas);
      }
      // Painting text lays the page out, and would do so again after each change of size.
      for (const { target } of entries) this.#paint(target as HTMLCanvasElement);
    });
  }

  /** Paints what the last rendering changed. A new canvas is painted once it has a size. */
  update(root: ShadowRoot): void {
    const canvases = new Set(root.querySelectorAll<HTMLCanvasElement>("canvas[data-plot]"));
    for (const canvas of this.#painted.keys()) {
      if (!canvases.has(canvas)) this.#forget(canvas);
    }
    for (const canvas of canvases) {
      if (this.#painted.has(canvas)) {
        this.#paint(canvas);
      } else {
        this.#painted.set(canvas, { width: 0, height: 0 });
        this.#resizes.observe(canvas);
      }
    }
  }

  /** After the colours or the pixel density change, every plot needs painting again. */
  invalidate(): void {
    for (const painted of this.#painted.values()) painted.plot = undefined;
  }

  clear(): void {
    for (const canvas of this.#painted.keys()) this.#forget(canvas);
  }

  #forget(canvas: HTMLCanvasElement): void {
    this.#resizes.unobserve(canvas);
    this.#painted.delete(canvas);
  }

  #resize(canvas: HTMLCanvasElement): void {
    const painted = this.#painted.get(canvas);
    if (!painted?.width || !painted.height) return;
    for (const side of ["width", "height"] as const) {
      const pixels = Math.max(1, Math.round(painted[side] * devicePixelRatio));
      if (canvas[side] !== pixels) canvas[side] = pixels;
    }
  }

  #paint(canvas: HTMLCanvasElement): void {
    const painted = this.#painted.get(canvas);
    if (!painted?.width || !painted.height || !canvas.isConnected) return;
    const plot = Number(canvas.dataset.plot);
    this.withLab((lab) => {
      if (painted.plot === plot && !lab.plotChanged(plot)) return;
      this.#resize(canvas);
      const scale = magnification((canvas.getRootNode() as ShadowRoot).host);
      lab.paint(plot, canvas, painted.width / scale, painted.height / scale);
      painted.plot = plot;
    });
  }
}
