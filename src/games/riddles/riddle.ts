import * as v from 'valibot';
import { fingerprint } from '../../core/hash.ts';

export const riddleSchema = v.object({
  name: v.string(),
  riddle: v.string(),
  tip1: v.string(),
  tip2: v.string(),
  answer: v.string(),
  also: v.array(v.string()),
  close: v.array(v.string()),
});
export type Riddle = v.InferOutput<typeof riddleSchema>;

/** Identifies a riddle in progress and results. The answer cannot be worked out from it. */
export function riddleId({ name, riddle }: Riddle): string {
  return fingerprint(`${name}\n${riddle}`);
}
