import * as v from 'valibot';
import { groupedBy } from '../../common/lists.ts';
import { mean, roundTo, sum } from '../../common/numbers.ts';
import { pad } from '../../common/text.ts';
import type { Outcome } from '../../core/result.ts';
import { bold, type Line } from '../../ui/line.ts';
import { correctCharacters, type Keystroke, keptCharacters, type Run } from './rules.ts';

/** A key, how often it was hit and missed, and its mean time in milliseconds (0 if never timed). */
export const keyTallySchema = v.tuple([v.string(), v.number(), v.number(), v.number()]);
export type KeyTally = v.InferOutput<typeof keyTallySchema>;

export const detailsSchema = v.object({
  wpm: v.number(),
  rawWpm: v.number(),
  accuracy: v.number(),
  consistency: v.number(),
  seconds: v.number(),
  characters: v.number(),
  mistakes: v.number(),
  keys: v.array(keyTallySchema),
  /** The fingerprint of the player's own file. */
  file: v.optional(v.string()),
});
export type RaceDetails = v.InferOutput<typeof detailsSchema>;

/** Races share a best and a trend if they have the same mode and, on a player's own text, the same file. */
export function seriesOf(mode: string, file: string | undefined): string {
  return file === undefined ? mode : `${mode} ${file}`;
}

/** Bounds what a race adds to a profile. */
const KEYS_IN_A_RESULT = 32;
const KEYS_REMEMBERED = 64;
/** A longer gap between two keys is a pause, and is not timed. */
const LONGEST_GAP_MS = 2000;
/** Older counts are multiplied by this after each race, so that a key once mastered leaves the drill. */
const FADE = 0.85;

const uses = ([, hits, misses]: KeyTally): number => hits + misses;

function mostUsedOrMissed(tallies: readonly KeyTally[], count: number): KeyTally[] {
  const weight = (tally: KeyTally): number => uses(tally) + tally[2] * 10;
  return tallies.toSorted((one, other) => weight(other) - weight(one)).slice(0, count);
}

/** Characters of one name are counted together. */
export function keyTallies(
  keystrokes: readonly Keystroke[],
  nameOf = (key: string): string => key.toLowerCase(),
): KeyTally[] {
  const byKey = new Map<string, { hits: number; misses: number; times: number[] }>();
  for (const [index, { at, key: typed, mark, due }] of keystrokes.entries()) {
    const key = nameOf(due ?? typed);
    if ((mark !== 'right' && mark !== 'missed') || key === '\n') continue;
    const tally = byKey.get(key) ?? { hits: 0, misses: 0, times: [] };
    byKey.set(key, tally);
    tally[mark === 'right' ? 'hits' : 'misses']++;
    const before = keystrokes[index - 1];
    if (mark === 'right' && before?.mark === 'right' && at - before.at < LONGEST_GAP_MS)
      tally.times.push(at - before.at);
  }
  return [...byKey].map(([key, { hits, misses, times }]) => [key, hits, misses, Math.round(mean(times))]);
}

export function storedTallies(tallies: readonly KeyTally[]): KeyTally[] {
  return mostUsedOrMissed(tallies, KEYS_IN_A_RESULT);
}

/** Several tallies as one, under the name `key`. */
export function combinedTally(key: string, tallies: readonly KeyTally[]): KeyTally {
  const timed = tallies.filter(([, , , ms]) => ms > 0);
  const ms = sum(timed.map(([, hits, , time]) => hits * time)) / (sum(timed.map(([, hits]) => hits)) || 1);
  const [hits, misses] = [sum(tallies.map(([, count]) => count)), sum(tallies.map(([, , count]) => count))];
  return [key, roundTo(hits, 1), roundTo(misses, 2), Math.round(ms)];
}

/** One tally for each key. */
export function talliesByKey(tallies: readonly KeyTally[]): KeyTally[] {
  return [...groupedBy(tallies, ([key]) => key)].map(([key, own]) => combinedTally(key, own));
}

