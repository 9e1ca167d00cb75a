import type { Experiment, Num } from "./experiment.js";
import type { Counts, Report, Separability, Value } from "./results.js";
import type { Table, TableOptions } from "./table.js";

export type * from "./experiment.js";
export type * from "./results.js";
export type * from "./table.js";

/** Trains an experiment to its end, and keeps the first `trace` steps (1000 if left out). */
export function run(experiment: Experiment | string, options?: { trace?: number }): Promise<Report>;

/** Proves that two classes can, or cannot, be separated by one threshold unit. */
export function separability(data: { inputs: Num[][]; targets: Num[][] }): Promise<Separability>;

/** Counts the Boolean functions of `n` inputs, and those that are linearly separable. */
export function census(n: number): Promise<Counts>;

/** Reads CSV or TSV as the Import dialog does. */
export function readTable(bytes: Uint8Array, options?: TableOptions): Promise<Table>;

/** What an element shows. */
export interface Moment {
  lesson: string;
  view: string;
  experiment: Experiment;
  playing: boolean;
  /** Steps taken at the moment shown. */
  step: number;
  /** Steps trained so far. */
  steps: number;
  /** `null` while training goes on. */
  outcome: Report["outcome"] | null;
  /** `[layer][unit][w0, w1, …]` after that step. */
  weights: Value[][][];
}

export type OpenNames = Partial<Record<"lesson" | "view" | "experiment" | "step" | "share", string>>;

/** `<perceptron-lab>`, once `customElements.whenDefined("perceptron-lab")` has resolved. */
export type PerceptronLabElement = typeof globalThis extends { HTMLElement: { prototype: infer Base } }
  ? Base & LabMembers
  : never;

export interface LabMembers {
  get experiment(): Experiment;
  set experiment(experiment: Experiment | string);
  get view(): string;
  set view(view: object | string);
  get step(): number;
  set step(step: number | "end");
  lesson: string;
  panels: string;
  lock: string;
  heading: string;
  task: string;
  theme: "light" | "dark" | "";
  readonly playing: boolean;
  readonly busy: boolean;
  /** Why the last input could not be opened, if it could not. */
  readonly problem: string | undefined;
  open(names: OpenNames, first?: boolean): void;
  play(): void;
  pause(): void;
  /** The moment shown, once the run has reached it. */
  read(): Promise<Moment>;
}

declare global {
  interface HTMLElementTagNameMap {
    "perceptron-lab": PerceptronLabElement;
  }
}
