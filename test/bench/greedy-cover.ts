function partsOf(word: string): string[] {
  const whole = `^${word}$`;
  const parts = [whole];
  for (let start = 0; start < whole.length; start++) {
    let dotted = [''];
    for (const character of whole.slice(start, start + 4)) {
      const choices = '^$'.includes(character) ? [character] : [character, '.'];
      dotted = dotted.flatMap((part) => choices.map((choice) => part + choice));
      parts.push(...dotted);
    }
  }
  return parts;
}

/**
 * The yardstick for the golf solver: a greedy cover of plain words by parts of up to four characters,
 * with dots and anchors. It tries several ways of weighing words gained against length, and keeps the best.
 */
export function greedyCover(match: readonly string[], skip: readonly string[]): string {
  const parts = [...new Set(match.flatMap(partsOf))]
    .map((source) => ({ source, regex: new RegExp(source) }))
    .filter(({ regex }) => !skip.some((word) => regex.test(word)))
    .map(({ source, regex }) => ({ source, words: match.filter((word) => regex.test(word)) }));
  const coverBy = (score: (gained: number, length: number) => number): string => {
    const left = new Set(match);
    const chosen: string[] = [];
    while (left.size > 0) {
      const best = parts
        .map((part) => ({ ...part, gained: part.words.filter((word) => left.has(word)).length }))
        .filter(({ gained }) => gained > 0)
        .reduce((a, b) => (score(b.gained, b.source.length) > score(a.gained, a.source.length) ? b : a));
      chosen.push(best.source);
      for (const word of best.words) left.delete(word);
    }
    return chosen.join('|');
  };
  return [coverBy((gained, length) => 4 * gained - length), coverBy((gained, length) => gained / (length + 1))].reduce(
    (a, b) => (b.length < a.length ? b : a),
  );
}
