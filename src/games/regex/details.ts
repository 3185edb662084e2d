import * as v from 'valibot';

const packSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** Of its lessons, so that a copy under another file name is known for the same pack. */
  digest: v.optional(v.string()),
});
export type PackLabel = v.InferOutput<typeof packSchema>;

export const detailsSchema = v.object({
  /** Empty when the player gave up. */
  solution: v.string(),
  replacement: v.optional(v.string()),
  flags: v.optional(v.string()),
  /** Of the pattern and the replacement together. */
  length: v.number(),
  par: v.number(),
  seconds: v.number(),
  keystrokes: v.number(),
  backspaces: v.number(),
  hinted: v.optional(v.boolean()),
  /** Absent from older results, where `hinted` means one. */
  hints: v.optional(v.number()),
  /** The lesson had been ended before, which shows its par. */
  parSeen: v.optional(v.boolean()),
  /** It was dealt by Review. */
  review: v.optional(v.boolean()),
  type: v.optional(v.string()),
  difficulty: v.optional(v.number()),
  /** Its id, after `PACK_PREFIX` if it is from a pack. */
  lesson: v.optional(v.string()),
  title: v.optional(v.string()),
  pack: v.optional(packSchema),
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

export function hintsOf({ hinted, hints }: Pick<RegexDetails, 'hinted' | 'hints'>): number {
  return hints ?? Number(hinted ?? false);
}
