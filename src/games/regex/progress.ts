import * as v from 'valibot';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { detailsSchema, isSolved, type RegexDetails } from './details.ts';

export const FIRST_DIFFICULTY = 3;
export const HARDEST = 10;
export const difficultySchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HARDEST));

export const progressSchema = v.object({
  difficulty: v.fallback(difficultySchema, FIRST_DIFFICULTY),
  /** One puzzle of this difficulty has been solved, but not cleanly. */
  halfway: v.fallback(v.boolean(), false),
  /** The shortest solution's length, by lesson. */
  best: v.fallback(v.record(v.string(), v.number()), {}),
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

function afterLesson(progress: Progress, lesson: string, details: RegexDetails): Progress {
  if (!isSolved(details)) return { ...progress, lastLesson: lesson };
  const shortest = Math.min(details.length, progress.best[lesson] ?? details.length);
  return { ...progress, lastLesson: lesson, best: { ...progress.best, [lesson]: shortest } };
}

/** One clean solution raises the difficulty, and so do any two. */
function afterPuzzle(progress: Progress, difficulty: number, details: RegexDetails): Progress {
  if (!isSolved(details)) return progress;
  const clean = !details.hinted && details.length <= 2 * details.par;
  const rises = clean || (progress.halfway && progress.difficulty === difficulty);
  return { ...progress, difficulty: Math.min(HARDEST, difficulty + Number(rises)), halfway: !rises };
}

export function learn(progress: Progress, { mode, details }: Result): Progress {
  if (!v.is(detailsSchema, details)) return progress;
  const { lesson, difficulty } = details;
  if (lesson !== undefined) return afterLesson(progress, lesson, details);
  const ordinary = v.is(difficultySchema, difficulty) && mode === levelMode(difficulty);
  return ordinary ? afterPuzzle(progress, difficulty, details) : progress;
}
