import * as v from 'valibot';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { detailsSchema, isSolved, PACK_PREFIX, type PackLabel, type RegexDetails } from './details.ts';

export const FIRST_DIFFICULTY = 3;
export const HARDEST = 10;
export const difficultySchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HARDEST));

const lessonKeys = v.fallback(v.array(v.string()), []);

export const progressSchema = v.object({
  difficulty: v.fallback(difficultySchema, FIRST_DIFFICULTY),
  /** The type that New Game deals; with any other text, a mix. */
  type: v.fallback(v.string(), ''),
  /** One puzzle of this difficulty has been solved, but not cleanly. */
  halfway: v.fallback(v.boolean(), false),
  /** The shortest solution's length, by lesson. */
  best: v.fallback(v.record(v.string(), v.number()), {}),
  /** Lessons that were given up, and so have shown their par. */
  givenUp: lessonKeys,
  /** The tutorial's lessons that needed a hint or were given up, and have not been solved unaided since. Oldest first. */
  review: lessonKeys,
  lastLesson: v.fallback(v.string(), ''),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export function regexProgress(profile: Profile): Progress {
  return progressOf(profile, 'regex', progressSchema);
}

/** The mode of an ordinary generated puzzle. No other mode moves the difficulty. */
export function levelMode(difficulty: number): string {
  return `level ${difficulty}`;
}

/** `lesson` is as a result records it. Its pack may not be known. */
export function keyOf(lesson: string, pack: PackLabel | undefined): string {
  return pack ? `${PACK_PREFIX}${pack.id}:${lesson.slice(PACK_PREFIX.length)}` : lesson;
}

/** A best length whose pack is not known counts, until the lesson is solved in this pack. */
export function bestOf({ best }: Progress, lesson: string, pack?: PackLabel): number | undefined {
  return best[keyOf(lesson, pack)] ?? best[lesson];
}

/** The end of a lesson shows par, however it ended. */
export function hasSeenPar({ best, givenUp }: Progress, lesson: string, pack?: PackLabel): boolean {
  const key = keyOf(lesson, pack);
  return best[key] !== undefined || givenUp.includes(key);
}

/** Typing par again straight after reading it is no sign of having learnt it. */
function reviewAfter({ review, lastLesson }: Progress, key: string, details: RegexDetails): string[] {
  if (key.startsWith(PACK_PREFIX)) return review;
  const others = review.filter((each) => each !== key);
  if (details.hints > 0 || !isSolved(details)) return [...others, key];
  return details.review || lastLesson !== key ? others : review;
}

function afterLesson(progress: Progress, key: string, details: RegexDetails): Progress {
  const next = { ...progress, lastLesson: key, review: reviewAfter(progress, key, details) };
  if (!isSolved(details)) return { ...next, givenUp: [...new Set([...progress.givenUp, key])] };
  const shortest = Math.min(details.length, progress.best[key] ?? details.length);
  return { ...next, best: { ...progress.best, [key]: shortest } };
}

/** One clean solution raises the difficulty, and so do any two. */
function afterPuzzle(progress: Progress, difficulty: number, details: RegexDetails): Progress {
  if (!isSolved(details)) return progress;
  const clean = details.hints === 0 && details.length <= 2 * details.par;
  const rises = clean || (progress.halfway && progress.difficulty === difficulty);
  return { ...progress, difficulty: Math.min(HARDEST, difficulty + Number(rises)), halfway: !rises };
}

export function learn(progress: Progress, { mode, details }: Result): Progress {
  if (!v.is(detailsSchema, details)) return progress;
  const { lesson, pack, difficulty } = details;
  if (lesson !== undefined) return afterLesson(progress, keyOf(lesson, pack), details);
  const ordinary = v.is(difficultySchema, difficulty) && mode === levelMode(difficulty);
  return ordinary ? afterPuzzle(progress, difficulty, details) : progress;
}
