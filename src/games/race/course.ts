import * as v from 'valibot';

export const LONGEST_PASSAGE = 5000;

/** What one race is run on. Plain data, so that a server can deal it. */
export const courseSchema = v.object({
  /** Such as `passage`, `time 30` or `words 25 +punct`. Bests are kept for each mode. */
  mode: v.string(),
  /** Only code has line ends and indentation. */
  text: v.pipe(v.string(), v.nonEmpty()),
  /** Ends the race by the clock. */
  seconds: v.optional(v.number()),
  /** The keys that a drill practises. */
  focus: v.optional(v.string()),
});
export type Course = v.InferOutput<typeof courseSchema>;

/** What must be typed, key by key: indentation is skipped. */
export function keysToType(text: string): string[] {
  return [...text.replace(/^ +/gm, '')];
}

export function isCode({ text }: Course): boolean {
  return text.includes('\n');
}
