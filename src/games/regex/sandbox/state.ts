import { withCommas } from '../../../common/numbers.ts';
import { ask, type Effect, type Step, step, withEffects } from '../../../core/screen.ts';
import { type Editor, editorText } from '../../../ui/line-editor.ts';
import { body, inner, type Rect, rows, type Size } from '../../../ui/pane.ts';
import { type Answer, flagsWhere, isSameAnswer, readAnswer } from '../answer.ts';
import { ownEscapesNote } from '../explain/syntax.ts';
import { answerOf, type Boxes } from '../solving/state.ts';
import { type Cell, cellRows } from '../types/cells.ts';
import { SCAN, type Scan, type ScannedMatch, TEXT_LIMIT } from './scan.ts';

export interface Sandbox extends Boxes {
  text: string;
  /** Absent where the text is pasted or typed, and so can be changed. */
  fileName?: string;
  focus: 'text' | 'editor' | 'replacement';
  /** Where the first row in sight starts. */
  top: number;
  /** The selected match is the first visible one that starts here or later. */
  selectedFrom: number;
  /** The id of the latest request to the matcher. */
  asked: number;
  /** The last scan that finished. It stays lit while a later one runs, or cannot. */
  scan?: Scan;
  warning?: string;
  overlay?: 'reference' | 'explanation' | 'flags';
  /** How far an overlay is scrolled. */
  overlayTop: number;
}

export function showsReplacing({ focus, replacement }: Sandbox): boolean {
  return focus === 'replacement' || editorText(replacement) !== '';
}

export function focusedBox(sandbox: Sandbox): Editor | undefined {
  return sandbox.focus === 'text' ? undefined : sandbox[sandbox.focus];
}

export function areasOf(size: Size): Record<'text' | 'match' | 'upper' | 'input', Rect> {
  const [upper, input] = rows(body(size), ['rest', size.height < 30 ? 6 : 8]);
  const [text, match] = rows(upper, ['rest', size.height < 30 ? 4 : 5]);
  return { text, match, upper, input };
}

/** One column is kept free for the cursor. */
export function textSize(size: Size): Size {
  const { width, height } = inner(areasOf(size).text);
  return { width: width - 1, height };
}

export function rowsInSight({ text, top }: Sandbox, size: Size): Row[] {
  const { width, height } = textSize(size);
  return rowsFrom(text, top, width, height);
}

export function selectedMatch({ scan, selectedFrom }: Sandbox): ScannedMatch | undefined {
  return scan?.matches.find(({ range }) => range[0] >= selectedFrom) ?? scan?.matches[0];
}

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
function rowStartAt(text: string, position: number, width: number): number {
  const farthest = Math.max(0, position - FARTHEST_BACK);
  let start = farthest + text.slice(farthest, position).lastIndexOf('\n') + 1;
  for (;;) {
    const [row] = rowsFrom(text, start, width, 1);
    if (!row || row.end > position) return start;
    start = row.end;
  }
}

/** The scroll position after moving by so many rows, up if negative. The last row stays in sight. */
export function movedTop(text: string, top: number, by: number, width: number): number {
  if (by >= 0) return rowsFrom(text, top, width, by + 1).at(-1)?.start ?? top;
  let moved = top;
  for (let left = -by; left > 0 && moved > 0; left--) moved = rowStartAt(text, moved - 1, width);
  return moved;
}

/** A jump leaves this many rows above the match. */
const ROWS_OF_CONTEXT = 2;

export const TOO_MUCH_TEXT = `the sandbox takes ${withCommas(TEXT_LIMIT)} characters at most`;

/** A new id also drops the reply that is still on its way. */
function rescan(sandbox: Sandbox, size: Size): Step<Sandbox> {
  const asked = sandbox.asked + 1;
  const answer = answerOf(sandbox);
  if (answer.pattern === '') return step({ ...sandbox, asked, scan: undefined });
  const parsed = readAnswer(answer);
  if (!parsed.ok) return step({ ...sandbox, asked });
  const { text, top } = sandbox;
  const end = rowsInSight(sandbox, size).at(-1)?.end ?? top;
  // Only at the very end can an empty match at `end` be in sight.
  return step(
    { ...sandbox, asked },
    ask(SCAN, asked, { ...parsed.runnable, text, window: [top, end < text.length ? end - 1 : end] }),
  );
}

/** The pattern stands alone on its line, for copying. */
function farewell({ pattern, flags, replacement }: Answer): Effect {
  // m is on unasked in a text of lines, and changes only anchors.
  const needed = /[$^]/.test(pattern) ? flags : flags.replace('m', '');
  const lines = [
    pattern,
    needed && `Flags: ${needed}`,
    replacement && `Replacement: ${replacement}`,
    ownEscapesNote(pattern),
  ];
  return { type: 'farewell', text: pattern && lines.filter(Boolean).join('\n') };
}

export function editBoxes(sandbox: Sandbox, boxes: Partial<Boxes>, size: Size): Step<Sandbox> {
  const next = { ...sandbox, ...boxes };
  if (isSameAnswer(answerOf(next), answerOf(sandbox))) return step(next);
  return withEffects(rescan({ ...next, warning: undefined }, size), farewell(answerOf(next)));
}

export function scrollTo(sandbox: Sandbox, top: number, size: Size): Step<Sandbox> {
  return top === sandbox.top ? step(sandbox) : rescan({ ...sandbox, top, selectedFrom: top }, size);
}

/** The scroll position that puts the end of the text on the last row but one. */
export function lastTopOf(text: string, size: Size): number {
  const { width, height } = textSize(size);
  return movedTop(text, text.length, 1 - height, width);
}

/** In a text of lines, people expect ^ and $ to work on each, as in grep, so it switches m on. */
export const hasLines = (text: string): boolean => text.includes('\n');

/** Text is only added or removed at its end, which is kept in sight. */
export function editText(sandbox: Sandbox, text: string, size: Size): Step<Sandbox> {
  if (text.length > TEXT_LIMIT) return step(sandbox, { type: 'notice', text: `That is too much: ${TOO_MUCH_TEXT}.` });
  const gainsLines = hasLines(text) && !hasLines(sandbox.text);
  const flags = flagsWhere((flag) => sandbox.flags.includes(flag) || (flag === 'm' && gainsLines));
  return rescan({ ...sandbox, text, flags, top: lastTopOf(text, size), scan: undefined, warning: undefined }, size);
}

/** Selects the next match or the previous, and scrolls if it is out of sight. */
export function goToMatch(sandbox: Sandbox, by: -1 | 1, size: Size): Step<Sandbox> {
  const { scan, text } = sandbox;
  const selected = selectedMatch(sandbox);
  const inSight =
    selected && scan?.matches.find(({ number, range }) => number === selected.number + by && range[0] >= sandbox.top);
  if (inSight) return step({ ...sandbox, selectedFrom: inSight.range[0] });
  const cutOff = by < 0 && selected !== scan?.matches[0] ? scan?.matches[0]?.range[0] : undefined;
  const start = by > 0 ? scan?.after : (cutOff ?? scan?.before);
  if (start === undefined)
    return step(sandbox, { type: 'notice', text: `There is no ${by > 0 ? 'later' : 'earlier'} match.` });
  const { width } = textSize(size);
  const top = movedTop(text, rowStartAt(text, start, width), -ROWS_OF_CONTEXT, width);
  return rescan({ ...sandbox, top, selectedFrom: start }, size);
}
