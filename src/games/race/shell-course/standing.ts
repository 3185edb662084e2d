import * as v from 'valibot';
import { boundedCount, boundedList, boundedMs, boundedText, whole } from '../../../core/schemas.ts';
import { SHELL_CHAPTERS } from '../choices.ts';
import { detailsSchema } from '../figures.ts';

const chapterNumber = v.pipe(whole(0, 99), v.minValue(1));

/** Counts of a chapter's commands. */
const recallSchema = v.object({
  asked: boundedCount,
  /** Answered without being shown. */
  recalled: boundedCount,
  /** Answered without a hint either. */
  unaided: boundedCount,
});
export type Recall = v.InferOutput<typeof recallSchema>;

export const shellDetailsSchema = v.object({
  ...detailsSchema.entries,
  shell: v.object({
    chapter: chapterNumber,
    /** Such as "Shell 2: Reading files". */
    title: v.string(),
    passed: v.boolean(),
    ...recallSchema.entries,
    /** Answers entered, right or wrong. */
    tries: boundedCount,
    hints: boundedCount,
    /** The commands that needed a hint or were shown. */
    helped: v.array(v.string()),
  }),
});
export type ShellDetails = v.InferOutput<typeof shellDetailsSchema>;

export const passMark = (asked: number): number => Math.ceil((asked * 7) / 10);
export const isPass = ({ asked, recalled }: Recall): boolean => recalled >= passMark(asked);

/** The best recall of each chapter, by its number. */
export const shellBestsSchema = v.record(v.string(), recallSchema);
export type ShellBests = v.InferOutput<typeof shellBestsSchema>;

export function shellBestsAfter(bests: ShellBests, details: object): ShellBests {
  if (!v.is(shellDetailsSchema, details)) return bests;
  const { chapter, asked, recalled, unaided } = details.shell;
  const best = bests[chapter];
  const isBetter = !best || (recalled - best.recalled || unaided - best.unaided) > 0;
  return isBetter ? { ...bests, [chapter]: { asked, recalled, unaided } } : bests;
}

const answerSchema = v.object({ tries: boundedCount, hints: boundedCount, shown: v.boolean() });
export type Answer = v.InferOutput<typeof answerSchema>;

/** Where the player stopped in a chapter. */
export const placeSchema = v.object({
  chapter: chapterNumber,
  /** Of the chapter's commands. If they have changed, the chapter starts again. */
  fingerprint: boundedText,
  /** Each key typed so far, and its time. */
  keys: boundedList(v.tuple([boundedText, boundedMs])),
  answers: boundedList(answerSchema),
  /** The question that is open, once the recall has begun. */
  question: v.optional(answerSchema),
});
export type Place = v.InferOutput<typeof placeSchema>;

/** The chapter last left unfinished, or else the next that is not passed. */
export function dueChapter(bests: ShellBests, places: readonly Place[]): number {
  const numbers = Array.from({ length: SHELL_CHAPTERS }, (_, index) => index + 1);
  const hasPassed = (number: number): boolean => bests[number] !== undefined && isPass(bests[number]);
  const furthest = numbers.findLast(hasPassed) ?? 0;
  const left = places.findLast(({ chapter }) => chapter <= SHELL_CHAPTERS)?.chapter;
  return left ?? numbers[furthest] ?? numbers.find((number) => !hasPassed(number)) ?? 1;
}
