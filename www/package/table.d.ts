export interface TableOptions {
  /** A label that `TextDecoder` knows. A byte-order mark overrides it, and the default is UTF-8. */
  encoding?: string;
  separator?: "tab" | "semicolon" | "comma" | "any-comma" | "bar" | "spaces";
  /** Settles numbers such as `1,250`. */
  decimal?: "point" | "comma";
  header?: boolean;
}

export interface Table {
  columns: string[];
  /** Numbers as exact strings, and labels as they were written. */
  rows: string[][];
  /** The first cells of numeric columns that are no numbers, if there are any. */
  problems?: string[];
}
