import * as v from 'valibot';

export const detailsSchema = v.object({
  riddles: v.array(
    v.object({
      name: v.string(),
      tries: v.number(),
      retries: v.number(),
      solved: v.boolean(),
      id: v.optional(v.string()),
    }),
  ),
});
export type RiddlesDetails = v.InferOutput<typeof detailsSchema>;
