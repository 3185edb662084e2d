import * as v from 'valibot';
import { dealFromWords } from '../../generator/word-puzzles.ts';
import type { PuzzleModule } from '../contract.ts';
import type { TextRange } from '../judging.ts';
import { selectJudge, type TextAssessment, type TextSamples } from './judge.ts';
import { drawText, textRowsWanted } from './panels.ts';

const position = v.pipe(v.number(), v.integer(), v.minValue(0));

export const spanSchema: v.GenericSchema<TextRange> = v.strictTuple([position, position]);

export const select: PuzzleModule<TextSamples, TextAssessment> = {
  ...selectJudge,
  schema: v.object({ type: v.literal('select'), text: v.string(), spans: v.array(spanSchema) }),
  name: 'pick out the marked parts',
  task: 'Write a regex whose matches are exactly the parts of the text marked with ^: every one of them, and nothing else.',
  legend: 'Under the text, ^ marks a part that is still wanted, ✓ a match that is right, and ✗ one that is extra.',
  texts: ({ text }) => [text],
  rowsWanted: textRowsWanted,
  draw: drawText,
  print: ({ text, spans }) => [
    ['Text', text],
    ['Pick out', spans.map((span) => text.slice(...span)).join(' ')],
  ],
  generate: (difficulty, dictionary, random) => dealFromWords('select', difficulty, dictionary, random),
};
