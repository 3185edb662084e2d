import * as v from 'valibot';
import type { Result } from '../../core/result.ts';
import { KINDS, MODES } from './choices.ts';
import { GRADES } from './riddle.ts';

/** What a result stores about one game. */
export const detailsSchema = v.object({
  riddles: v.array(
    v.object({
      name: v.string(),
      tries: v.number(),
      retries: v.number(),
      solved: v.boolean(),
      id: v.optional(v.string()),
      /** How many tips were shown. */
      tips: v.number(),
      points: v.optional(v.number()),
      /** It came after the first five, to a player who stayed aboard. */
      extra: v.optional(v.boolean()),
    }),
  ),
  points: v.number(),
  /** Played in a room, where the score is in points too. */
  quiz: v.optional(v.boolean()),
  /** Absent for the built-in riddles, and where the pack is not known. */
  pack: v.optional(v.object({ name: v.string(), id: v.string() })),
});
export type RiddlesDetails = v.InferOutput<typeof detailsSchema>;

/** What a profile stores about Riddles. */
export const progressSchema = v.object({
  mode: v.fallback(v.picklist(MODES), 'recommended'),
  /** The lobby's choices, which apply to the built-in riddles. */
  grade: v.fallback(v.optional(v.picklist(GRADES)), undefined),
  kind: v.fallback(v.optional(v.picklist(KINDS)), undefined),
  /** By riddle id: how often it was played, and whether it was ever solved. */
  met: v.fallback(v.record(v.string(), v.tuple([v.number(), v.boolean()])), {}),
  /** By occasion: how many remarks the guard has made, so that he takes them in turn. */
  remarks: v.fallback(v.record(v.string(), v.number()), {}),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export function learn(progress: Progress, { details }: Result): Progress {
  if (!v.is(detailsSchema, details)) return progress;
  const met = { ...progress.met };
  for (const { id, solved, tries } of details.riddles) {
    // A game that was ended early lists riddles that the player never tried.
    if (!id || tries === 0) continue;
    const [times, solvedBefore] = met[id] ?? [0, false];
    met[id] = [times + 1, solved || solvedBefore];
  }
  return { ...progress, met };
}
