import { clockText, timeLeftText } from '../../common/dates.ts';
import { clamp } from '../../common/numbers.ts';
import { displayWidth, pad } from '../../common/text.ts';
import { bold, type Line, type Span, span, spread } from '../../ui/line.ts';
import { box, inner, type Rect, type TextPane } from '../../ui/pane.ts';
import { accuracyOf, liveWpm } from './figures.ts';
import { isGap, isStopped, type Run, wordEnd } from './rules.ts';
import { keyboardTrouble } from './typing.ts';

/** A row on screen: its indentation, and the part of the target that it shows. */
interface Row {
  indent: number;
  start: number;
  end: number;
}

const LINE_END = '↵';
const widthOf = (key: string): number => (key === '\n' ? 1 : displayWidth(key));

function rowsOf({ raceText, target }: Run, width: number): Row[] {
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

/** The target from `start` to `end`, all of which the player has passed. */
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

export interface Train {
  name: string;
  kind: 'own' | 'rival' | 'ghost';
  /** From 0 at the start to 1 at the finish. */
  progress: number;
  /** At most 10 columns: "64 wpm". */
  note: string;
  /** Shown on the track ahead of it. */
  manner?: string;
}

const TRAINS = { own: '[#]=[#]=[o>', rival: '[_]=[_]=[o>', ghost: '(:)-(:)-(o>' } as const;
const TONES = { own: 'key', rival: 'accent', ghost: 'dim' } as const;
const SMOKE_FRAMES = ['  . o O  ', ' . o  O  ', '.  o O o ', '  o  O . '];
const NOTE_WIDTH = 11;

/** A timed race has no end of text to reach, so its track, in characters, is a little longer than a good run. */
export function timedTrackLength(seconds: number, goodWpm: number): number {
  return (Math.max(80, goodWpm * 1.2) * 5 * seconds) / 60;
}

/** Each lane has a row for smoke too, where there is room. `smokeFrame` is absent when animation is off. */
export function trackPane(lanes: readonly Train[], rect: Rect, smokeFrame: number | undefined): TextPane {
  const { width, height } = inner(rect);
  const nameWidth = Math.min(16, Math.max(4, ...lanes.map(({ name }) => displayWidth(name)))) + 1;
  const lines = lanes.flatMap(({ name, kind, progress, note, manner }): Line[] => {
    const room = width - nameWidth - NOTE_WIDTH - 1 - TRAINS[kind].length;
    const behind = Math.round(clamp(progress, 0, 1) * room);
    const isMoving = smokeFrame !== undefined && kind !== 'ghost' && progress > 0 && progress < 1;
    const smoke = [
      ' '.repeat(nameWidth + behind + 2),
      span(isMoving ? (SMOKE_FRAMES[smokeFrame % SMOKE_FRAMES.length] ?? '') : '', 'dim'),
    ];
    const track = [
      span(`${pad(name, nameWidth - 1)} `, 'plain', { bold: kind === 'own' }),
      span('·'.repeat(behind), 'border'),
      bold(TRAINS[kind], TONES[kind]),
      span((manner ? ` ${manner} ` : '').padEnd(room - behind, '·'), 'dim'),
      bold('|', 'title'),
      note.padStart(NOTE_WIDTH),
    ];
    return lanes.length * 2 <= height || (kind === 'own' && lanes.length < height) ? [smoke, track] : [track];
  });
  return box(rect, 'Track', lines);
}

/** What was typed covers the text, so the character that was due is named. */
function dueText({ target, done }: Run): string {
  const due = target[done];
  return due === ' ' ? 'the space' : due === '\n' ? 'the line end' : `the "${due}"`;
}

/** The time left in a timed run, and the time taken in any other. */
export function runClockText({ raceText: { seconds } }: Run, elapsedMs: number): string {
  return seconds ? timeLeftText(seconds * 1000 - elapsedMs) : clockText(elapsedMs);
}

/** `elapsedMs` is negative during the countdown. */
export function statusPane(run: Run, elapsedMs: number, rect: Rect): TextPane {
  if (elapsedMs < 0) {
    const left = Math.ceil(-elapsedMs / 1000);
    const signal = left > 2 ? bold('(R)( )( )', 'bad') : bold('( )(Y)( )', 'warn');
    return box(rect, '', [[signal, '  ', bold(`Departing in ${left}`, 'title'), '. Fingers on the home row.']]);
  }
  const figures = [
    bold(`${Math.round(liveWpm(run, elapsedMs))} wpm`.padEnd(12), 'accent'),
    `${Math.floor(accuracyOf(run))}% accuracy`.padEnd(18),
    runClockText(run, elapsedMs),
  ];
  return box(rect, keyboardTrouble(run) ?? '', [spread(figures, advice(run), inner(rect).width)]);
}

function advice(run: Run): Line {
  if (isStopped(run)) return [bold(`✗ Type ${dueText(run)}`, 'bad')];
  if (run.wrong.length === 0) return run.keystrokes.length === 0 ? [bold('( )( )(G)  Go!', 'good')] : '';
  return [
    bold(run.raceText.errors === 'skip' ? '✗ Mend it, or Space moves on' : `✗ Delete back to ${dueText(run)}`, 'bad'),
  ];
}
