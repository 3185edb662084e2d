import { bold, type Span } from '../../../../ui/line.ts';
import { columns, inner, type Rect } from '../../../../ui/pane.ts';
import {
  type Cell,
  cellRows,
  isHiddenSpace,
  joinSpans,
  type Style,
  spanOver,
  styledText,
  visibleSpace,
  withHiddenMark,
} from '../cells.ts';
import type { Drawing, Look } from '../contract.ts';
import type { Finding, TextRange } from '../judging.ts';
import { type Marking, markedTextsOf, markingOf, selectJudge, type TextSamples } from './judge.ts';

/** What the player's pattern took is inverse, and what is still wanted is underlined. */
function styleOf(cell: Cell, { hit, missed, extra }: Marking): Style | undefined {
  const underline = spanOver(missed, cell) !== undefined;
  if (spanOver(hit, cell)) return { tone: 'good', inverse: true };
  if (spanOver(extra, cell)) return { tone: 'bad', inverse: true, underline };
  return underline ? { tone: 'accent', bold: true, underline } : undefined;
}

/** Each match starts with its own mark, so that two side by side do not read as one. */
function markUnder(cell: Cell, { hit, missed, extra }: Marking): Span {
  const ruled = ([start]: TextRange, mark: string): string =>
    (start >= cell.start ? mark : '─').padEnd(cell.width, '─');
  const [right, wrong] = [spanOver(hit, cell), spanOver(extra, cell)];
  if (right) return bold(ruled(right, '✓'), 'good');
  if (wrong) return bold(ruled(wrong, '✗'), 'bad');
  return bold((spanOver(missed, cell) ? '^' : ' ').repeat(cell.width), 'accent');
}

/** The text, with a row of marks under each line. Where rows are scarce, those without a mark are left out. */
function textLines(
  text: string,
  marking: Marking,
  width: number,
  { ascii, roomy }: { ascii: boolean; roomy: boolean },
): Span[][] {
  return cellRows(text, width).flatMap((cells): Span[][] => {
    const [from, to] = [cells[0]?.start ?? 0, cells.at(-1)?.end ?? 0];
    const inRow = (spans: TextRange[]): TextRange[] => spans.filter(([start, end]) => start < to && from < end);
    const here = { hit: inRow(marking.hit), missed: inRow(marking.missed), extra: inRow(marking.extra) };
    const line = cells.map((cell): Span => {
      const style = styleOf(cell, here);
      if (cell.text === '\n') return { ...style, text: style ? '↵' : '' };
      return isHiddenSpace(text, cell) ? visibleSpace(style ?? {}, ascii) : styledText(cell.text, style);
    });
    const marked = Object.values(here).some((spans) => spans.length > 0);
    return marked || roomy ? [line, cells.map((cell) => markUnder(cell, here))].map(joinSpans) : [joinSpans(line)];
  });
}

/** The counts double as the key to the marks. */
function textLabel({ hit, missed, extra }: Marking, blank: boolean): string {
  if (blank) return `Text · ^ ${missed.length} to pick out`;
  return `✓ ${hit.length} hit · ^ ${missed.length} missed · ✗ ${extra.length} extra`;
}

const split = (area: Rect): readonly [Rect, Rect] => columns(area, ['rest', Math.floor(area.width * 0.3)]);

export function textRowsWanted(samples: TextSamples, area: Rect): number {
  const { width } = inner(split(area)[0]);
  return 2 * markedTextsOf(samples).flatMap(({ text }) => cellRows(text, width)).length;
}

export function drawText(samples: TextSamples, found: Finding[] | undefined, { area, ascii, revealed }: Look): Drawing {
  const [rect, side] = split(area);
  const { width, height } = inner(rect);
  const roomy = textRowsWanted(samples, area) <= height;
  const lines = markedTextsOf(samples).flatMap((marked, index) => {
    const [first = [], ...rest] = textLines(marked.text, markingOf(marked, found?.[index]), width, { ascii, roomy });
    return [revealed.includes(marked.text) ? withHiddenMark(first, width) : first, ...rest];
  });
  const label = textLabel(selectJudge.assess(samples, found ?? []), found === undefined);
  return { panels: [{ rect, label, lines }], side };
}
