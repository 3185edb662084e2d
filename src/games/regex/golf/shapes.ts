import { toJavaScript } from '../explain/syntax.ts';
import type { WorkCounter } from './budget.ts';
import { type Pool, worthOf } from './pool.ts';
import { spellText } from './spelling.ts';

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
