/** Sorted words, one a line, each after a digit that counts the characters it shares with the word before. */
export function packWords(sorted: readonly string[]): string {
  return sorted
    .map((word, index) => {
      const before = sorted[index - 1] ?? '';
      let shared = 0;
      // Stopping at a surrogate keeps each line valid Unicode.
      while (shared < 9 && word.charCodeAt(shared) === before.charCodeAt(shared) && word.charCodeAt(shared) < 0xd800)
        shared++;
      return `${shared}${word.slice(shared)}`;
    })
    .join('\n');
}

export function unpackWords(packed: string): string[] {
  let word = '';
  return packed.split('\n').map((line) => {
    word = word.slice(0, Number(line[0])) + line.slice(1);
    return word;
  });
}
