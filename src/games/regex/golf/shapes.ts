import { toJavaScript } from '../explain/syntax.ts';
import { type Part, type Pool, partOf, type WorkCounter, worthOf } from './cover.ts';
import { spellMembers, spellText } from './spelling.ts';

/** A line feed stands for `^` or `$`, as no line holds one. */
const EDGE = '\n';

function spellSlice(slice: string): string {
  const start = slice.startsWith(EDGE) ? '^' : '';
  const end = slice.endsWith(EDGE) ? '$' : '';
  return start + spellText(slice.replaceAll(EDGE, '')) + end;
}

/** The answer that needs no search: every line spelt out. */
export function wholeLines(match: readonly string[]): Part[] {
  return match.map((line, index) => partOf(`^${spellText(line)}$`, [index]));
}

function slicesOf(line: string, size: number): string[] {
  const edged = EDGE + line + EDGE;
  const slices: string[] = [];
  for (let at = 0; at + size <= edged.length; at++) {
    const slice = edged.slice(at, at + size);
    if (slice !== EDGE) slices.push(slice);
  }
  return slices;
}

/** Adds runs of plain text, ever longer, until each match line has one that no skip line holds. */
export function addLiterals(match: readonly string[], skip: readonly string[], pool: Pool, work: WorkCounter): void {
  const waiting = new Set(match.keys());
  for (let size = 1; size <= 4 || waiting.size > 0; size += Math.ceil(size / 6)) {
    const spoilt = new Set<string>();
    for (const line of skip) {
      for (const slice of slicesOf(line, size)) spoilt.add(slice);
      if (!work.spend(line.length * (10 + size))) return;
    }
    const holders = new Map<string, number[]>();
    for (const [index, line] of match.entries()) {
      if (size > line.length + 1) waiting.delete(index);
      for (const slice of slicesOf(line, size)) {
        if (spoilt.has(slice)) continue;
        waiting.delete(index);
        const lines = holders.get(slice);
        if (!lines) holders.set(slice, [index]);
        else if (lines.at(-1) !== index) lines.push(index);
      }
      if (!work.spend(line.length * (10 + size))) return;
    }
    for (const [slice, lines] of holders) {
      pool.add(spellSlice(slice), lines);
      if (!work.spend(30 + size)) return;
    }
  }
}

/** Stretches of text that need a group: repeats, mirrors, counts of one letter, and rhythms. */
const SHAPES = [
  ...['.', '\\v', '\\c'].flatMap((letter) =>
    ['\\1', '.\\1', '.*\\1', '.+\\1', '.*\\1.*\\1'].map((rest) => `(${letter})${rest}`),
  ),
  ...['..', '\\v\\c', '\\c\\v', '...'].map((unit) => `(${unit}).*\\1`),
  ...String.raw`(.)..\1 (.)\1\1 (.).\1.\1 (.)(.\1){3} (.)(.*\1){3} (..)\1 (.+)\1 (..+)\1+ (\d)\1 (\D).*\1`.split(' '),
  ...String.raw`(.)(.)\2\1 (.)(.).\2\1 (.)(.).?\2\1 (.)(.).*\2\1 (.)(.)(.).?\3\2\1`.split(' '),
  ...String.raw`(..)+ (...)+ (.\v)+ (\v.)+ (\c\v)+ (\v\c)+ (\c+\v)+`.split(' '),
];

/** A shape takes cubic time on a line, or worse. */
export const LONGEST_SHAPED_LINE = 100;
/** A shape that covers fewer lines is a fluke. */
const FEWEST_LINES = 3;

export function withoutGameEscapes(source: string): string {
  return source.replaceAll('\\v', '[aeiou]').replaceAll('\\c', '[^aeiou]');
}

export function shapesFor(gameEscapes: boolean): string[] {
  return gameEscapes ? SHAPES : SHAPES.map(withoutGameEscapes);
}

export const regexOf = (source: string): RegExp => new RegExp(toJavaScript(source));

/** The part that matches just the lines that `source` does not. */
export function negated(source: string): string {
  return source.startsWith('^') && !source.includes('|') ? `^(?!${source.slice(1)})` : `^(?!.*${source})`;
}

/** For each line, the range from its lowest character to its highest. */
function rangesOf(lines: readonly string[]): string[] {
  const ranges = lines.flatMap((line) => {
    const sorted = [...line].sort();
    return /^[0-9A-Za-z]+$/.test(line) ? `^[${spellText(sorted[0] ?? '')}-${sorted.at(-1)}]*$` : [];
  });
  return [...new Set(ranges)];
}

