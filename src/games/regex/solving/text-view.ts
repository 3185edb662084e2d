import { bold, type Line, type Span } from '../../../core/line.ts';
import type { Size } from '../../../core/pane.ts';
import type { TextRange } from '../puzzle.ts';
import { type Cell, cellRows, isHiddenSpace, type Style, spanOver, visibleSpace } from './cells.ts';

type Marking = Record<'hit' | 'missed' | 'extra', TextRange[]>;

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
export function textLines(text: string, marking: Marking, { width, height }: Size, ascii: boolean): Line[] {
  const rows = cellRows(text, width);
  return rows.flatMap((cells): Line[] => {
    const [from, to] = [cells[0]?.start ?? 0, cells.at(-1)?.end ?? 0];
    const inRow = (spans: TextRange[]): TextRange[] => spans.filter(([start, end]) => start < to && from < end);
    const here = { hit: inRow(marking.hit), missed: inRow(marking.missed), extra: inRow(marking.extra) };
    const line = cells.map((cell): Span => {
      const style = styleOf(cell, here);
      if (cell.text === '\n') return { ...style, text: style ? '↵' : '' };
      return isHiddenSpace(text, cell) ? visibleSpace(style ?? {}, ascii) : { ...style, text: cell.text };
    });
    const marked = Object.values(here).some((spans) => spans.length > 0);
    return marked || rows.length * 2 <= height ? [line, cells.map((cell) => markUnder(cell, here))] : [line];
  });
}

/** The counts double as the key to the marks. */
export function textLabel({ hit, missed, extra }: Marking, blank: boolean): string {
  if (blank) return `Text · ^ ${missed.length} to pick out`;
  return `✓ ${hit.length} hit · ^ ${missed.length} missed · ✗ ${extra.length} extra`;
}
