import * as v from 'valibot';
import { fingerprint } from '../../core/hash.ts';

export const KINDS = ['verse', 'letters', 'hidden', 'double', 'logic', 'lateral'] as const;
export type Kind = (typeof KINDS)[number];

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
  name: v.string(),
  riddle: v.string(),
  tip1: v.string(),
  tip2: v.string(),
  answer: v.string(),
  also: v.array(v.string()),
  close: v.array(v.string()),
  grade: v.optional(v.picklist(GRADES)),
  kind: v.optional(v.picklist(KINDS)),
  /** One line on why the answer is right. It gives the answer away. */
  why: v.optional(v.string()),
  /** How many answers the riddle's text offers to choose from. */
  choices: v.optional(v.pipe(v.number(), v.integer(), v.minValue(2))),
});
export type Riddle = v.InferOutput<typeof riddleSchema>;

/** Identifies a riddle in progress and results. The answer cannot be worked out from it. */
export function riddleId({ name, riddle }: Riddle): string {
  return fingerprint(`${name}\n${riddle}`);
}
