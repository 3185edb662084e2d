import { clamp } from '../../common/numbers.ts';
import { seededRandom } from '../../common/random.ts';
import { answersTo, type Position } from './answers.ts';
import { everydaySample, type Lexicon } from './lexicon.ts';
import { linkOf } from './links.ts';
import { isListName, type ListName } from './lists.ts';
import type { Level } from './preferences.ts';
import type { ChainState } from './state.ts';

/** A computer with this many words left for a link, or fewer, is seen to be running short. */
export const RUNNING_SHORT = 2;

/** How many words Normal knows for a rare link. People run out sooner on some lists, so the benchmark sets each. */
const NORMAL_WORDS: Record<ListName, number> = {
  names: 3.4,
  'names-tr': 3.2,
  words: 3.3,
  countries: 4.5,
  cities: 2.9,
  animals: 2.4,
  food: 2.45,
  jobs: 3,
  house: 2.4,
};
const NORMAL_WORDS_IN_A_FILE = 3.5;
const EASY_WORDS = 1.7;
/** A link that followed every word would have this many times as many again. */
const COMMON_LINK_BONUS = { easy: 0.5, normal: 2 };
const SAMPLE_SIZE = 300;

/** How many words the seat to play knows for a link in this game. Hard knows all that the list may deal. */
function vocabularySize({ seed, turn, rules }: ChainState, lexicon: Lexicon, link: string, level: Level): number {
  if (level === 'hard') return Number.POSITIVE_INFINITY;
  const normal = isListName(lexicon.name) ? NORMAL_WORDS[lexicon.name] : NORMAL_WORDS_IN_A_FILE;
  const sample = everydaySample(lexicon, SAMPLE_SIZE);
  const rule = { from: rules.from, letters: [...link].length };
  const share = sample.filter(({ key }) => linkOf(key, rule) === link).length / sample.length;
  const size = (level === 'easy' ? EASY_WORDS : normal) * (1 + COMMON_LINK_BONUS[level] * share);
  // Rounded up or down at random, so that games differ.
  return Math.floor(size + seededRandom(`${seed}:${turn}:${link}`).fraction());
}

/** How many more words the computer in the seat to play has for a link, counted no further than it needs to be shown. */
export function wordsLeft(state: ChainState, position: Position, link: string, level: Level): number {
  const spent = state.history.filter(
    (entry) => entry.kind === 'played' && entry.seat === state.turn && entry.link === link,
  );
  const unused = new Set<string>();
  for (const { id } of answersTo(position, link)) {
    if (!position.used.has(id) && unused.add(id).size > RUNNING_SHORT + 1) break;
  }
  return clamp(vocabularySize(state, position.lexicon, link, level) - spent.length, 0, unused.size);
}

/** The links that a computer has been seen to run short of, each with the words that it has left, fewest first. */
export function shortagesOf({ history, seats }: ChainState, seat: number): [link: string, left: number][] {
  const shortages = new Map<string, number>();
  for (const entry of seats[seat]?.kind === 'computer' ? history : []) {
    if (entry.kind === 'played' && entry.seat === seat && entry.left !== undefined)
      shortages.set(entry.link, entry.left);
    if (entry.kind === 'timeout' && entry.seat === seat) shortages.set(entry.link, 0);
  }
  return [...shortages].sort(([, one], [, other]) => one - other);
}
