import * as v from 'valibot';
import { highest } from '../../../common/numbers.ts';
import { counted } from '../../../common/text.ts';
import { boundedList, boundedText } from '../../../core/schemas.ts';
import { bold, type Line, padLine, type Span, span } from '../../../ui/line.ts';
import { columns, inner, type Rect } from '../../../ui/pane.ts';
import { dealExtract, dealReplace } from '../generator/pair-puzzles.ts';
import {
  type Cell,
  cellRows,
  isHiddenSpace,
  joinSpans,
  type Style,
  sampleWidth,
  spanOver,
  styledText,
  visibleSpace,
  withHiddenMark,
} from './cells.ts';
import { type Drawing, LESSON_LIMITS, type Look, type PuzzleModule, pairsField, quote, shortText } from './contract.ts';
import {
  caughtIn,
  type ExtractSamples,
  extractJudge,
  type Finding,
  isRight,
  type ReplaceSamples,
  replaceJudge,
  type Tally,
} from './judging.ts';

interface Entry {
  text: string;
  styleOf(cell: Cell): Style;
}

/** A sample, what the player's pattern makes of it, and what is wanted. */
interface PairRow {
  given: Entry;
  yours: Entry;
  wanted: Entry;
  /** Absent until a pattern has run. */
  good?: boolean;
}

/** The texts of the first column and of the last. Widths come from these, so they stay put as the player types. */
type Fixed = readonly (readonly [given: string, wanted: string])[];

const MARK_WIDTH = 2;
const GAP = 2;
const NARROWEST_COLUMN = 12;
const SIDE_WIDTH = 24;

/** A line break is drawn as one character. */
const widthOf = (text: string): number => highest(text.replaceAll('\n', ' \n').split('\n').map(sampleWidth));
const widest = (texts: readonly string[]): number => Math.max(NARROWEST_COLUMN, highest(texts.map(widthOf)));

const heightOf = (text: string, width: number): number => cellRows(text, width).length;

/** The attempts get a pane only where the table can spare it. */
function measure(fixed: Fixed, area: Rect): { rect: Rect; side?: Rect; widths: [number, number, number] } {
  const [given, wanted] = [widest(fixed.map(([text]) => text)), widest(fixed.map(([, text]) => text))];
  const roomIn = (rect: Rect): number => inner(rect).width - MARK_WIDTH - 2 * GAP;
  const [narrow, side] = columns(area, ['rest', SIDE_WIDTH]);
  const fits = given + 2 * wanted <= roomIn(narrow);
  const rect = fits ? narrow : area;
  const room = roomIn(rect);
  const first = Math.min(given, Math.max(Math.floor(room / 3), room - 2 * wanted));
  const last = Math.min(wanted, (room - first) >> 1);
  const spare = Math.floor((room - first - 2 * last) / 3);
  return {
    rect,
    side: fits ? side : undefined,
    widths: [first + spare, last + spare, room - first - last - 2 * spare],
  };
}

function pairRowsWanted(fixed: Fixed, area: Rect): number {
  const [first, , last] = measure(fixed, area).widths;
  return fixed.reduce((total, [given, wanted]) => total + Math.max(heightOf(given, first), heightOf(wanted, last)), 0);
}

function entryLines({ text, styleOf }: Entry, width: number, ascii: boolean): Span[][] {
  const styled = (cell: Cell): Span => {
    if (cell.text === '\n') return { tone: 'dim', ...styleOf(cell), text: '↵' };
    return isHiddenSpace(text, cell) ? visibleSpace(styleOf(cell), ascii) : styledText(cell.text, styleOf(cell));
  };
  return cellRows(text, width).map((cells) => joinSpans(cells.map(styled)));
}

function drawPairs(headings: readonly [string, string, string], rows: readonly PairRow[], look: Look): Drawing {
  const { rect, side, widths } = measure(
    rows.map(({ given, wanted }) => [given.text, wanted.text]),
    look.area,
  );
  const lines = rows.flatMap(({ given, yours, wanted, good }): Line[] => {
    const parts = [given, yours, wanted].map((entry, at) => entryLines(entry, widths[at] ?? 0, look.ascii));
    const mark = good === undefined ? '  ' : good ? bold('✓ ', 'good') : bold('✗ ', 'bad');
    // A wrong result may be long, and gets one row more than the others at most.
    const height = Math.max(parts[0]?.length ?? 1, parts[2]?.length ?? 1, Math.min(2, parts[1]?.length ?? 1));
    return Array.from({ length: height }, (_, row) => {
      const [first = [], second = [], third = []] = parts.map((part) => part[row]);
      const line = [
        row === 0 ? mark : '  ',
        ...padLine(first, widths[0] + GAP),
        ...padLine(second, widths[1] + GAP),
        ...third,
      ];
      return row === 0 && look.revealed.includes(given.text) ? withHiddenMark(line, inner(rect).width) : line;
    });
  });
  const right = rows.filter(({ good }) => good).length;
  const yours = rows[0]?.good === undefined ? headings[1] : `${headings[1]} ${right}/${rows.length}`;
  const ruled = (text: string, width: number): Span[] => [
    { text },
    span(` ${'─'.repeat(Math.max(0, width - text.length - 2))} `, 'border'),
  ];
  const label = [
    ...ruled(headings[0], MARK_WIDTH + widths[0] + GAP - 1),
    ...ruled(yours, widths[1] + GAP),
    headings[2],
  ];
  return { panels: [{ rect, label, lines }], side };
}

const PLAIN = (): Style => ({});

function replaceRow([before, after]: ReplaceSamples['pairs'][number], finding: Finding | undefined): PairRow {
  const { ranges = [], output = '' } = finding ?? {};
  const good = finding && output === after;
  return {
    given: {
      text: before,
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
      pairs.map((pair, index) => replaceRow(pair, found?.[index])),
      look,
    ),
  print: ({ pairs }) =>
    pairs.map(([before, after], index) => [index === 0 ? 'Replace' : '', `${before}  ->  ${after}`]),
  generate: dealReplace,
  packFields: ['pairs'],
  read: ({ read }) => ({ type: 'replace', ...read(pairsField(shortText, '[before, after]')) }),
  join: (first, second) => ({ ...first, pairs: [...first.pairs, ...second.pairs] }),
  only: ({ type, pairs }, keeps) => ({ type, pairs: pairs.filter(([text]) => keeps(text)) }),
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
function extractRow(pair: Pair, finding: Finding | undefined): PairRow {
  const [line, wanted] = pair;
  const good = finding && isRight(pair, finding);
  const groups = finding?.groups?.filter((range) => range !== null) ?? [];
  const styleOf = (cell: Cell): Style => {
    if (spanOver(groups, cell)) return { tone: 'accent', inverse: true };
    return spanOver(finding?.ranges ?? [], cell) ? { tone: 'accent', underline: true } : {};
  };
  return {
    given: { text: line, styleOf },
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
      pairs.map((pair, index) => extractRow(pair, found?.[index])),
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
  only: ({ type, pairs }, keeps) => ({ type, pairs: pairs.filter(([text]) => keeps(text)) }),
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
