// JavaScript values as the JSON that the engine reads.

/** Keeps NaN and Infinity as text, so that the refusal names them, and makes typed arrays lists. */
function replacer(_key: string, value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return String(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** How NaN, Infinity and typed arrays come out without the replacer. */
const NEEDS_REPLACER = /null|\{"0":|\{\}/;

/** A string is taken to be JSON already. */
export function toJson(value: unknown): string {
  if (typeof value === "string") return value;
  try {
    // The replacer makes writing a large table several times slower.
    const json = JSON.stringify(value ?? null);
    if (!NEEDS_REPLACER.test(json)) return json;
  } catch {
    // It holds a bigint, or else is refused again below.
  }
  return JSON.stringify(value ?? null, replacer);
}