/** Adds shapes and ranges, plain and negated, that cover some of the match lines. Yields often, to be paused. */
export function* addShapes(
  match: readonly string[],
  skip: readonly string[],
  { pool, work, gameEscapes }: { pool: Pool; work: WorkCounter; gameEscapes: boolean },
): Generator<void> {
  const matches = (regex: RegExp, line: string): boolean => work.spend(line.length ** 2) && regex.test(line);
  const anchored = shapesFor(gameEscapes).flatMap((shape) => [shape, `^${shape}`, `${shape}$`, `^${shape}$`]);
  for (const source of [...rangesOf(match), ...anchored]) {
    const part = regexOf(source).test(skip[0] ?? '') ? negated(source) : source;
    const regex = regexOf(part);
    const lines = skip.some((line) => matches(regex, line))
      ? []
      : [...match.keys()].filter((index) => matches(regex, match[index] ?? ''));
    if (!work.spend(3000)) return;
    if (lines.length >= FEWEST_LINES && worthOf(lines, pool.prices) > part.length) pool.add(part, lines);
    yield;
  }
}

type Lines = readonly string[];

/** How far from either end of the lines a class or a choice is read off. */
const DEEPEST_COLUMN = 3;
const MOST_CHOICES = 3;
const LONGEST_CLASS = 16;
const SINGLE_ABSENTEES = 4;

const codesOf = (text: string): number[] => [...new Set(text.split(''))].map((unit) => unit.charCodeAt(0));

function commonestFirst(codes: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([code]) => code);
}

/** Sets of characters, spelt for brackets, that no `wanted` text has and that many of the others have. */
export function absentSets(wanted: Lines, others: Lines): string[] {
  const present = codesOf(wanted.join(''));
  const known = new Set(present);
  let left = others.map((text) => codesOf(text).filter((code) => !known.has(code)));
  const sets = commonestFirst(left.flat())
    .slice(0, SINGLE_ABSENTEES)
    .map((code) => [code]);
  for (let chosen: number[] = []; chosen.length < LONGEST_CLASS; ) {
    const [best] = commonestFirst(left.flat());
    if (best === undefined) break;
    chosen = [...chosen, best];
    sets.push(chosen);
    left = left.filter((codes) => !codes.includes(best));
  }
  return sets.map((codes) => spellMembers(codes, present));
}

/** Classes that take every character of the `wanted` texts, and keep out some of the others. */
function classesFor(wanted: Lines, others: Lines, gameEscapes: boolean): string[] {
  const text = wanted.join('');
  const present = codesOf(text);
  const absent = codesOf(others.join('')).filter((code) => !present.includes(code));
  const besides = (kind: string, members: RegExp): string =>
    kind + spellMembers(codesOf(text.replace(members, '')), absent);
  const insides = [
    spellMembers(present, absent),
    spellMembers(present, []),
    besides('\\d', /\d/g),
    ...(gameEscapes ? [besides('\\c', /[b-df-hj-np-tv-xz]/g), besides('\\v', /[aeiou]/g)] : []),
    ...absentSets(wanted, others).map((members) => `^${members}`),
  ];
  return insides.filter((inside) => inside !== '' && inside.length <= LONGEST_CLASS).map((inside) => `[${inside}]`);
}

/** Classes to repeat over the whole of each line, or all of it but one end. */
export function wholeLineClasses(match: Lines, skip: Lines, gameEscapes: boolean): string[] {
  const cuts: [number, number?][] = [[0], [1], [0, -1]];
  return cuts.flatMap((cut) => {
    const cutDown = (lines: Lines): string[] => lines.map((line) => line.slice(...cut));
    // A skip line that the end cut off would keep out needs no help from the class.
    const endOf = (line: string): string => line.slice(0, cut[0]) + line.slice(cut[1] ?? line.length);
    const ends = new Set(match.map(endOf));
    return classesFor(cutDown(match), cutDown(skip.filter((line) => ends.has(endOf(line)))), gameEscapes);
  });
}

function choiceOf(texts: Lines): string[] {
  const choices = [...new Set(texts)].sort();
  return choices.length > 1 && choices.length <= MOST_CHOICES ? [`(${choices.map(spellText).join('|')})`] : [];
}

/** Classes and choices read off the lines' first and last few characters, and those beside a separator. */
export function columnAtoms(match: Lines, skip: Lines, gameEscapes: boolean): string[] {
  const separators = [...new Set(match[0]?.match(/[^\p{L}\p{N}]/gu))].filter((mark) =>
    match.every((line) => line.includes(mark)),
  );
  const origins: ((line: string, depth: number, width: number) => string)[] = [
    (line, depth, width) => line.slice(depth, depth + width),
    (line, depth, width) => line.slice(-depth - width, -depth || undefined),
    ...separators.flatMap((mark) =>
      (['indexOf', 'lastIndexOf'] as const).map(
        (find) => (line: string, depth: number, width: number) =>
          line.slice(line[find](mark) + 1 + depth).slice(0, width),
      ),
    ),
  ];
  return origins.flatMap((read) =>
    Array.from({ length: DEEPEST_COLUMN }, (_, depth) => {
      const column = (lines: Lines, width: number): string[] => lines.map((line) => read(line, depth, width));
      const choices = depth === 0 ? [2, 3].flatMap((width) => choiceOf(column(match, width))) : [];
      return [...classesFor(column(match, 1), column(skip, 1), gameEscapes), ...choices];
    }).flat(),
  );
}
