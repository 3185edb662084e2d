import * as v from 'valibot';
import { plainLines, truncate } from '../../../common/text.ts';
import { onOneLine } from './cells.ts';

/** The most that a file may hold: lessons, words a side, pairs, groups, spans and hints; the rest are characters. */
export const LESSON_LIMITS = {
  lessons: 1000,
  words: 200,
  pairs: 200,
  groups: 20,
  spans: 500,
  hints: 5,
  hiddenSets: 20,
  name: 100,
  prose: 2000,
  par: 200,
  word: 200,
  text: 5000,
};

/** One lesson of a pack, or its hidden cases. Both methods throw where there is a fault. */
export interface FieldReader {
  /** Hidden cases may be all of one sort, and a hidden text need hold no match. */
  hidden: boolean;
  read<Output>(schema: v.GenericSchema<unknown, Output>): Output;
  refuse(cause: string): never;
}

export function limitedText(most: number): v.GenericSchema<string> {
  return v.pipe(v.string('must be text'), v.maxLength(most, `is longer than ${most} characters`));
}

export function tidyLines(text: string): string {
  return plainLines(text.replace(/\r\n?/g, '\n'));
}

/** A sample keeps its tabs, so that a pattern can find them. */
export function keepingTabs(tidy: (text: string) => string): (text: string) => string {
  return (text) => text.split('\t').map(tidy).join('\t');
}

export const tidySample = keepingTabs(tidyLines);

/** A sample of a line or a few. */
export const shortText = v.pipe(limitedText(LESSON_LIMITS.word), v.transform(tidySample));

/** `shape` shows how a pair is written. */
export function pairsField<Second>(
  second: v.GenericSchema<unknown, Second>,
  shape: string,
): v.GenericSchema<unknown, { pairs: [string, Second][] }> {
  const isPair = (value: unknown): boolean => Array.isArray(value) && value.length === 2;
  const pair = v.pipe(v.custom<unknown[]>(isPair, `must be ${shape}`), v.tuple([shortText, second]));
  return v.object({
    pairs: v.pipe(
      v.array(pair, `must be a list of ${shape} pairs`),
      v.nonEmpty('needs at least one pair'),
      v.maxLength(LESSON_LIMITS.pairs, `has more than ${LESSON_LIMITS.pairs} pairs`),
    ),
  });
}

/** For a message: on one line, and cut if it is long. */
export function quote(text: string): string {
  return `"${truncate(onOneLine(text.slice(0, LESSON_LIMITS.name)), 40)}"`;
}
