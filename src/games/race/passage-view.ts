import { type Line, type Span, span } from '../../core/line.ts';
import { clamp } from '../../core/numbers.ts';
import { box, inner, type Rect, type TextPane } from '../../core/pane.ts';
import { displayWidth } from '../../core/text.ts';
import type { Run } from './rules.ts';

/** A row on screen: its indentation, and the part of the target that it shows. */
interface Row {
  indent: number;
  start: number;
  end: number;
}

const LINE_END = '↵';
const widthOf = (key: string): number => (key === '\n' ? 1 : displayWidth(key));

/** Cached, because wrapping 5,000 characters at every key is slow enough to notice. */
const wrapped = new WeakMap<readonly string[], { width: number; rows: Row[] }>();

function rowsOf({ raceText, target }: Run, width: number): Row[] {
  const known = wrapped.get(target);
  if (known?.width === width) return known.rows;
  const rows: Row[] = [];
  let start = 0;
  for (const line of raceText.text.split('\n')) {
    const indent = Math.min(line.search(/\S|$/), width >> 1);
    const lineEnd = target.indexOf('\n', start) + 1 || target.length;
    while (start < lineEnd) {
      const end = rowEnd(target, start, lineEnd, width - indent - 1);
      rows.push({ indent, start, end });
      start = end;
    }
  }
  wrapped.set(target, { width, rows });
  return rows;
}

/** After the last space that fits, or inside a word that is longer than the row. */
function rowEnd(target: readonly string[], start: number, lineEnd: number, room: number): number {
  let afterSpace = 0;
  for (let [index, used] = [start, 0]; index < lineEnd; index++) {
    used += widthOf(target[index] ?? '');
    const isGap = target[index] === ' ' || target[index] === '\n';
    if (used > room + Number(isGap)) return afterSpace || index;
    if (isGap) afterSpace = index + 1;
  }
  return lineEnd;
}

function rowLine(
  { target, done, wrong }: Run,
  { indent, start, end }: Row,
  width: number,
  cursor: number | undefined,
): Line {
  const text = (keys: readonly string[]): string => keys.join('').replaceAll('\n', LINE_END);
  const [rightEnd, wrongEnd] = [clamp(done, start, end), clamp(done + wrong.length, start, end)];
  const mistyped = target.slice(rightEnd, wrongEnd).map((due, offset) => {
    const key = wrong[rightEnd + offset - done] ?? due;
    // A key of another width would shift the rest of the row.
    return widthOf(key) === widthOf(due) ? key : due;
  });
  const isLast = end === target.length;
  const room = width - indent - displayWidth(text(target.slice(start, end))) - 1;
  const overrun = isLast ? wrong.slice(target.length - done).slice(0, Math.max(0, room >> 1)) : [];
  const rest: Span = {
    text: text(target.slice(wrongEnd, end)),
    cursor: cursor !== undefined && cursor >= start && (cursor < end || isLast),
  };
  return [
    ' '.repeat(indent),
    span(text(target.slice(start, rightEnd)), 'good', { bold: true }),
    span(text([...mistyped, ...overrun]), 'bad', { underline: true }),
    rest,
  ];
}

/** The text, scrolled so that the cursor's row has one above it and the rest below. */
export function passagePane(run: Run, rect: Rect, label: Line, withCursor: boolean): TextPane {
  const { width, height } = inner(rect);
  const rows = rowsOf(run, width);
  const cursor = run.done + run.wrong.length;
  const current = rows.findLastIndex(({ start }) => start <= cursor);
  const margin = rows.length < height ? [''] : [];
  const top = clamp(current - 1, 0, Math.max(0, rows.length - height));
  const lines = rows.slice(top, top + height).map((row) => rowLine(run, row, width, withCursor ? cursor : undefined));
  return box(rect, label, [...margin, ...lines]);
}
