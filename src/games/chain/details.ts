import * as v from 'valibot';

export const detailsSchema = v.object({
  /** The whole chain, first word included. */
  words: v.array(v.string()),
  won: v.boolean(),
  drawn: v.boolean(),
  /** The game played this seat, so the result scores nothing and earns no stamp. */
  auto: v.boolean(),
  points: v.number(),
  /** This seat's own answers, without repeats or words that were allowed by agreement. */
  answers: v.number(),
  longest: v.string(),
  livesLost: v.number(),
  /** A word of this seat's left a computer with no answer. */
  cornered: v.boolean(),
  /** A built-in list's name, or `file`. */
  list: v.string(),
  letters: v.number(),
  level: v.string(),
  /** 100 when the computer played by level. */
  chance: v.number(),
  byLevel: v.optional(v.boolean()),
  hints: v.optional(v.number()),
  /** The kinds of the other seats. */
  rivals: v.array(v.string()),
});
export type ChainDetails = v.InferOutput<typeof detailsSchema>;

export function letterCount(word: string): number {
  return word.match(/\p{L}/gu)?.length ?? 0;
}
