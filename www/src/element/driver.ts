// Runs one workbench in one shadow root: it renders after each action, and works between frames.

import { Lab, type Snapshot } from "#bindings";
import { anyPartIs } from "../parts";
import { nextTask, SLICE_MS, workFor } from "../slices";
import { listenToAnswers } from "./answering";
import { Canvases } from "./canvases";
import { download } from "./download";
import { showFailure } from "./failure";
import { patch } from "./patch";
import { Progress } from "./progress";
import { alignScrollers } from "./scrollers";

/** Work done before an action is shown, so that a short run appears whole. */
const AT_ONCE_MS = 6;
/** A run that a keystroke starts is shown only whole if it should end this soon, which spares a flicker. */
const SOON_MS = 80;
/** After this long, a task leaves layout and painting to the frame that follows it. */
const LONG_TASK_MS = 20;
/** Play has a frame to draw every 17 ms, and a longer slice would make it late. */
const PLAY_SLICE_MS = 3;
/** While work fills in, it gets this many times as long as showing its progress takes. */
const WORK_PER_RENDERING = 8;
const LONGEST_UNSHOWN_MS = 100;
/** On a slow device it waits longer than that, or showing the work would crowd the work out. */
const LEAST_WORK_PER_RENDERING = 5;
/** Play does not leap ahead after a pause in the frames. */
const LONGEST_TICK_MS = 100;

export interface Owner {
  /** Called after each rendering, and after an edit whose rendering is held back. */
  rendered(): void;
  /** Called when a workbench has replaced one that failed. */
  restarted(): void;
}

export class Driver {
  /** The experiment and lesson, held apart from the workbench so that they outlive a panic. */
  snapshot: Snapshot;
  #lab: Lab | undefined;
  readonly #canvases = new Canvases((action) => this.guard(action));
  #html = "";
  #state: "removed" | "unseen" | "seen" = "removed";
  #rendering = false;
  #working = false;
  #frameRequested = false;
  #lastTick?: number;
  #progressDue = 0;
  #heldBack = false;
  #unpainted = false;

  constructor(
    private readonly root: ShadowRoot,
    private readonly owner: Owner,
  ) {
    this.#lab = this.#newLab();
    this.snapshot = this.#lab.snapshot();
    listenToAnswers(root);
  }

  get busy(): boolean {
    const unshown = this.#frameRequested || this.#unpainted;
    return this.guard((lab) => lab.busy || anyPartIs("coming") || (unshown && !lab.playing)) ?? false;
  }

