import * as v from 'valibot';

/** A key, how often it was hit and missed, and its mean time in milliseconds (0 if never timed). */
export const keyTallySchema = v.tuple([v.string(), v.number(), v.number(), v.number()]);
export type KeyTally = v.InferOutput<typeof keyTallySchema>;

export const detailsSchema = v.object({
  wpm: v.number(),
  rawWpm: v.number(),
  accuracy: v.number(),
  consistency: v.number(),
  seconds: v.number(),
  characters: v.number(),
  mistakes: v.number(),
  keys: v.array(keyTallySchema),
  /** The fingerprint of the player's own file. */
  file: v.optional(v.string()),
});
export type RaceDetails = v.InferOutput<typeof detailsSchema>;

/** Races share a best and a trend if they have the same mode and, on a player's own text, the same file. */
export function seriesOf(mode: string, file: string | undefined): string {
  return file === undefined ? mode : `${mode} ${file}`;
}
