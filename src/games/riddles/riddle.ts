import * as v from 'valibot';
import { fingerprint } from '../../common/text.ts';
import type { Library } from '../../core/library.ts';
import { boundedCount, boundedList, boundedText } from '../../core/schemas.ts';
import { KINDS, type Kind } from './choices.ts';

export const KIND_NAMES: Record<Kind, string> = {
  verse: 'verse',
  letters: 'letter play',
  hidden: 'hidden words',
  double: 'double meaning',
  logic: 'logic',
  lateral: 'lateral',
};

export const GRADES = [1, 2, 3] as const;
export type Grade = (typeof GRADES)[number];

export const riddleSchema = v.object({
  name: boundedText,
  riddle: boundedText,
  tip1: boundedText,
  tip2: boundedText,
  answer: boundedText,
  also: boundedList(boundedText),
  close: boundedList(boundedText),
  grade: v.optional(v.picklist(GRADES)),
  kind: v.optional(v.picklist(KINDS)),
  /** Riddles that are solved by the same trick share this, and are kept out of one game. */
  formula: v.optional(boundedText),
  /** One line on why the answer is right. It gives the answer away. */
  why: v.optional(boundedText),
  /** The answers to choose from, `answer` and `also` among them; or how many the riddle's own text lists. */
  choices: v.optional(v.union([boundedList(boundedText), v.pipe(boundedCount, v.minValue(2))])),
  /** The answer is compared as typed, with its case and signs. */
  exact: v.optional(v.boolean()),
});
export type Riddle = v.InferOutput<typeof riddleSchema>;

export const isTrueOrFalse = (choices: readonly string[]): boolean => choices.join() === 'True,False';

/** Identifies a riddle in progress and results. The answer cannot be worked out from it. */
export function riddleId({ name, riddle, choices }: Riddle): string {
  // "Which is a fish?" may be asked twice, with other choices.
  const listed = Array.isArray(choices) && !isTrueOrFalse(choices) ? choices.toSorted() : [];
  return fingerprint([name, riddle, ...listed].join('\n'));
}

/** Whether the name is only the riddle's first line or first words, as a made-up name is. */
export function nameRepeatsText({ name, riddle }: Pick<Riddle, 'name' | 'riddle'>): boolean {
  return name.endsWith('…') ? riddle.startsWith(name.slice(0, -1)) : riddle === name || riddle.startsWith(`${name}\n`);
}

const FILES = ['riddles', 'letters', 'hidden', 'double', 'logic', 'lateral'];

/** Tests hold these files complete and free of leaked answers, so they need none of the pack reader's work. */
function riddlesIn(file: string, library: Library): Riddle[] {
  return JSON.parse(library.asset(`riddles/${file}.json`));
}

export function builtInRiddles(library: Library): Riddle[] {
  return FILES.flatMap((file) => riddlesIn(file, library));
}
