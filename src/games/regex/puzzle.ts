import * as v from 'valibot';

export const puzzleTypes = ['search', 'full', 'select'] as const;
export type PuzzleType = (typeof puzzleTypes)[number];

/** `[start, end)`, counted as JavaScript counts a string's length. */
export type TextRange = [number, number];

export type WordSamples = { type: 'search' | 'full'; match: string[]; skip: string[] };
export type TextSamples = { type: 'select'; text: string; spans: TextRange[] };
export type Samples = WordSamples | TextSamples;

const position = v.pipe(v.number(), v.integer(), v.minValue(0));

export const spanSchema: v.GenericSchema<TextRange> = v.strictTuple([position, position]);

export const samplesSchema: v.GenericSchema<Samples> = v.variant('type', [
  v.object({
    type: v.picklist(['search', 'full']),
    match: v.array(v.string()),
    skip: v.array(v.string()),
  }),
  v.object({ type: v.literal('select'), text: v.string(), spans: v.array(spanSchema) }),
]);

/** The samples alone, without the answers that a lesson or a dealt puzzle holds beside them. */
export function samplesOf(puzzle: Samples): Samples {
  return v.parse(samplesSchema, puzzle);
}
