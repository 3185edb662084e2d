import { displayWidth, graphemes, plainText } from '../../../common/text.ts';
import { type Line, lineWidth, type Span, span, spansOf } from '../../../ui/line.ts';
import type { TextRange } from './judging.ts';

/** One character of a sample, with its place in the text. */
export interface Cell {
  text: string;
  start: number;
  end: number;
  width: number;
}

export type Style = Omit<Span, 'text'>;

/** A tab is drawn as one character. */
export function sampleWidth(line: string): number {
  return displayWidth(line.replaceAll('\t', ' '));
}

/** A sample on one line, with marks for its line breaks and tabs. */
export function onOneLine(text: string): string {
  return plainText(text.replaceAll('\n', '↵').replaceAll('\t', '→'));
}

/** Lays a sample out in rows, breaking after a space where it can. Every character keeps a cell. */
export function cellRows(text: string, width: number): Cell[][] {
  const rows: Cell[][] = [];
  let row: Cell[] = [];
  let [start, used] = [0, 0];
  for (const grapheme of graphemes(text)) {
    const cell = { text: grapheme, start, end: start + grapheme.length, width: displayWidth(grapheme) || 1 };
    start = cell.end;
    if (used + cell.width > width) {
      const carried = row.splice(row.findLastIndex((earlier) => earlier.text === ' ') + 1 || row.length);
      rows.push(row);
      row = carried;
      used = carried.reduce((total, earlier) => total + earlier.width, 0);
    }
    row.push(cell);
    used += cell.width;
    if (grapheme === '\n') {
      rows.push(row);
      [row, used] = [[], 0];
    }
  }
  return row.length > 0 || rows.length === 0 ? [...rows, row] : rows;
}

export function spanOver(spans: readonly TextRange[], cell: Cell): TextRange | undefined {
  return spans.find(([start, end]) => start < cell.end && cell.start < end);
}

/** A space that a plain gap would hide: one at an end of its line, or beside another. */
export function isHiddenSpace(text: string, { start }: Cell): boolean {
  return text[start] === ' ' && /\s/.test((text[start - 1] ?? ' ') + (text[start + 1] ?? ' '));
}

/** In ASCII the dot would turn into a hyphen, which samples also hold, so an underline stands in for it. */
export function visibleSpace(style: Style, ascii: boolean): Span {
  return ascii ? { ...style, text: ' ', underline: true } : { tone: 'dim', ...style, text: '·' };
}

/** Marks a sample that was hidden at first, as fully as the room allows. */
export function withHiddenMark(line: Line, width: number): Line {
  const mark = [' (was hidden)', ' (new)'].find(({ length }) => lineWidth(line) + length <= width);
  return mark ? [...spansOf(line), span(mark, 'warn')] : line;
}

/** A tab is drawn as an arrow. */
export function styledText(text: string, style: Style = {}): Span {
  return text === '\t' ? { ...style, text: '→', tone: style.tone ?? 'dim' } : { ...style, text };
}

const isSameStyle = (one: Style, other: Style): boolean =>
  one.tone === other.tone &&
  one.bold === other.bold &&
  one.inverse === other.inverse &&
  one.underline === other.underline;

/** Joins neighbours of one style. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const each of spans) {
    const last = joined.at(-1);
    if (last && isSameStyle(last, each)) last.text += each.text;
    else joined.push({ ...each });
  }
  return joined;
}
