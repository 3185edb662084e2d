import * as v from 'valibot';
import { boundedList, boundedText } from '../../../../common/bounded.ts';
import { dealFromLists } from '../../generator/list-puzzles.ts';
import type { Failure, PuzzleModule } from '../contract.ts';
import type { Finding, TextRange } from '../judging.ts';
import { quote } from '../pack-fields.ts';
import {
  type MarkedText,
  markedTextsOf,
  markingOf,
  selectJudge,
  type TextAssessment,
  type TextSamples,
} from './judge.ts';
import { readText, spanSchema } from './pack.ts';
import { drawText, textRowsWanted } from './panels.ts';

const markedText = v.object({ text: boundedText, spans: boundedList(spanSchema) });

function samplesFrom([first = { text: '', spans: [] }, ...moreTexts]: MarkedText[]): TextSamples {
  return { type: 'select', ...first, ...(moreTexts.length > 0 && { moreTexts }) };
}

function failureIn(marked: MarkedText, finding: Finding | undefined): Failure<TextSamples> | undefined {
  const { missed, extra } = markingOf(marked, finding);
  const [first] = [...missed, ...extra].sort(([a], [b]) => a - b);
  if (!first) return undefined;
  const [wanted, taken] = [missed, extra].map((ranges) =>
    ranges.find(([start, end]) => start < first[1] && first[0] < end),
  );
  const told = (name: (range: TextRange) => string): string => {
    if (wanted && taken) return `it takes ${name(taken)} where ${name(wanted)} is wanted`;
    return wanted ? `it misses ${name(wanted)}` : `it takes ${name(first)}, which is not wanted`;
  };
  const quoted = (range: TextRange): string => quote(marked.text.slice(...range));
  return {
    sample: samplesFrom([marked]),
    reason: told(quoted),
    reasonForAuthor: told((range) => `${quoted(range)} at [${range.join(', ')}]`),
  };
}

export const select: PuzzleModule<TextSamples, TextAssessment> = {
  ...selectJudge,
  schema: v.object({
    type: v.literal('select'),
    ...markedText.entries,
    moreTexts: v.optional(boundedList(markedText)),
  }),
  name: 'pick out the marked parts',
  task: 'Write a regex whose matches are exactly the parts of the text marked with ^: every one of them, and nothing else.',
  legend: 'Under the text, ^ marks a part that is still wanted, ✓ a match that is right, and ✗ one that is extra.',
  texts: (samples) => markedTextsOf(samples).map(({ text }) => text),
  rowsWanted: textRowsWanted,
  draw: drawText,
  print: ({ text, spans }) => [
    ['Text', text],
    ['Pick out', spans.map((span) => text.slice(...span)).join(' ')],
  ],
  generate: (difficulty, dictionary, random) => dealFromLists('select', difficulty, dictionary, random),
  packFields: ['text', 'spans'],
  read: readText,
  join: (first, second) => samplesFrom([...markedTextsOf(first), ...markedTextsOf(second)]),
  firstFailure: (samples, found) =>
    markedTextsOf(samples)
      .map((marked, index) => failureIn(marked, found[index]))
      .find(Boolean),
  advise(samples, found) {
    const firstGroups = found.map(({ groups = [] }) => ({ ranges: groups.filter((range) => range !== null) }));
    return selectJudge.assess(samples, firstGroups).solved
      ? 'Your group is right, but this type of puzzle wants the whole match.'
      : undefined;
  },
  fromPar: {
    isNeeded: (samples) => markedTextsOf(samples).some(({ spans }) => spans.length === 0),
    fill: (samples, found) =>
      samplesFrom(
        markedTextsOf(samples).map(({ text, spans }, index) => ({
          text,
          spans: spans.length > 0 ? spans : (found[index]?.ranges ?? []),
        })),
      ),
  },
};
