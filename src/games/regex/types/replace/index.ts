import * as v from 'valibot';
import { boundedList, boundedText } from '../../../../common/bounded.ts';
import { dealReplace } from '../../generator/pair-puzzles.ts';
import { type Style, spanOver } from '../cells.ts';
import type { PuzzleModule } from '../contract.ts';
import type { Finding, Tally } from '../judging.ts';
import { pairsField, quote, shortText } from '../pack-fields.ts';
import { drawPairs, type PairRow, pairRowsWanted } from '../pair-table.ts';
import { type ReplaceSamples, replaceJudge } from './judge.ts';

const PLAIN = (): Style => ({});

function rowOf([before, after]: ReplaceSamples['pairs'][number], finding: Finding | undefined): PairRow {
  const { ranges = [], output = '' } = finding ?? {};
  const good = finding && output === after;
  return {
    given: {
      text: before,
      ranges,
      styleOf: (cell) => (spanOver(ranges, cell) ? { tone: 'accent', inverse: true } : {}),
    },
    yours: { text: output, styleOf: () => ({ tone: good ? 'good' : 'bad' }) },
    wanted: { text: after, styleOf: PLAIN },
    good,
  };
}

export const replace: PuzzleModule<ReplaceSamples, Tally & { type: 'replace' }> = {
  ...replaceJudge,
  schema: v.object({ type: v.literal('replace'), pairs: boundedList(v.strictTuple([boundedText, boundedText])) }),
  name: 'replace',
  task: 'Write a regex and a replacement that turn each line under Before into the one under Wanted. Every match is replaced. $1 stands for what group 1 caught, and $& for the whole match.',
  legend: 'A ✓ means that your result is the wanted one. Tab moves between the two boxes.',
  hasReplacement: true,
  texts: ({ pairs }) => pairs.map(([before]) => before),
  rowsWanted: ({ pairs }, area) => pairRowsWanted(pairs, area),
  draw: ({ pairs }, found, look) =>
    drawPairs(
      ['Before', 'Yours', 'Wanted'],
      pairs.map((pair, index) => rowOf(pair, found?.[index])),
      look,
    ),
  print: ({ pairs }) =>
    pairs.map(([before, after], index) => [index === 0 ? 'Replace' : '', `${before}  ->  ${after}`]),
  generate: dealReplace,
  packFields: ['pairs'],
  read: ({ read }) => ({ type: 'replace', ...read(pairsField(shortText, '[before, after]')) }),
  join: (first, second) => ({ ...first, pairs: [...first.pairs, ...second.pairs] }),
  firstFailure({ type, pairs }, found) {
    const index = pairs.findIndex(([, after], at) => found[at]?.output !== after);
    const pair = pairs[index];
    if (!pair) return undefined;
    const [before, after] = pair;
    const output = found[index]?.output ?? before;
    const got = output === before ? 'stays as it is' : `becomes ${quote(output)}`;
    const wanted = after === before ? 'stay as it is' : `become ${quote(after)}`;
    return { sample: { type, pairs: [pair] }, reason: `${quote(before)} ${got}, but should ${wanted}` };
  },
};
