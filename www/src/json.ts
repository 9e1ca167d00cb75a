// JavaScript values as the JSON that the engine reads.

/** Keeps NaN and Infinity as text, so that the refusal names them, and makes typed arrays lists. */
function replacer(_key: string, value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return String(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** A string is taken to be JSON already. */
export function toJson(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null, replacer);
}
