import * as v from 'valibot';
import { line, lines, whole } from '../../../core/online/wire.ts';
import { ERROR_RULES } from '../choices.ts';

export const KEYS_PER_MESSAGE = 200;

/** `from` counts the keys sent before these, so that sending some twice is harmless. */
export const keysMove = { from: whole(0), keys: v.pipe(v.string(), v.maxLength(KEYS_PER_MESSAGE * 2)) };
export type RaceMove = { type: 'keys'; from: number; keys: string };

export const viewSchema = v.object({
  course: v.object({
    mode: line(60),
    text: v.pipe(lines(50_000), v.nonEmpty()),
    seconds: v.optional(whole(1, 600)),
    errors: v.optional(v.picklist(ERROR_RULES)),
  }),
  /** All that the server has had from this player. */
  keys: v.pipe(v.string(), v.maxLength(200_000)),
});
export type RaceView = v.InferOutput<typeof viewSchema>;