export function fadedTally([key, hits, misses, ms]: KeyTally, fade: number): KeyTally {
  return [key, hits * fade, misses * fade, ms];
}

export function mergedTallies(older: readonly KeyTally[], latest: readonly KeyTally[]): KeyTally[] {
  const faded = older.map((tally) => fadedTally(tally, FADE));
  return mostUsedOrMissed(talliesByKey([...faded, ...latest]), KEYS_REMEMBERED);
}

/** The speed of a text that was all this key; 0 if it was never timed. */
export const keyWpm = ([, , , ms]: KeyTally): number => (ms > 0 ? 12_000 / ms : 0);

export const keyAccuracy = (tally: KeyTally): number => (uses(tally) > 0 ? (100 * tally[1]) / uses(tally) : 0);

/** A key seen once or twice is pulled toward the average, so that one hesitation does not top the list. */
export function slowestKeys(tallies: readonly KeyTally[], count: number): KeyTally[] {
  const timed = tallies.filter(([, , , ms]) => ms > 0);
  const average = mean(timed.map(([, , , ms]) => ms));
  const smoothed = ([, hits, , ms]: KeyTally): number => (hits * ms + average) / (hits + 1);
  return timed.sort((one, other) => smoothed(other) - smoothed(one)).slice(0, count);
}

export function mostMissedKeys(tallies: readonly KeyTally[], count: number): KeyTally[] {
  const rate = (tally: KeyTally): number => tally[2] / Math.sqrt(uses(tally) + 4);
  return tallies
    .filter(([, , misses]) => misses >= 0.25)
    .sort((one, other) => rate(other) - rate(one))
    .slice(0, count);
}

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

/** Raw speed in each second. A last part shorter than half a second is too short to measure, and is left out. */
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
  const { mode, errors, file, shell } = run.raceText;
  const details: RaceDetails = {
    wpm: roundTo(wordsPerMinute(correctCharacters(run), ms), 1),
    rawWpm: roundTo(wordsPerMinute(errors === 'skip' ? keptCharacters(run) : typed.length, ms), 1),
    accuracy: roundTo(accuracyOf(run), 1),
    consistency: roundTo(consistencyOf(speedBySecond(run, ms)), 1),
    seconds: roundTo(ms / 1000, 2),
    characters: correctCharacters(run),
    mistakes: typed.filter(({ mark }) => mark !== 'right').length,
    keys: storedTallies(keyTallies(run.keystrokes)),
    ...(file && { file }),
    ...(shell && { shell: { ...shell, passed: true } }),
  };
  return { mode, score: details.wpm, details };
}

/** Why a run cannot be recorded, if it cannot. */
export function disqualification({ wpm, rawWpm }: Pick<RaceDetails, 'wpm' | 'rawWpm'>): string | undefined {
  if (wpm > FASTEST_WPM) return `Not recorded: it was faster than ${FASTEST_WPM} words per minute.`;
  return rawWpm === 0 ? 'Not recorded: nothing was typed.' : undefined;
}

const keyName = (key: string): string => (key === ' ' ? 'space' : key);

export function breakdownLines({ wpm, rawWpm, accuracy, consistency, seconds, keys }: RaceDetails): Line[] {
  const row = (label: string, value: string): Line => [pad(label, 13), value];
  const missed = mostMissedKeys(keys, 3).map(([key, , misses]) => `${keyName(key)}×${misses}`);
  return [
    [pad('Speed', 13), bold(`${wpm} wpm`, 'accent')],
    row('Raw speed', `${rawWpm} wpm`),
    row('Accuracy', `${accuracy}%`),
    row('Consistency', `${consistency}%`),
    row('Time', `${seconds.toFixed(1)} s`),
    row(
      'Slowest keys',
      slowestKeys(keys, 4)
        .map(([key]) => keyName(key))
        .join('  ') || '-',
    ),
    row('Most missed', missed.join('  ') || 'none'),
  ];
}
