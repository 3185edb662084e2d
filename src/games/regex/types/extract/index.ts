import * as v from 'valibot';
import { boundedList, boundedText } from '../../../../common/bounded.ts';
import { counted } from '../../../../common/text.ts';
import { dealExtract } from '../../generator/pair-puzzles.ts';
import { type Cell, type Style, spanOver } from '../cells.ts';
import type { PuzzleModule } from '../contract.ts';
import type { Finding, Tally } from '../judging.ts';
import { LESSON_LIMITS, pairsField, quote, shortText } from '../pack-fields.ts';
import { drawPairs, type PairRow, pairRowsWanted } from '../pair-table.ts';
import { caughtIn, type ExtractSamples, extractJudge, isRight } from './judge.ts';

type Pair = ExtractSamples['pairs'][number];

const groupsField = v.pipe(
  v.array(v.nullish(shortText, ''), 'must have a list of groups after its line'),
  v.maxLength(LESSON_LIMITS.groups, `has more than ${LESSON_LIMITS.groups} groups`),
);

function groupsText(groups: readonly string[] | undefined): string {
  if (!groups) return 'no match';
  return groups.length === 0 ? 'no groups' : groups.map((text) => `(${text})`).join(' ');
}

const wantedText = (groups: readonly string[]): string => groupsText(groups.length > 0 ? groups : undefined);

/** The match is underlined, and its groups are inverse. */
function rowOf(pair: Pair, finding: Finding | undefined): PairRow {
  const [line, wanted] = pair;
  const good = finding && isRight(pair, finding);
  const groups = finding?.groups?.filter((range) => range !== null) ?? [];
  const styleOf = (cell: Cell): Style => {
    if (spanOver(groups, cell)) return { tone: 'accent', inverse: true };
    return spanOver(finding?.ranges ?? [], cell) ? { tone: 'accent', underline: true } : {};
  };
  return {
    given: { text: line, ranges: [...groups, ...(finding?.ranges ?? [])], styleOf },
    yours: {
      text: finding ? groupsText(caughtIn(line, finding)) : '',
      styleOf: () => ({ tone: good ? 'good' : 'bad' }),
    },
    wanted: { text: wantedText(wanted), styleOf: () => (wanted.length > 0 ? {} : { tone: 'dim' }) },
    good,
  };
}

function reasonFor([line, wanted]: Pair, caught: string[] | undefined): string {
  if (!caught) return `${quote(line)} should match, but does not`;
  if (wanted.length === 0) return `${quote(line)} matches, but should not`;
  if (caught.length !== wanted.length)
    return `${quote(line)} gives ${counted(caught.length, 'group')}, not ${wanted.length}`;
  const at = caught.findIndex((text, index) => text !== wanted[index]);
  return `in ${quote(line)}, group ${at + 1} catches ${quote(caught[at] ?? '')}, not ${quote(wanted[at] ?? '')}`;
}

export const extract: PuzzleModule<ExtractSamples, Tally & { type: 'extract' }> = {
  ...extractJudge,
  schema: v.object({
    type: v.literal('extract'),
    pairs: boundedList(v.strictTuple([boundedText, boundedList(boundedText)])),
  }),
  name: 'catch the parts in groups',
  task: 'Write a regex whose groups, in round brackets, catch the parts under Wanted, in that order. Only the first match in a line counts.',
  legend: 'In a line, the match is underlined and its groups are lit. A ✓ means that the groups are the wanted ones.',
  texts: ({ pairs }) => pairs.map(([line]) => line),
  rowsWanted: ({ pairs }, area) =>
    pairRowsWanted(
      pairs.map(([line, groups]) => [line, wantedText(groups)]),
      area,
    ),
  draw: ({ pairs }, found, look) =>
    drawPairs(
      ['Line', 'Yours', 'Wanted'],
      pairs.map((pair, index) => rowOf(pair, found?.[index])),
      look,
    ),
  print: ({ pairs }) =>
    pairs.map(([line, groups], index) => [index === 0 ? 'Extract' : '', `${line}  ->  ${wantedText(groups)}`]),
  generate: dealExtract,
  packFields: ['pairs'],
  read({ read, refuse, hidden }) {
    const { pairs } = read(pairsField(groupsField, '[line, [group 1, group 2]]'));
    if (!hidden && pairs.every(([, groups]) => groups.length === 0))
      refuse('"pairs" needs a line with a group to catch');
    return { type: 'extract', pairs };
  },
  join: (first, second) => ({ ...first, pairs: [...first.pairs, ...second.pairs] }),
  firstFailure({ type, pairs }, found) {
    const index = pairs.findIndex((pair, at) => !isRight(pair, found[at]));
    const pair = pairs[index];
    return pair && { sample: { type, pairs: [pair] }, reason: reasonFor(pair, caughtIn(pair[0], found[index])) };
  },
  advise({ pairs }, found) {
    const wanted = pairs.find(([, groups]) => groups.length > 0)?.[1].length ?? 0;
    const have = found.find(({ groups }) => groups)?.groups?.length ?? wanted;
    if (have > wanted)
      return `You have ${have} groups, for ${counted(wanted, 'part')}. (?:...) groups without catching.`;
    return have === 0 ? 'Put round brackets about each part that is wanted.' : undefined;
  },
};
