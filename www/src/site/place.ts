// What the site shows is a base, and the fragment's other names on top of it. The base is the
// fragment's `share`, or else the attributes that an offline page was made with.

import type { PerceptronLabElement } from "../element/index";
import { CHOICES, CONTENT, LOOK, type Names, readAttributes, writeAttributes } from "../element/names";

export class Place {
  /** The page's own attributes. */
  readonly #own: Names;
  #share?: string;
  #base?: Names;

  constructor(private readonly lab: PerceptronLabElement) {
    this.#own = readAttributes(lab, [...CONTENT, ...LOOK]);
    // They would go stale, and may be long.
    writeAttributes(lab, {}, CONTENT);
  }

  /** Sets the attributes that count even if the engine never starts. */
  dress(address: Names): void {
    writeAttributes(this.lab, { ...this.#own, ...address }, LOOK);
  }

  /** Shows an address. True if that brought back edits which the address does not hold. */
  show({ share, ...names }: Names): boolean {
    const { lab } = this;
    const first = !this.#base;
    const rebased = first || share !== this.#share;
    if (rebased && !this.#openBase(share)) {
      writeAttributes(lab, names, LOOK);
      return false;
    }
    const base = this.#baseFor(names.lesson);
    const { lesson = "", view, experiment, step, ...look } = { ...base, ...names };
    // A bare link to another lesson comes back to the student's edits there.
    const bare = !experiment && lesson !== (lab.getAttribute("lesson") ?? "");
    writeAttributes(lab, look, LOOK);
    const isBased = Object.keys(base).length > 0;
    if (!rebased || !isBased || CONTENT.some((name) => name in names)) {
      const content = { lesson, view: view ?? (bare ? undefined : ""), experiment: experiment || undefined };
      lab.open({ ...content, step }, first && !isBased);
    }
    return bare && !first && !lab.problem;
  }

  /** The address of what is shown: only what differs from the base. */
  address(): Names {
    const shown = this.#shown();
    const base = this.#baseFor(shown.lesson ?? "");
    const names = Object.keys({ ...shown, ...base });
    const differing = names.filter((name) => (shown[name] ?? "") !== (base[name] ?? ""));
    // Without its own `lesson`, an address would mean the base's.
    const lesson = (shown.lesson ?? "") === (this.#base?.lesson ?? "") ? [] : ["lesson"];
    const values = [...lesson, ...differing].map((name) => [name, shown[name] ?? ""] as const);
    return { share: this.#share, ...Object.fromEntries(values) };
  }

  /** What tells one page of the history from the next. */
  page(): string {
    return JSON.stringify(readAttributes(this.lab, ["lesson", ...CHOICES]));
  }

  #shown(): Names {
    const { lab } = this;
    return { ...readAttributes(lab, ["lesson", ...LOOK]), view: lab.view, experiment: lab.editedExperiment };
  }

  /** The base's content belongs to its own lesson. */
  #baseFor(lesson: string | undefined): Names {
    const base = this.#base ?? {};
    if (lesson === undefined || lesson === (base.lesson ?? "")) return base;
    return Object.fromEntries(Object.entries(base).filter(([name]) => LOOK.includes(name)));
  }

  /** False if it is refused. */
  #openBase(share: string | undefined): boolean {
    [this.#share, this.#base] = [undefined, {}];
    if (share === undefined && Object.keys(this.#own).length === 0) return true;
    const names = share === undefined ? { lesson: "", view: "", ...this.#own } : { share };
    writeAttributes(this.lab, names, LOOK);
    this.lab.open(names, true);
    if (this.lab.problem) return false;
    [this.#share, this.#base] = [share, this.#shown()];
    return true;
  }
}
