import * as v from 'valibot';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { whole } from '../../core/schemas.ts';
import type { PackLabel } from '../../core/study.ts';
import { detailsSchema, isSolved, PACK_PREFIX, type RegexDetails } from './details.ts';
import { FIRST_DIFFICULTY } from './station.ts';

export const HARDEST = 10;
export const difficultySchema = whole(1, HARDEST);

export const progressSchema = v.object({
  difficulty: v.fallback(difficultySchema, FIRST_DIFFICULTY),
  /** The type that New Game deals; with any other text, a mix. */
  type: v.fallback(v.string(), ''),
  /** One puzzle of this difficulty has been solved, but not cleanly. */
  halfway: v.fallback(v.boolean(), false),
  /** The shortest solution's length, by lesson. */
  best: v.fallback(v.record(v.string(), v.number()), {}),
  /** Lessons that were given up, and so have shown their par. */
  givenUp: v.fallback(v.array(v.string()), []),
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

export function isBeginner(profile: Profile): boolean {
  return Object.keys(regexProgress(profile).best).length === 0;
}

/** A review leaves the player's place in the course alone. */
function afterLesson(progress: Progress, key: string, details: RegexDetails): Progress {
  const next = details.review ? progress : { ...progress, lastLesson: key };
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
