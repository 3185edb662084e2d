import { InputError } from '../../../common/errors.ts';
import type { Random } from '../../../common/random.ts';
import { compile, loosenings } from './variants.ts';

interface Counts {
  match: number;
  skip: number;
}

type SampleSet = { ok: true; match: string[]; skip: string[] } | { ok: false; short: 'match' | 'skip'; error: string };

/** Each sample is chosen as the best of this many candidates. */
const BATCH_SIZE = 4;
/** The search for a near miss of one eased pattern stops after this many words. */
const NEAR_MISS_REACH = 1500;
/** Primes, so that one of them steps through any dictionary without a repeat. */
const STRIDES = [1009, 2003, 3001, 4001, 5003, 6007, 7001, 7919];

/** Gives the next few wanted words, looking at no more than `reach`. */
type Walk = (count: number, reach?: number) => string[];

/** Visits each word once, in a scattered order, without the cost of shuffling them all. */
function walkOf(dictionary: readonly string[], wanted: (word: string) => boolean, random: Random): Walk {
  const size = dictionary.length;
  const stride = random.pick(STRIDES.filter((prime) => size < prime || size % prime !== 0));
  let at = random.int(0, size);
  let left = size;
  return (count, reach = size) => {
    const found: string[] = [];
    for (const stop = Math.max(0, left - reach); left > stop && found.length < count; left--) {
      at = (at + stride) % size;
      const word = dictionary[at] as string;
      if (wanted(word)) found.push(word);
    }
    return found;
  };
}

/** The pairs of neighbours in a word, its two ends included: what a lucky short pattern catches. */
function pairsOf(word: string): string[] {
  const edged = `^${word}$`;
  const pairs: string[] = [];
  for (let at = 0; at <= word.length; at++) pairs.push(edged.slice(at, at + 2));
  return pairs;
}

function takeBest(batch: string[], score: (word: string) => number): string {
  const scores = batch.map(score);
  return batch.splice(scores.indexOf(Math.max(...scores)), 1)[0] as string;
}

function sumOver(word: string, pairCounts: ReadonlyMap<string, number>): number {
  return pairsOf(word).reduce((sum, pair) => sum + (pairCounts.get(pair) ?? 0), 0);
}

/** Matches that have as little as possible in common but the rule. Fills `pairCounts` with their pairs. */
function variedMatches(walk: Walk, count: number, pairCounts: Map<string, number>): string[] {
  const candidates = [...new Set(walk(count * BATCH_SIZE))];
  for (let more = candidates; candidates.length < count && more.length > 0; ) {
    more = walk(1);
    candidates.push(...more.filter((word) => !candidates.includes(word)));
  }
  const chosen: string[] = [];
  while (chosen.length < count && candidates.length > 0) {
    const batch = candidates.splice(0, 2 * BATCH_SIZE);
    const word = takeBest(batch, (option) => -sumOver(option, pairCounts));
    candidates.push(...batch);
    chosen.push(word);
    for (const pair of pairsOf(word)) pairCounts.set(pair, (pairCounts.get(pair) ?? 0) + 1);
  }
  return chosen;
}

function shortOf(short: 'match' | 'skip', found: number, regex: string, counts: Counts): SampleSet {
  const side = short === 'match' ? 'match' : 'do not match';
  return { ok: false, short, error: `Too few words ${side} ${regex}: ${counts[short]} wanted, ${found} found.` };
}

/**
 * Words that `regex` matches somewhere, and near misses that it does not: each misses one demand of
 * the regex, and looks like the matches in its length and letters. `eased` are looser forms of it that are
 * tried first. For trusted patterns only.
 */
export function sampleSet(
  regex: string,
  dictionary: readonly string[],
  counts: Counts,
  random: Random,
  eased: readonly string[] = [],
): SampleSet {
  const key = compile(regex);
  if (!key) throw new InputError(`${regex} is not a valid regex.`);
  const unspoilt = new Map<string, number>();
  const matches = walkOf(dictionary, (word) => key.test(word), random);
  const match = variedMatches(matches, counts.match, unspoilt);
  if (match.length < counts.match) return shortOf('match', match.length, regex, counts);

  const skip = new Set<string>();
  const misses = (word: string): boolean => !key.test(word) && !skip.has(word);
  const anyMiss = walkOf(dictionary, misses, random);
  const nearMisses = [...eased, ...random.shuffle(loosenings(regex))]
    .flatMap((loosened) => compile(loosened) ?? [])
    .map((loose) => walkOf(dictionary, (word) => loose.test(word) && misses(word), random));
  while (skip.size < counts.skip) {
    const walk = nearMisses.shift();
    const batch = walk ? walk(BATCH_SIZE, NEAR_MISS_REACH) : anyMiss(1);
    if (batch.length === 0 && !walk) return shortOf('skip', skip.size, regex, counts);
    if (batch.length === 0) continue;
    if (walk) nearMisses.push(walk);
    const length = match[skip.size]?.length ?? 0;
    const word = takeBest(batch, (option) => sumOver(option, unspoilt) - Math.abs(option.length - length));
    skip.add(word);
    for (const pair of pairsOf(word)) unspoilt.delete(pair);
  }
  return { ok: true, match: random.shuffle(match), skip: random.shuffle([...skip]) };
}

/** Twenty words of ten letters, with their spaces, make a text of under 220 characters. */
export function usableWords(dictionary: readonly string[]): string[] {
  return dictionary.filter(({ length }) => length >= 3 && length <= 10);
}
