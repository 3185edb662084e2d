// What the shell stores: a result for each task or case, and the progress that is learnt from them.
import * as v from 'valibot';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { boundedCount } from '../../core/schemas.ts';
import type { PackLabel } from '../../core/study.ts';
import { packLabelSchema } from '../../core/study.ts';
import { LEVELS } from './choices.ts';

export const detailsSchema = v.object({
  title: v.string(),
  /** False if the answer was shown, or the case was lost. */
  solved: v.boolean(),
  commands: boundedCount,
  hints: boundedCount,
  /** Of a task: its id, its place in the course or pack, the lines that were meant as answers, and the last. */
  task: v.optional(v.string()),
  number: v.optional(boundedCount),
  attempts: v.optional(boundedCount),
  solution: v.optional(v.string()),
  chapter: v.optional(boundedCount),
  /** It is one of those that pass its chapter. */
  passes: v.optional(v.boolean()),
  pack: v.optional(v.object({ ...packLabelSchema.entries, size: boundedCount })),
  /** Of a case. */
  level: v.optional(boundedCount),
  par: v.optional(boundedCount),
});
export type ShellDetails = v.InferOutput<typeof detailsSchema>;

export const progressSchema = v.object({
  /** The fewest hints with which each task was solved, by `keyOf`. */
  solved: v.fallback(v.record(v.string(), v.number()), {}),
  /** The tasks whose answers were shown, and that no review has found the player to know since. */
  shown: v.fallback(v.array(v.string()), []),
  /** The task that was ended last. */
  latest: v.fallback(v.string(), ''),
  /** Of the next case. */
  level: v.fallback(v.picklist(LEVELS), 1),
  /** The terminal of free play, which is checked when it is opened. */
  freePlay: v.optional(v.unknown()),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export const shellProgress = (profile: Profile): Progress => progressOf(profile, 'shell', progressSchema);

/** A pack goes by its name, which an edit leaves alone. */
export const keyOf = (id: string, pack?: Pick<PackLabel, 'name'>): string => (pack ? `${pack.name}/${id}` : id);

export function learn(progress: Progress, { mode, details }: Result): Progress {
  if (!v.is(detailsSchema, details) || details.task === undefined) return progress;
  const key = keyOf(details.task, details.pack);
  const hints = Math.min(
    details.hints,
    Object.hasOwn(progress.solved, key) ? Number(progress.solved[key]) : details.hints,
  );
  // A review leaves the player's place in the course alone.
  const isReview = mode.startsWith('review');
  const latest = isReview ? progress.latest : key;
  const others = progress.shown.filter((each) => each !== key);
  if (!details.solved) return { ...progress, latest, shown: [...others, key] };
  return {
    ...progress,
    latest,
    shown: isReview ? others : progress.shown,
    solved: { ...progress.solved, [key]: hints },
  };
}
