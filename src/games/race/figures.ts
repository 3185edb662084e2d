import { mean, roundTo } from '../../common/numbers.ts';
import type { Outcome } from '../../core/result.ts';
import type { RaceDetails } from './details.ts';
import { keyTallies, storedTallies } from './key-stats.ts';
import { correctCharacters, type Keystroke, type Run, standingCharacters } from './rules.ts';

const FASTEST_WPM = 350;

function wordsPerMinute(characters: number, ms: number): number {
  return characters / 5 / (Math.max(1, ms) / 60_000);
}

const characterKeys = ({ keystrokes }: Run): Keystroke[] => keystrokes.filter(({ mark }) => mark);

export function accuracyOf(run: Run): number {
  const typed = characterKeys(run);
  return typed.length === 0 ? 100 : (100 * typed.filter(({ mark }) => mark === 'right').length) / typed.length;
}

/** Never over less than a second, so that two quick keys at the start make no spike. */
export function liveWpm(run: Run, elapsedMs: number): number {
  return wordsPerMinute(correctCharacters(run), Math.max(1000, elapsedMs));
}

const secondOf = (ms: number): number => Math.max(0, Math.ceil(ms / 1000) - 1);

/** The second, counted from 0, in which each mistake was made. */
export function mistakeSeconds({ keystrokes }: Run): number[] {
  return keystrokes.filter(({ mark }) => mark === 'missed').map(({ at }) => secondOf(at));
}

/** Raw speed in each second. A last part of under half a second is too short to measure, and is left out. */
export function speedBySecond(run: Run, ms: number): number[] {
  const counts = Array<number>(Math.max(1, Math.round(ms / 1000))).fill(0);
  for (const { at } of characterKeys(run)) {
    const second = secondOf(at);
    if (second < counts.length) counts[second] = (counts[second] ?? 0) + 1;
  }
  return counts.map((count, second) => wordsPerMinute(count, Math.min(1000, ms - second * 1000)));
}

export function consistencyOf(speeds: readonly number[]): number {
  const average = mean(speeds);
  if (average === 0) return 0;
  const c = Math.sqrt(mean(speeds.map((speed) => (speed - average) ** 2))) / average;
  return 100 * (1 - Math.tanh(c + c ** 3 / 3 + c ** 5 / 5));
}

export function outcomeOf(run: Run, ms: number): Outcome<RaceDetails> {
  const typed = characterKeys(run);
  const { mode, errors, file } = run.raceText;
  const details: RaceDetails = {
    wpm: roundTo(wordsPerMinute(correctCharacters(run), ms), 1),
    rawWpm: roundTo(wordsPerMinute(errors === 'skip' ? standingCharacters(run) : typed.length, ms), 1),
    accuracy: roundTo(accuracyOf(run), 1),
    consistency: roundTo(consistencyOf(speedBySecond(run, ms)), 1),
    seconds: roundTo(ms / 1000, 2),
    characters: correctCharacters(run),
    mistakes: typed.filter(({ mark }) => mark !== 'right').length,
    keys: storedTallies(keyTallies(run.keystrokes)),
    ...(file && { file }),
  };
  return { mode, score: details.wpm, details };
}

/** Why a run cannot be recorded, if it cannot. */
export function disqualification({ wpm, rawWpm }: Pick<RaceDetails, 'wpm' | 'rawWpm'>): string | undefined {
  if (wpm > FASTEST_WPM) return `Not recorded: it was faster than ${FASTEST_WPM} words per minute.`;
  return rawWpm === 0 ? 'Not recorded: nothing was typed.' : undefined;
}
