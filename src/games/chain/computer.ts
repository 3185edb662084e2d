import { clamp } from '../../common/numbers.ts';
import { seededRandom } from '../../common/random.ts';
import { answersTo, type ChainPosition, hasAnswer, positionOf } from './answers.ts';
import type { ListName } from './choices.ts';
import { everydaySample, type Lexicon } from './lexicon.ts';
import { isListName } from './lists.ts';
import { playEntry } from './rules.ts';
import { linkOf } from './spelling.ts';
import { answersGiven, type ChainState, type ComputerLevel, nextSeat, type Seat, seatToPlay } from './state.ts';
import { chooseAnswer, type Strategy } from './strategy.ts';
import { addToHistory, changeSeat, passTurn, putOut, randomFor, strategyLevel } from './turns.ts';

/** A computer with this many words left for a link, or fewer, is seen to be running short. */
const RUNNING_SHORT = 2;

/** How many words Normal knows for a rare link. People run out sooner on some lists, so each has its own figure. */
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
/** A computer knows more words for a common link: its count grows by this, times the share of words that leave it. */
const COMMON_LINK_BONUS = { easy: 0.5, normal: 2 };
const SAMPLE_SIZE = 300;

/** How many words the seat to play knows for a link in this game. Hard knows all that the list may deal. */
function vocabularySize(
  { seed, turn, rules }: ChainState,
  lexicon: Lexicon,
  link: string,
  level: ComputerLevel,
): number {
  if (level === 'hard') return Number.POSITIVE_INFINITY;
  const normal = isListName(lexicon.name) ? NORMAL_WORDS[lexicon.name] : NORMAL_WORDS_IN_A_FILE;
  const sample = everydaySample(lexicon, SAMPLE_SIZE);
  const rule = { from: rules.from, letters: [...link].length };
  const share = sample.filter(({ key }) => linkOf(key, rule) === link).length / sample.length;
  const size = (level === 'easy' ? EASY_WORDS : normal) * (1 + COMMON_LINK_BONUS[level] * share);
  // Rounded up or down at random, so that games differ.
  return Math.floor(size + seededRandom(`${seed}:${turn}:${link}`).fraction());
}

/** How many more words the computer to play has for a link. The count stops early, as only a low one is shown. */
function wordsLeft(state: ChainState, position: ChainPosition, link: string, level: ComputerLevel): number {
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

const STRATEGIES: Record<ComputerLevel, Strategy> = { easy: 'easy', normal: 'fair', hard: 'hard' };

const opponentOf = (state: ChainState): Seat => state.seats[nextSeat(state)] as Seat;

function turnByChance(
  state: ChainState,
  lexicon: Lexicon,
  level: ComputerLevel,
  chance: number | undefined,
): ChainState {
  const position = positionOf(state, lexicon);
  if (!hasAnswer(position, state.link)) return putOut(state, lexicon, state.turn, 'cornered');
  const random = randomFor(state, 'answer');
  if (chance !== undefined && !random.chance(chance / 100)) return putOut(state, lexicon, state.turn, 'stumped');
  return playEntry(state, lexicon, chooseAnswer(position, state.link, level, opponentOf(state).kind, random));
}

/** It loses a life, and the link passes to the next seat. */
function runOutOfWords(state: ChainState, lexicon: Lexicon): ChainState {
  const { turn: seat, link } = state;
  const lives = seatToPlay(state).lives - 1;
  if (lives > 0)
    return passTurn(addToHistory(changeSeat(state, seat, { lives }), { kind: 'timeout', seat, link }), lexicon);
  return putOut(state, lexicon, seat, hasAnswer(positionOf(state, lexicon), link) ? 'stumped' : 'cornered');
}

function turnByLevel(state: ChainState, lexicon: Lexicon, level: ComputerLevel): ChainState {
  const position = positionOf(state, lexicon);
  const left = wordsLeft(state, position, state.link, level) - 1;
  if (left < 0) return runOutOfWords(state, lexicon);
  const random = randomFor(state, 'answer');
  const strategy = STRATEGIES[strategyLevel(level, answersGiven(state, state.turn))];
  const entry = chooseAnswer(position, state.link, strategy, opponentOf(state).kind, random);
  return playEntry(state, lexicon, entry, left <= RUNNING_SHORT ? { left } : {});
}

/**
 * Plays the turn of a `computer` or `auto` seat; any other state comes back as it is.
 * An `auto` seat stands in for a person: it plays at the normal level, with no chance of a miss and no limit on words.
 */
export function computerTurn(
  state: ChainState,
  lexicon: Lexicon,
  level: ComputerLevel = state.rules.level,
): ChainState {
  const { kind } = seatToPlay(state);
  if (state.outcome || kind === 'human') return state;
  if (kind === 'auto') return turnByChance(state, lexicon, 'normal', undefined);
  return state.rules.byLevel
    ? turnByLevel(state, lexicon, level)
    : turnByChance(state, lexicon, level, state.rules.chance);
}
