import { type Random, seededRandom } from '../../common/random.ts';
import {
  type ChainPosition,
  dealWord,
  EASY_ENOUGH,
  easeOf,
  fairLink,
  hasAnswer,
  positionAfter,
  positionOf,
} from './answers.ts';
import type { Lexicon, WordEntry } from './lexicon.ts';
import { linkOf } from './spelling.ts';
import {
  answersGiven,
  type ChainEnding,
  type ChainState,
  type ComputerLevel,
  chainWords,
  type HistoryEntry,
  nextSeat,
  type Seat,
  seatsStillIn,
  seatToPlay,
} from './state.ts';

/** Computers can play for ever. With no person left in, the game is a draw after this many answers or repeats. */
const UNATTENDED_ANSWERS = 300;
const UNATTENDED_REPEATS = 10;

/** For this many answers every level plays as Easy, so that no game ends before it has begun. */
const OPENING_ANSWERS = 3;
/** After this many, Normal plays as Hard, so that no game drags on. */
const ENDGAME_ANSWERS = 24;

/** The least ease of a link that a computer may leave a person, when it plays by level. */
const LEAST_EASE: Record<ComputerLevel, number> = { easy: EASY_ENOUGH, normal: 2, hard: 0 };

/** The same turn always draws the same numbers, so suspending a game cannot change them. */
export function randomFor(state: ChainState, purpose: string): Random {
  return seededRandom(`${state.seed}:${chainWords(state).length}:${state.turn}:${purpose}`);
}

export function addToHistory(state: ChainState, entry: HistoryEntry): ChainState {
  return { ...state, history: [...state.history, entry] };
}

export function changeSeat(state: ChainState, index: number, change: Partial<Seat>): ChainState {
  return { ...state, seats: state.seats.with(index, { ...(state.seats[index] as Seat), ...change }) };
}

function endingOf(state: ChainState): ChainEnding | null {
  const stillIn = seatsStillIn(state);
  if (stillIn.length === 1) return { kind: 'last-one-in', winners: stillIn };
  const answers = state.history.filter((entry) => entry.kind === 'played');
  const { answersToWin = Number.POSITIVE_INFINITY } = state.rules;
  const people = stillIn.filter((index) => state.seats[index]?.kind !== 'computer');
  const hasSurvived = (index: number): boolean => answersGiven(state, index) >= answersToWin;
  if (people.length > 0 && people.every(hasSurvived)) return { kind: 'survived', winners: people };
  const isUnattended = stillIn.every((index) => state.seats[index]?.kind !== 'human');
  const isEndless =
    answers.length >= UNATTENDED_ANSWERS || answers.filter(({ repeated }) => repeated).length >= UNATTENDED_REPEATS;
  return isUnattended && isEndless ? { kind: 'terminus', winners: [] } : null;
}

function withFreshWord(state: ChainState, { word, key }: WordEntry): ChainState {
  return addToHistory({ ...state, link: linkOf(key, state.rules) }, { kind: 'fresh-word', word });
}

/** Below Hard, a computer that plays by level does not win by leaving a person the last few answers to a link. */
function withFreshWordIfScarce(state: ChainState, position: ChainPosition): ChainState {
  const { rules, history, seats, link } = state;
  const last = history.at(-1);
  if (!rules.byLevel || !last || !('seat' in last) || seats[last.seat]?.kind !== 'computer') return state;
  // The link was left before the latest answer counted.
  const level = strategyLevel(rules.level, answersGiven(state, last.seat) - 1);
  if (seatToPlay(state).kind === 'computer' || easeOf(position, link) >= LEAST_EASE[level]) return state;
  const fresh = dealWord(position, randomFor(state, 'deal'));
  const isEasier = fresh && easeOf(positionAfter(position, fresh), linkOf(fresh.key, rules)) >= EASY_ENOUGH;
  return isEasier ? withFreshWord(state, fresh) : state;
}

/** Ends the game if it is over, and otherwise shortens a link that has no answer. A person is dealt a fresh word. */
export function prepareTurn(state: ChainState, lexicon: Lexicon): ChainState {
  const outcome = state.outcome ?? endingOf(state);
  if (outcome) return { ...state, outcome };
  const exhausted: ChainState = { ...state, outcome: { kind: 'exhausted', winners: [] } };
  const position = positionOf(state, lexicon);
  if (!hasAnswer(position, '')) return exhausted;
  const mayBeCornered = seatToPlay(state).kind === 'computer' && !state.rules.goesOn;
  if (mayBeCornered && !state.rules.byLevel) return state;
  const link = fairLink(position, state.link);
  if (link === state.link) return withFreshWordIfScarce(state, position);
  if (link)
    return addToHistory({ ...state, link }, { kind: 'link-shortened', seat: state.turn, link, was: state.link });
  if (mayBeCornered) return state;
  const fresh = dealWord(position, randomFor(state, 'deal'));
  return fresh ? prepareTurn(withFreshWord(state, fresh), lexicon) : exhausted;
}

export function passTurn(state: ChainState, lexicon: Lexicon): ChainState {
  return prepareTurn({ ...state, turn: nextSeat(state) }, lexicon);
}

export function putOut(
  state: ChainState,
  lexicon: Lexicon,
  seat: number,
  kind: 'stumped' | 'cornered' | 'gave-up' | 'out-of-lives',
): ChainState {
  const out = addToHistory(changeSeat(state, seat, { lives: 0 }), { kind, seat, link: state.link });
  return seat === state.turn ? passTurn(out, lexicon) : prepareTurn(out, lexicon);
}

/** The level whose strategy a computer follows once it has given so many answers. Its vocabulary stays the same. */
export function strategyLevel(level: ComputerLevel, answers: number): ComputerLevel {
  if (answers < OPENING_ANSWERS) return 'easy';
  return level === 'normal' && answers >= ENDGAME_ANSWERS ? 'hard' : level;
}
