// What a player or a watcher is told about a quiz.
import * as v from 'valibot';
import { groupedBy } from '../../../common/lists.ts';
import { boundedList, line, lines, memberId, milliseconds, whole } from '../../../core/schemas.ts';
import { choicesOf, LONGEST_CHOICE, MOST_CHOICES, rightAnswers } from '../answers.ts';
import { normalised } from '../matching.ts';
import type { Riddle } from '../riddle.ts';

const answer = line(LONGEST_CHOICE);
export const choicesSchema = boundedList(answer, MOST_CHOICES);

const tallySchema = boundedList(v.object({ answer, count: whole(0), right: v.boolean() }), 20);
export type Tally = v.InferOutput<typeof tallySchema>;

export const viewSchema = v.object({
  number: whole(1),
  count: whole(1),
  name: line(200),
  riddle: lines(4000),
  choices: v.optional(choicesSchema),
  severalRight: v.optional(v.boolean()),
  exact: v.optional(v.boolean()),
  paced: v.optional(v.boolean()),
  /** From half time on. */
  tip: v.optional(line(400)),
  /** When the riddle closes, or once it has, when the next one opens. While the host holds that back, when it closed. */
  endsAtMs: milliseconds,
  /** Only once the riddle has closed. */
  solution: v.optional(
    v.object({
      answer,
      why: v.optional(line(400)),
      gains: boundedList(v.tuple([memberId, whole(0)]), 1000),
      tally: v.optional(tallySchema),
    }),
  ),
  /** Absent for a watcher. */
  own: v.optional(
    v.object({
      misses: boundedList(answer, 20),
      triesLeft: whole(0),
      points: v.optional(whole(0)),
      chosen: v.optional(answer),
    }),
  ),
});
export type QuizView = v.InferOutput<typeof viewSchema>;

const MOST_WRONG_SHOWN = 8;

/** How many gave each choice; or the right answer, and then the commonest wrong ones. */
export function tallyOf(riddle: Riddle, attempts: readonly { misses: readonly string[]; right?: string }[]): Tally {
  const rights = attempts.flatMap(({ right }) => right ?? []);
  // Sorted, so that their order does not tell whose they are.
  const misses = attempts.flatMap((attempt) => attempt.misses).sort();
  const choices = choicesOf(riddle);
  if (choices) {
    return choices.map((choice) => ({
      answer: choice,
      count: [...rights, ...misses].filter((given) => given === choice).length,
      right: rightAnswers(riddle).includes(choice),
    }));
  }
  const wrong = [...groupedBy(misses, riddle.exact ? String : normalised).values()]
    .map((alike) => ({ answer: alike[0] ?? '', count: alike.length, right: false }))
    .sort((one, other) => other.count - one.count);
  return [{ answer: riddle.answer, count: rights.length, right: true }, ...wrong.slice(0, MOST_WRONG_SHOWN)];
}
