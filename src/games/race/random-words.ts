import type { Random } from '../../common/random.ts';
import { capitalised } from '../../common/text.ts';
import type { KeyTally } from './details.ts';
import { mostMissedKeys, slowestKeys } from './key-stats.ts';

export interface Switches {
  punctuation?: boolean;
  numbers?: boolean;
  top200?: boolean;
}

const DRILL_WORDS = 25;
const RICHEST_WORDS = 120;
/** Drilled when the player has no recorded races. */
const HOME_KEYS = ['a', 's', 'd', 'f', 'l'];

/** The shortest of several draws. Short words are the commonest in real text, and other typing tests favour them too. */
function everydayWord(words: readonly string[], draws: number, random: Random, previous: string | undefined): string {
  const word = Array.from({ length: draws }, () => random.pick(words)).reduce((one, other) =>
    other.length < one.length ? other : one,
  );
  return word === previous ? everydayWord(words, draws, random, previous) : word;
}

export function randomWords(words: readonly string[], count: number, switches: Switches, random: Random): string {
  // The commonest words are short already, and each should come as often as any other.
  const draws = switches.top200 ? 1 : 3;
  const picked: string[] = [];
  while (picked.length < count) {
    const isNumber = switches.numbers && (picked.length % 10 === 4 || random.chance(0.05));
    picked.push(
      isNumber ? `${random.int(0, 10 ** random.int(1, 4) - 1)}` : everydayWord(words, draws, random, picked.at(-1)),
    );
  }
  return (switches.punctuation ? punctuated(picked, random) : picked).join(' ');
}

function punctuated(words: readonly string[], random: Random): string[] {
  let left = 0;
  return words.map((plain, index) => {
    const opens = left === 0;
    if (opens) left = random.int(4, 9);
    const word = opens ? capitalised(plain) : plain;
    if (--left === 0 || index === words.length - 1) return word + random.pick([...'....?!']);
    return random.chance(0.2)
      ? random.pick([`${word},`, `${word},`, `${word},`, `${word};`, `${word}:`, `"${word}"`, `(${word})`])
      : word;
  });
}

/** Words rich in the player's slowest and most missed keys, taking the keys in turn. */
export function drill(
  words: readonly string[],
  tallies: readonly KeyTally[],
  random: Random,
): { text: string; focus: string } {
  const practicable = tallies.filter(([key]) => /^[a-z\d.,;:!?]$/.test(key));
  const weak = [...new Set([...mostMissedKeys(practicable, 3), ...slowestKeys(practicable, 3)].map(([key]) => key))];
  const focus = weak.length > 0 ? weak : HOME_KEYS;
  const richness = (word: string): number =>
    [...word].filter((letter) => focus.includes(letter)).length / (word.length + 2);
  const richest = words
    .filter((word) => word.length >= 3 && word.length <= 9)
    .map((word) => ({ word, richness: richness(word) }))
    .sort((one, other) => other.richness - one.richness)
    .map(({ word }) => word);
  const pools = focus.map((key) => {
    // A digit or a mark is in no word, so it follows one.
    const pool = /[a-z]/.test(key) ? richest.filter((word) => word.includes(key)) : richest;
    return random.shuffle(pool.slice(0, RICHEST_WORDS)).map((word) => (word.includes(key) ? word : word + key));
  });
  const picked = new Set<string>();
  for (let turn = 0; picked.size < DRILL_WORDS && turn < RICHEST_WORDS * pools.length; turn++) {
    const word = pools[turn % pools.length]?.pop();
    if (word) picked.add(word);
  }
  return { text: random.shuffle([...picked]).join(' '), focus: focus.join(' ') };
}
