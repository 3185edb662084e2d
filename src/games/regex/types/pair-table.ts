import { highest } from '../../../common/numbers.ts';
import { cachedByText } from '../../../common/text.ts';
import { bold, type Line, padLine, type Span, span } from '../../../ui/line.ts';
import { columns, inner, type Rect } from '../../../ui/pane.ts';
import {
  type Cell,
  cellRows,
  isHiddenSpace,
  joinSpans,
  type Style,
  sampleWidth,
  stretchRows,
  styledText,
  visibleSpace,
  withHiddenMark,
} from './cells.ts';
import type { Drawing, Look } from './contract.ts';
import type { TextRange } from './judging.ts';

export interface Entry {
  text: string;
  /** Every range that `styleOf` tells from the rest. */
  ranges?: readonly TextRange[];
  styleOf(cell: Cell): Style;
}

/** A sample, what the player's pattern makes of it, and what is wanted. */
export interface PairRow {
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
const widthOf = cachedByText((text) => highest(text.replaceAll('\n', ' \n').split('\n').map(sampleWidth)));
const widest = (texts: readonly string[]): number => Math.max(NARROWEST_COLUMN, highest(texts.map(widthOf)));

const heightOf = (text: string, width: number): number =>
  sampleWidth(text) <= width && !text.includes('\n') ? 1 : cellRows(text, width).length;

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

export function pairRowsWanted(fixed: Fixed, area: Rect): number {
  const [first, , last] = measure(fixed, area).widths;
  return fixed.reduce((total, [given, wanted]) => total + Math.max(heightOf(given, first), heightOf(wanted, last)), 0);
}

function entryLines({ text, ranges = [], styleOf }: Entry, width: number, ascii: boolean): Span[][] {
  const styled = (cell: Cell): Span => {
    if (cell.text === '\n') return { tone: 'dim', ...styleOf(cell), text: '↵' };
    return isHiddenSpace(text, cell) ? visibleSpace(styleOf(cell), ascii) : styledText(cell.text, styleOf(cell));
  };
  return stretchRows(text, width, ranges).map((cells) => joinSpans(cells.map(styled)));
}

export function drawPairs(headings: readonly [string, string, string], rows: readonly PairRow[], look: Look): Drawing {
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
