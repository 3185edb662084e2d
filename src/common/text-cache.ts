/** Several screens' worth, even with many terminals in one process. */
const CHARACTERS_KEPT = 200_000;
/** What an entry costs beyond its text, so that short texts cannot pile up. */
const CHARACTERS_PER_ENTRY = 40;

/** Remembers the results of a slow, pure function of a text, as each key draws the same texts again. */
export function cachedByText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  let kept = 0;
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    const result = compute(text);
    kept += text.length + CHARACTERS_PER_ENTRY;
    if (kept > CHARACTERS_KEPT) {
      results.clear();
      kept = 0;
    } else results.set(text, result);
    return result;
  };
}
