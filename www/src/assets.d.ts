// What scripts/bundle.js makes of imports that are not code.

declare module "#wasm" {
  const wasm: import("./engine").Wasm;
  export default wasm;
}

declare module "#parts" {
  /** What tells this build from others. */
  export const BUILD: string;
  export const FILES_OF_PART: Record<string, string[]>;
}

/** The text of perceptron-lab.js. */
declare module "#script" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** perceptron-lab.html before and after the text of its script. */
declare const PAGE_AROUND_SCRIPT: [string, string];

/** The function that is the whole of perceptron-lab.js. */
declare const perceptronLab: () => void;
