import { type Cell, cellRows } from '../types/cells.ts';

/** A row holds no more UTF-16 units than this for each column, unless its text is mostly combining marks. */
const UNITS_PER_COLUMN = 4;
/** Going up inside a longer line than this, rows are laid out from here and not from the line's start. */
const FARTHEST_BACK = 2000;

export interface Row {
  start: number;
  end: number;
  /** With their places in the whole text. */
  cells: Cell[];
}

/** Lays out the rows from `top`, and reads no more of the text than they need. */
export function rowsFrom(text: string, top: number, width: number, count: number): Row[] {
  const rows: Row[] = [];
  for (let start = top; rows.length < count && start < text.length; ) {
    const piece = text.slice(start, start + width * UNITS_PER_COLUMN);
    const [first = []] = cellRows(piece.slice(0, piece.indexOf('\n') + 1 || undefined), width);
    const cells = first.map((cell) => ({ ...cell, start: cell.start + start, end: cell.end + start }));
    const end = cells.at(-1)?.end ?? text.length;
    rows.push({ start, end, cells });
    start = end;
  }
  return rows;
}

/** The start of the row that holds this position. */
export function rowStartAt(text: string, position: number, width: number): number {
  const farthest = Math.max(0, position - FARTHEST_BACK);
  let start = farthest + text.slice(farthest, position).lastIndexOf('\n') + 1;
  for (;;) {
    const [row] = rowsFrom(text, start, width, 1);
    if (!row || row.end > position) return start;
    start = row.end;
  }
}

/** The top after moving by so many rows, up if negative. The last row stays in sight. */
export function movedTop(text: string, top: number, by: number, width: number): number {
  if (by >= 0) return rowsFrom(text, top, width, by + 1).at(-1)?.start ?? top;
  let moved = top;
  for (let left = -by; left > 0 && moved > 0; left--) moved = rowStartAt(text, moved - 1, width);
  return moved;
}
