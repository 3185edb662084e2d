import * as v from 'valibot';
import { line, lines, listOf, memberId, milliseconds, whole } from '../../../core/online/wire.ts';

export const GUESS_LENGTH = 80;

/** `riddle` is its number, so that a late guess cannot spend a try on the next one. */
export const guessMove = { riddle: whole(1), guess: line(GUESS_LENGTH) };
export type QuizMove = { type: 'guess'; riddle: number; guess: string };

export const viewSchema = v.object({
  number: whole(1),
  count: whole(1),
  name: line(200),
  riddle: lines(4000),
  /** From half time on. */
  tip: v.optional(line(400)),
  /** When the riddle closes, or once it has, when the next one opens. */
  endsAtMs: milliseconds,
  /** Only once the riddle has closed. */
  solution: v.optional(
    v.object({ answer: line(200), why: v.optional(line(400)), gains: listOf(v.tuple([memberId, whole(0)]), 1000) }),
  ),
  /** Absent for a watcher. */
  own: v.optional(
    v.object({ misses: listOf(line(GUESS_LENGTH), 20), triesLeft: whole(0), points: v.optional(whole(0)) }),
  ),
});
export type QuizView = v.InferOutput<typeof viewSchema>;
