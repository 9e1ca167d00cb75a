// Rebuilds a value from the three lists that crates/web/src/tape.rs writes.

export type Tape = [kinds: Uint8Array, numbers: Float64Array, literals: string];

const [LITERAL, FLOAT, LIST, FLOATS] = [0, 1, 2, 3];

export function fromTape([kinds, numbers, json]: Tape): unknown {
  const literals = JSON.parse(json) as unknown[];
  let [nextKind, nextNumber, nextLiteral] = [0, 0, 0];

  function read(): unknown {
    const kind = kinds[nextKind++];
    if (kind === LITERAL) return literals[nextLiteral++];
    const number = numbers[nextNumber++];
    if (kind === FLOAT) return number;
    // Lists of floats are made apart from other lists, so that the engine keeps them unboxed.
    if (kind === FLOATS) {
      const floats = new Array<number>(number);
      for (let i = 0; i < number; i++) floats[i] = numbers[nextNumber + i];
      nextNumber += number;
      return floats;
    }
    if (kind === LIST) {
      const list = new Array<unknown>(number);
      for (let i = 0; i < number; i++) list[i] = read();
      return list;
    }
    const object: Record<string, unknown> = {};
    for (let i = 0; i < number; i++) object[read() as string] = read();
    return object;
  }
  return read();
}
