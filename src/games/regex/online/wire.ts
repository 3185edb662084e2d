import * as v from 'valibot';
import { line, lines, listOf, milliseconds, whole } from '../../../core/online/wire.ts';
import { PATTERN_LIMIT } from '../matching.ts';

const sampleWords = listOf(line(200), 200);

const wireSamples = v.variant('type', [
  v.object({ type: v.picklist(['search', 'full']), match: sampleWords, skip: sampleWords }),
  v.object({
    type: v.literal('select'),
    text: lines(5000),
    spans: listOf(v.strictTuple([whole(0, 5000), whole(0, 5000)]), 500),
  }),
  v.object({ type: v.literal('replace'), pairs: listOf(v.strictTuple([lines(200), lines(200)]), 200) }),
  v.object({ type: v.literal('extract'), pairs: listOf(v.strictTuple([lines(200), listOf(lines(200), 20)]), 200) }),
]);

export const puzzleSchema = v.object({
  title: line(100),
  description: lines(2000),
  samples: wireSamples,
  par: v.pipe(line(PATTERN_LIMIT), v.nonEmpty()),
});
export type DuelPuzzle = v.InferOutput<typeof puzzleSchema>;

export const patternMove = { pattern: line(PATTERN_LIMIT), final: v.boolean() };
export type RegexMove = { type: 'pattern'; pattern: string; final: boolean };

export const viewSchema = v.object({
  challenge: v.object({ samples: wireSamples, title: line(120), description: lines(2000), par: whole(1) }),
  /** This player's own latest. */
  pattern: line(PATTERN_LIMIT),
  endsAtMs: milliseconds,
});
export type RegexView = v.InferOutput<typeof viewSchema>;
