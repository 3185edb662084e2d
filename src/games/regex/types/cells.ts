import { displayWidth, graphemes, isSimple, plainText } from '../../../common/text.ts';
import { type Line, lineWidth, type Span, span, spansOf } from '../../../ui/line.ts';
import type { TextRange } from './judging.ts';

/** One character of a sample, or a stretch of them that is styled alike, with its place in the text. */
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

/**
 * The same rows as `cellRows`, for a text whose style changes only at spaces and at the ends of `ranges`. What lies
 * between those is one cell where it can be, as every sample is styled anew at each key.
 */
export function stretchRows(text: string, width: number, ranges: readonly TextRange[]): Cell[][] {
  if (text.length > width || !isSimple(text)) return cellRows(text, width);
  const row: Cell[] = [];
  for (let start = 0; start < text.length; ) {
    const space = text.indexOf(' ', start);
    let end = space < 0 ? text.length : Math.max(space, start + 1);
    for (const [from, to] of ranges) {
      if (from > start) end = Math.min(end, from);
      else if (to > start) end = Math.min(end, to);
    }
    row.push({ text: text.slice(start, end), start, end, width: end - start });
    start = end;
  }
  return [row];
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

/** Names each field: this runs for every character at every key, and a spread is several times slower. */
export function styledText(text: string, { tone, bold, inverse, underline }: Style = {}): Span {
  if (text === '\t') return { text: '→', tone: tone ?? 'dim', bold, inverse, underline };
  return { text, tone, bold, inverse, underline };
}

const isSameStyle = (one: Style, other: Style): boolean =>
  one.tone === other.tone &&
  one.bold === other.bold &&
  one.inverse === other.inverse &&
  one.underline === other.underline;

/** Joins neighbours of one style, as every later step of painting costs by the span. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const each of spans) {
    const last = joined.at(-1);
    if (last && isSameStyle(last, each)) last.text += each.text;
    else joined.push(styledText(each.text, each));
  }
  return joined;
}
