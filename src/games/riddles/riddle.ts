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

/** Names a riddle in progress and results. It gives the answer away to no one. */
export function riddleId({ name, riddle }: Riddle): string {
  return fingerprint(`${name}\n${riddle}`);
}