  /** Runs an action on the workbench. If that panics, the reader is told and keeps the experiment. */
  guard<Result>(action: (lab: Lab) => Result): Result | undefined {
    try {
      return this.#lab && action(this.#lab);
    } catch (error) {
      // An action around the one that failed goes on to fail too.
      if (!this.#lab) return undefined;
      this.#lab = undefined;
      const reopen = (): void => this.#reopen();
      showFailure(this.root, error, { experiment: this.snapshot.experiment(), reopen });
      reportError(error);
      return undefined;
    }
  }

  /** Runs an action and shows its effect at once, unless it gives false. */
  act(action: (lab: Lab) => boolean | void): void {
    // Patching the DOM moves the focus, and those events are not the reader's.
    if (this.#rendering) return;
    const start = performance.now();
    this.guard((lab) => {
      if (action(lab) === false) return;
      this.#keepSnapshot(lab);
      if (this.#state === "removed") return;
      const more = lab.busy && workFor(AT_ONCE_MS, () => lab.work());
      const endsSoon = more && lab.trainedSinceTyping * SOON_MS >= AT_ONCE_MS;
      if (!endsSoon || this.#heldBack || this.#state !== "seen") return this.#render(lab, start);
      [this.#heldBack, this.#progressDue] = [true, start + LONGEST_UNSHOWN_MS];
      this.#schedule(lab);
      this.owner.rendered();
    });
  }

  /** Background work and play go on only while the element is seen. */
  setState(state: "removed" | "unseen" | "seen"): void {
    this.#state = state;
    if (state === "removed") {
      this.#canvases.clear();
      // The engine would otherwise keep the element alive through its styles.
      this.guard((lab) => lab.setColours(String));
    }
    this.guard((lab) => this.#schedule(lab));
  }

  /** Shows what was waiting for a part, or that the part did not load. */
  takeParts(): void {
    this.act((lab) => lab.partsChanged(anyPartIs("lost")));
  }

  /** Reads the style sheet's colours anew. */
  recolour(): void {
    const style = getComputedStyle(this.root.host);
    const colour = (name: string): string => style.getPropertyValue(`--${name}`).trim();
    this.guard((lab) => lab.setColours(colour));
    this.#canvases.invalidate();
  }

  #newLab(): Lab {
    const lab = new Lab();
    lab.keepIn(new Progress(this.root.host));
    return lab;
  }

  #reopen(): void {
    this.root.replaceChildren();
    [this.#lab, this.#html] = [this.#newLab(), ""];
    const { snapshot } = this;
    this.guard((lab) => lab.open(snapshot.lesson(), undefined, snapshot.experiment(), true));
    this.owner.restarted();
  }

  #keepSnapshot(lab: Lab): void {
    if (lab.revision() === this.snapshot.revision()) return;
    this.snapshot.free();
    this.snapshot = lab.snapshot();
  }

  #paint(): void {
    this.#canvases.update(this.root);
    alignScrollers(this.root);
  }

  #paintInFrame(): void {
    // The engine compares plots only with the rendering before, and there may be several by then.
    this.#canvases.invalidate();
    if (this.#unpainted) return;
    this.#unpainted = true;
    requestAnimationFrame(() => {
      this.#unpainted = false;
      if (this.#lab && this.#state !== "removed") this.#paint();
    });
  }

  /** `taskStart` is left out within a frame. */
  #render(lab: Lab, taskStart = Infinity): void {
    this.#keepSnapshot(lab);
    [this.#rendering, this.#heldBack] = [true, false];
    const start = performance.now();
    try {
      const html = lab.render();
      if (html !== this.#html) patch(this.root, html, this.#html);
      this.#html = html;
      lab.takeDownloads(download);
      if (performance.now() - taskStart > LONG_TASK_MS) this.#paintInFrame();
      else this.#paint();
    } finally {
      this.#rendering = false;
    }
    const now = performance.now();
    const wait = Math.min(WORK_PER_RENDERING * (now - start), LONGEST_UNSHOWN_MS);
    this.#progressDue = now + Math.max(wait, LEAST_WORK_PER_RENDERING * (now - start));
    this.#schedule(lab);
    this.owner.rendered();
  }

  #schedule(lab: Lab): void {
    if (this.#state !== "seen" || !lab.playing) this.#lastTick = undefined;
    if (this.#state !== "seen") return;
    if (lab.playing) this.#requestFrame();
    if (lab.busy && !this.#working) {
      this.#working = true;
      void nextTask().then(() => this.#work());
    }
  }

  #work(): void {
    this.#working = false;
    this.guard((lab) => {
      const start = performance.now();
      const more = workFor(lab.playing ? PLAY_SLICE_MS : SLICE_MS, () => lab.work());
      const isDue = !more || performance.now() >= this.#progressDue;
      // In a frame, rendering would make one long task with layout and painting. Play has no choice.
      if (isDue && !lab.playing && this.#state !== "removed") return this.#render(lab, start);
      this.#schedule(lab);
    });
  }

  #requestFrame(): void {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame((now) => {
      this.#frameRequested = false;
      const elapsed = Math.min(now - (this.#lastTick ?? now), LONGEST_TICK_MS);
      this.#lastTick = now;
      if (this.#state === "removed") return;
      this.guard((lab) => {
        lab.tick(elapsed / 1000);
        this.#render(lab);
      });
    });
  }
}
