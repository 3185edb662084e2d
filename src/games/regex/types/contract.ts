import * as v from 'valibot';
import type { Random } from '../../../common/random.ts';
import { plainLines, truncate } from '../../../common/text.ts';
import type { Line } from '../../../ui/line.ts';
import type { Rect } from '../../../ui/pane.ts';
import { onOneLine } from './cells.ts';
import type { Finding, Judge, Tally } from './judging.ts';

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
  /** Hidden cases are checked less: they may be all matches or all skips, and a hidden text may have no match. */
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

/** A box that may have more lines than room. */
export interface Panel {
  rect: Rect;
  label: Line;
  lines: Line[];
}

export interface Drawing {
  panels: Panel[];
  /** The room left for the attempts, if any. */
  side?: Rect;
}

export interface Look {
  area: Rect;
  ascii: boolean;
  /** The texts of the samples that were hidden at first. */
  revealed: readonly string[];
}

/** What a generated puzzle holds beside its samples. `key` is the pattern that it was made from. */
export interface Generated {
  difficulty: number;
  key: string;
  par: string;
  /** In a type that has a replacement: the one that goes with both `key` and `par`. */
  replacement?: string;
  hint: string;
}

/** One sample that a pattern gets wrong. */
export interface Failure<Samples> {
  sample: Samples;
  /** A clause, such as `"rail" should match, but does not`. */
  reason: string;
  /** The same clause with positions, for a pack's author who gave wrong ones. */
  reasonForAuthor?: string;
}

/** All that the game knows of one type of puzzle. */
export interface PuzzleModule<Samples, Assessment extends Tally = Tally> extends Judge<Samples, Assessment> {
  schema: v.GenericSchema<Samples>;
  /** For the header line. */
  name: string;
  task: string;
  /** What its marks mean, for Help. */
  legend: string;
  hasReplacement?: boolean;
  /** The strings that a pattern is run on, in the order of its findings. */
  texts(samples: Samples): string[];
  /** How many rows the samples would like, in an area this wide. */
  rowsWanted(samples: Samples, area: Rect): number;
  /** `found` is absent until a pattern has run. */
  draw(samples: Samples, found: Finding[] | undefined, look: Look): Drawing;
  /** Labelled rows of plain text, for the command line. */
  print(samples: Samples): [label: string, text: string][];
  /** The same seed and dictionary give the same puzzle. */
  generate(difficulty: number, dictionary: readonly string[], random: Random): Samples & Generated;
  /** The fields of a pack that hold its samples. */
  packFields: readonly string[];
  read(reader: FieldReader): Samples;
  join(first: Samples, second: Samples): Samples;
  only(samples: Samples, keeps: (text: string) => boolean): Samples;
  firstFailure(samples: Samples, found: readonly Finding[]): Failure<Samples> | undefined;
  /** A line for a pattern that fails through a misunderstanding of the type. */
  advise?(samples: Samples, found: readonly Finding[]): string | undefined;
  /** Where a pack may leave out what is wanted, to be filled in from what par finds. */
  fromPar?: {
    isNeeded(samples: Samples): boolean;
    fill(samples: Samples, found: readonly Finding[]): Samples;
  };
}
