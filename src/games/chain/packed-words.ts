const NEWLINE = 0x0a;
const ZERO = 0x30;
/** A call takes only so many arguments. */
const UNITS_PER_CALL = 8192;

/** Sorted words, one a line, each after a digit that counts the characters it shares with the word before. */
export function packWords(sorted: readonly string[]): string {
  // Built from code units, as a string for each word of a long list keeps the garbage collector busy.
  const units: number[] = [];
  let packed = '';
  let before = '';
  for (let index = 0; index < sorted.length; index++) {
    const word = sorted[index] as string;
    const most = Math.min(9, word.length, before.length);
    let shared = 0;
    // Stopping at a surrogate keeps each line valid Unicode.
    while (shared < most && word.charCodeAt(shared) === before.charCodeAt(shared) && word.charCodeAt(shared) < 0xd800)
      shared++;
    if (index > 0) units.push(NEWLINE);
    units.push(ZERO + shared);
    for (let at = shared; at < word.length; at++) units.push(word.charCodeAt(at));
    if (units.length >= UNITS_PER_CALL) packed += String.fromCharCode(...units.splice(0));
    before = word;
  }
  return packed + String.fromCharCode(...units);
}

export function unpackWords(packed: string): string[] {
  let word = '';
  return packed.split('\n').map((line) => {
    word = word.slice(0, Number(line[0])) + line.slice(1);
    return word;
  });
}
