import { absentSets } from './classes.ts';
import { type Places, placesOf } from './corpus.ts';
import { kindsOf, type Lists } from './rule-steps.ts';
import { regexOf, shapesFor } from './shapes.ts';
import { spellText } from './spelling.ts';

/** A lookahead for the start of a line, which every match line passes. */
export interface Guard {
  source: string;
  /** The ends of the skip lines that pass it too. */
  passes: Places;
}

/** The stretches of one to three characters that are in at least two of the lines. */
function sharedSlices(lines: readonly string[]): string[] {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const line of lines) {
    const slices = [1, 2, 3].flatMap((size) => line.split('').map((_, at) => line.slice(at, at + size)));
    for (const slice of new Set(slices)) (seen.has(slice) ? shared : seen).add(slice);
  }
  return [...shared];
}

/** Yields after each candidate: the guard, if all the match lines agree on it. */
export function* findGuards(lists: Lists): Generator<Guard | undefined> {
  const { match, skip, corpus, gameEscapes, work } = lists;
  let end = 0;
  const ends = skip.map((line) => {
    end += line.length + 1;
    return end;
  });
  const unanimous = (slice: string): boolean => new Set(match.map((line) => line.includes(slice))).size === 1;
  const somewhere = [
    ...sharedSlices(skip).filter(unanimous).map(spellText),
    ...absentSets(match, skip).map((members) => `[${members}]`),
    ...kindsOf(lists).flatMap((kind) => [kind + kind, `${kind}{3}`]),
    ...shapesFor(gameEscapes),
  ];
  work.spend(60 * corpus.text.length);
  for (const inside of [`.{${match[0]?.length}}$`, ...somewhere.map((source) => `.*${source}`)]) {
    const source = `(?${regexOf(`^${inside}`).test(match[0] ?? '') ? '=' : '!'}${inside})`;
    const regex = regexOf(`^${source}`);
    work.spend(1000 + 4 * corpus.text.length);
    const passing = match.every((line) => regex.test(line))
      ? ends.filter((_, index) => regex.test(skip[index] ?? ''))
      : ends;
    yield passing.length < ends.length ? { source, passes: placesOf(corpus, passing) } : undefined;
  }
}
