import { groupedBy } from '../../common/lists.ts';
import { mean, roundTo, sum } from '../../common/numbers.ts';
import type { KeyTally } from './details.ts';
import type { Keystroke } from './rules.ts';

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
