import { clockText, timeLeftText } from '../../common/dates.ts';
import { clamp } from '../../common/numbers.ts';
import { displayWidth, pad } from '../../common/text.ts';
import { bold, type Line, span, spread } from '../../ui/line.ts';
import { box, inner, type Rect, type TextPane } from '../../ui/pane.ts';
import { accuracyOf, liveWpm } from './figures.ts';
import { keyboardTrouble } from './keyboard-trouble.ts';
import { isStopped, type Run } from './rules.ts';

export interface Lane {
  name: string;
  kind: 'own' | 'rival' | 'ghost';
  /** From 0 at the start to 1 at the finish. */
  progress: number;
  /** At most 10 columns: "64 wpm". */
  note: string;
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
export function trackPane(lanes: readonly Lane[], rect: Rect, smokeFrame: number | undefined): TextPane {
  const { width, height } = inner(rect);
  const nameWidth = Math.min(16, Math.max(4, ...lanes.map(({ name }) => displayWidth(name)))) + 1;
  const lines = lanes.flatMap(({ name, kind, progress, note }): Line[] => {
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
      span('·'.repeat(room - behind), 'dim'),
      bold('|', 'title'),
      note.padStart(NOTE_WIDTH),
    ];
    return lanes.length * 2 <= height ? [smoke, track] : [track];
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
