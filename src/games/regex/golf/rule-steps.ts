import { BITS, type Corpus, exactly, onceOrMore, type Places, placesOf, placesWhere, repeatedly } from './corpus.ts';
import { hashOf, type WorkCounter } from './cover.ts';
import { absentSets, columnAtoms, regexOf, shapesFor, wholeLineClasses, withoutGameEscapes } from './shapes.ts';
import { spellText } from './spelling.ts';

/** One thing that a rule can grow by. */
export interface RuleStep {
  source: string;
  /** The quantifiers in it. */
  repeats: number;
  advance(from: Places): Places;
}

export interface Lists {
  match: readonly string[];
  skip: readonly string[];
  corpus: Corpus;
  gameEscapes: boolean;
  work: WorkCounter;
}

/** Every stretch of a line is tried against a shape, so on longer lines only whole shapes are used. */
const LONGEST_SPANNED_LINE = 40;
const LARGEST_COUNT = 12;
const COMPILING_STEPS = 500;

function acceptedBy(atom: string, { corpus, work }: Lists): Places {
  const regex = regexOf(atom);
  const accepted = new Set([...new Set(corpus.text.split(''))].filter((unit) => unit !== '\n' && regex.test(unit)));
  work.spend(COMPILING_STEPS + 2 * corpus.text.length);
  return placesWhere(corpus, (at) => accepted.has(corpus.text.charAt(at)));
}

function atomStep(atom: string, quantifier: string, accepted: Places): RuleStep {
  const source = atom + quantifier;
  if (quantifier === '*') return { source, repeats: 1, advance: (from) => repeatedly(from, accepted) };
  if (quantifier === '+') return { source, repeats: 1, advance: (from) => onceOrMore(from, accepted) };
  const count = Number(quantifier.slice(1, -1) || 1);
  return { source, repeats: 0, advance: (from) => exactly(count, from, accepted) };
}

/** A step over anything that a regex can match, from a table of the stretches that it does. */
function spanStep(source: string, { corpus: { text }, corpus, work }: Lists): RuleStep {
  const [starts, whole] = [regexOf(`^(?:${source})`), regexOf(`^(?:${source})$`)];
  const spans: [start: number, ends: Places][] = [];
  for (let start = 1; start < text.length && work.spend(20); start++) {
    const rest = text.slice(start, text.indexOf('\n', start));
    if (!starts.test(rest)) continue;
    const ends: number[] = [];
    for (let length = 1; length <= rest.length; length++)
      if (whole.test(rest.slice(0, length))) ends.push(start + length);
    spans.push([start, placesOf(corpus, ends)]);
    work.spend(20 * rest.length);
  }
  const advance = (from: Places): Places => {
    const to = from.map(() => 0);
    for (const [start, ends] of spans) {
      const limb = (start / BITS) | 0;
      if (((from[limb] as number) & (1 << (start % BITS))) === 0) continue;
      for (let at = limb; at < Math.min(to.length, limb + 3); at++) (to[at] as number) |= ends[at] as number;
    }
    return to;
  };
  work.spend(2 * COMPILING_STEPS);
  return { source, repeats: source.match(/[*+]/g)?.length ?? 0, advance };
}

function counts(from: number, to: number): string[] {
  return Array.from({ length: to - from + 1 }, (_, offset) => `{${from + offset}}`);
}

function kindsOf({ corpus, gameEscapes }: Lists): string[] {
  const letters = ['\\v', '\\c'].map((kind) => (gameEscapes ? kind : withoutGameEscapes(kind)));
  return /[^a-z\n]/.test(corpus.text) ? [...letters, '\\d', '\\D', '\\w', '\\W'] : letters;
}

/** The steps that may be of use on these lists. */
export function* findSteps(lists: Lists): Generator<RuleStep> {
  const { match, skip, gameEscapes, work } = lists;
  const common = [...new Set(match[0]?.split(''))].filter((unit) => match.every((line) => line.includes(unit)));
  const columns = new Set(columnAtoms(match, skip, gameEscapes));
  work.spend(40 * lists.corpus.text.length);
  const families: [atoms: Iterable<string>, quantifiers: string[]][] = [
    [['.'], ['', '*', '+', ...counts(5, LARGEST_COUNT)]],
    [common.map(spellText), ['', '+']],
    [kindsOf(lists), ['', '*', '+', ...counts(2, 4)]],
    [[...columns].filter((atom) => atom.startsWith('[')), ['']],
    [new Set(wholeLineClasses(match, skip, gameEscapes)), ['*']],
  ];
  for (const [atoms, quantifiers] of families) {
    const seen = new Set<number>();
    for (const atom of [...atoms].sort((a, b) => a.length - b.length)) {
      const accepted = acceptedBy(atom, lists);
      if (seen.has(hashOf(accepted))) continue;
      seen.add(hashOf(accepted));
      for (const quantifier of quantifiers) yield atomStep(atom, quantifier, accepted);
    }
  }
  if ([...match, ...skip].some((line) => line.length > LONGEST_SPANNED_LINE)) return;
  for (const source of [...[...columns].filter((atom) => atom.startsWith('(')), ...shapesFor(gameEscapes)]) {
    const regex = regexOf(source);
    if (!work.spend(COMPILING_STEPS)) return;
    if (match.every((line) => regex.test(line))) yield spanStep(source, lists);
  }
}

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
