const NEWLINE = 0x0a;
const ZERO = 0x30;
/** A call takes only so many arguments. */
const UNITS_PER_CALL = 8192;

/** Sorted words, one a line, each after a digit that counts the characters it shares with the word before. */
export function packWords(sorted: readonly string[]): string {
  // Built from code units, as a string for each word of a long list keeps the garbage collector busy.
  const units = new Uint16Array(sorted.reduce((total, word) => total + word.length + 2, 0));
  let length = 0;
  let before = '';
  for (const word of sorted) {
    const most = Math.min(9, word.length, before.length);
    let shared = 0;
    // Stopping at a surrogate keeps each line valid Unicode.
    while (shared < most && word.charCodeAt(shared) === before.charCodeAt(shared) && word.charCodeAt(shared) < 0xd800)
      shared++;
    if (length > 0) units[length++] = NEWLINE;
    units[length++] = ZERO + shared;
    for (let at = shared; at < word.length; at++) units[length++] = word.charCodeAt(at);
    before = word;
  }
  let packed = '';
  for (let at = 0; at < length; at += UNITS_PER_CALL)
    packed += Reflect.apply(String.fromCharCode, undefined, units.subarray(at, Math.min(length, at + UNITS_PER_CALL)));
  return packed;
}

export function unpackWords(packed: string): string[] {
  let word = '';
  return packed.split('\n').map((line) => {
    word = word.slice(0, Number(line[0])) + line.slice(1);
    return word;
  });
}
