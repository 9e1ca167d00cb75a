// JavaScript values as the JSON that the engine reads.

/** Keeps NaN and Infinity as text, so that the refusal names them, and makes typed arrays lists. */
function replacer(_key: string, value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return String(value);
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** Whether the replacer would change nothing. It makes writing a large table several times slower. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return typeof value !== "bigint";
  if (depth === 0 || ArrayBuffer.isView(value)) return false;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return items.every((item) => isPlain(item, depth - 1));
}

/** A string is taken to be JSON already. */
export function toJson(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value ?? null, isPlain(value, 8) ? undefined : replacer);
}
