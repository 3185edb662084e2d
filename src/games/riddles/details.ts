import * as v from 'valibot';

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
    }),
  ),
  /** Played in a room, where the score is in points. */
  quiz: v.optional(v.boolean()),
  /** Absent for the built-in riddles, and where the pack is not known. */
  pack: v.optional(v.object({ name: v.string(), id: v.string() })),
});
export type RiddlesDetails = v.InferOutput<typeof detailsSchema>;
