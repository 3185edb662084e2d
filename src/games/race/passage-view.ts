import { clamp } from '../../common/numbers.ts';
import { displayWidth } from '../../common/text.ts';
import { type Line, type Span, span } from '../../ui/line.ts';
import { box, inner, type Rect, type TextPane } from '../../ui/pane.ts';
import { isGap, isStopped, type Run, wordEnd } from './rules.ts';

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
    const atGap = isGap(target[index]);
    if (used > room + Number(atGap)) return afterSpace || index;
    if (atGap) afterSpace = index + 1;
  }
  return lineEnd;
}

export function passageRows(run: Run, rect: Rect): number {
  return rowsOf(run, inner(rect).width).length;
}

const shown = (keys: readonly string[]): string => keys.join('').replaceAll('\n', LINE_END);
const rightSpan = (keys: readonly string[]): Span => span(shown(keys), 'good', { bold: true });
const wrongSpan = (keys: readonly string[]): Span => span(shown(keys), 'bad', { underline: true });

/** The target from `start` to `end`, all of which is behind the player. */
function passedSpans({ target, lost }: Run, start: number, end: number): Span[] {
  const spans: Span[] = [];
  let from = start;
  for (const word of lost) {
    // A word with extra characters has its mistake on the space after it.
    const [first, last] = [Math.max(from, word.firstMistake), Math.min(end, Math.max(word.end, word.firstMistake + 1))];
    if (first >= last) continue;
    spans.push(rightSpan(target.slice(from, first)), wrongSpan(target.slice(first, last)));
    from = last;
  }
  return [...spans, rightSpan(target.slice(from, end))];
}

/** What covers the target after `done`. Under `skip` it stops short of the next word. */
function overlayOf({ raceText, target, done, wrong, composing }: Run): readonly string[] {
  const typed = [...wrong, ...composing];
  return raceText.errors === 'skip' ? typed.slice(0, wordEnd(target, done) - done + 1) : typed;
}

function rowLine(run: Run, { indent, start, end }: Row, width: number, cursor: number | undefined): Line {
  const { target, done } = run;
  const overlay = overlayOf(run);
  const [doneEnd, overlayEnd] = [clamp(done, start, end), clamp(done + overlay.length, start, end)];
  const covered = target.slice(doneEnd, overlayEnd).map((due, offset) => {
    const key = overlay[doneEnd + offset - done] ?? due;
    // A key of another width would shift the rest of the row.
    return widthOf(key) === widthOf(due) ? key : due;
  });
  const isLast = end === target.length;
  const room = width - indent - displayWidth(shown(target.slice(start, end))) - 1;
  const overrun = isLast ? overlay.slice(target.length - done).slice(0, Math.max(0, room >> 1)) : [];
  const hasCursor = cursor !== undefined && cursor >= start && (cursor < end || isLast);
  const ahead = target.slice(overlayEnd, end);
  const [stop, rest] = hasCursor && isStopped(run) ? [ahead.slice(0, 1), ahead.slice(1)] : [[], ahead];
  return [
    ' '.repeat(indent),
    ...passedSpans(run, start, doneEnd),
    { ...wrongSpan([...covered, ...overrun]), ...(run.composing && { tone: 'warn' }) },
    { ...wrongSpan(stop), cursor: hasCursor },
    shown(rest),
  ];
}

/** The text, scrolled so that the cursor's row has one above it and the rest below. */
export function passagePane(run: Run, rect: Rect, label: Line, withCursor: boolean): TextPane {
  const { width, height } = inner(rect);
  const rows = rowsOf(run, width);
  const cursor = run.done + overlayOf(run).length;
  const current = rows.findLastIndex(({ start }) => start <= cursor);
  const margin = rows.length < height ? [''] : [];
  const top = clamp(current - 1, 0, Math.max(0, rows.length - height));
  const lines = rows.slice(top, top + height).map((row) => rowLine(run, row, width, withCursor ? cursor : undefined));
  return box(rect, label, [...margin, ...lines]);
}
