/** Six digits of this base and an index fit exactly in one double. */
const BASE = 28;
const DIGITS = 6;
/** More than the words in the largest file that may be read. */
const INDEXES = 2 ** 24;
const BEFORE_A = 0x60;

/** A number that never falls as keys rise. It tells keys apart only by their first few letters from a to z. */
function rankOf(key: string): number {
  let rank = 0;
  let end = key.length;
  for (let at = 0; at < DIGITS; at++) {
    const digit = at < end ? Math.min(BASE - 1, Math.max(0, key.charCodeAt(at) - BEFORE_A)) : 0;
    if (digit === 0 || digit === BASE - 1) end = at;
    rank = rank * BASE + digit;
  }
  return rank;
}

/** The indexes of `keys` in sorted order, equal keys as they came. Numbers sort several times quicker than text. */
export function keyOrder(keys: readonly string[]): Uint32Array {
  const ranked = new Float64Array(keys.length);
  for (let index = 0; index < keys.length; index++) ranked[index] = rankOf(keys[index] as string) * INDEXES + index;
  ranked.sort();
  const byKey = (one: number, other: number): number => {
    const [first, second] = [keys[one] as string, keys[other] as string];
    return first === second ? one - other : first < second ? -1 : 1;
  };
  const order = new Uint32Array(keys.length);
  for (let start = 0, end = 0; start < keys.length; start = end) {
    const lowest = Math.floor((ranked[start] as number) / INDEXES) * INDEXES;
    for (; end < keys.length && (ranked[end] as number) < lowest + INDEXES; end++)
      order[end] = (ranked[end] as number) - lowest;
    if (end - start > 1) order.subarray(start, end).sort(byKey);
  }
  return order;
}
