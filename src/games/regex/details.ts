import * as v from 'valibot';

export const detailsSchema = v.object({
  /** Empty when the player gave up. */
  solution: v.string(),
  length: v.number(),
  par: v.number(),
  seconds: v.number(),
  keystrokes: v.number(),
  backspaces: v.number(),
  hinted: v.optional(v.boolean()),
  type: v.optional(v.string()),
  difficulty: v.optional(v.number()),
  /** What its progress is kept under. */
  lesson: v.optional(v.string()),
  title: v.optional(v.string()),
});
export type RegexDetails = v.InferOutput<typeof detailsSchema>;

/** Keeps the lessons of a pack apart from the tutorial's. */
export const PACK_PREFIX = 'pack:';

export function isSolved({ solution }: RegexDetails): boolean {
  return solution !== '';
}

/** Such as "2 over par". */
export function againstPar({ length, par }: Pick<RegexDetails, 'length' | 'par'>): string {
  return length === par ? 'on par' : `${Math.abs(length - par)} ${length < par ? 'under' : 'over'} par`;
}
