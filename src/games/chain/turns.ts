import { type Random, seededRandom } from '../../core/random.ts';
import { fairLink, hasAnswer, positionOf } from './answers.ts';
import { dealWord } from './deal.ts';
import type { Lexicon } from './lexicon.ts';
import { linkOf } from './links.ts';
import {
  type ChainState,
  chainWords,
  type Ending,
  type HistoryEntry,
  nextSeat,
  type Seat,
  seatsStillIn,
  seatToPlay,
} from './state.ts';

/** With no person left in, a game that nobody can lose is called a draw at either of these. */
const UNATTENDED_ANSWERS = 300;
const UNATTENDED_REPEATS = 10;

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

function endingOf(state: ChainState): Ending | null {
  const stillIn = seatsStillIn(state);
  if (stillIn.length === 1) return { kind: 'last-one-in', winners: stillIn };
  const answers = state.history.filter((entry) => entry.kind === 'played');
  const { answersToWin = Number.POSITIVE_INFINITY } = state.rules;
  const people = stillIn.filter((index) => state.seats[index]?.kind !== 'computer');
  const hasSurvived = (index: number): boolean => answers.filter(({ seat }) => seat === index).length >= answersToWin;
  if (people.length > 0 && people.every(hasSurvived)) return { kind: 'survived', winners: people };
  const isUnattended = stillIn.every((index) => state.seats[index]?.kind !== 'human');
  const isEndless =
    answers.length >= UNATTENDED_ANSWERS || answers.filter(({ repeated }) => repeated).length >= UNATTENDED_REPEATS;
  return isUnattended && isEndless ? { kind: 'terminus', winners: [] } : null;
}

/** Ends the game if it is over, and otherwise makes sure that a person's turn is a possible one. */
export function prepareTurn(state: ChainState, lexicon: Lexicon): ChainState {
  const outcome = state.outcome ?? endingOf(state);
  if (outcome) return { ...state, outcome };
  const exhausted: ChainState = { ...state, outcome: { kind: 'exhausted', winners: [] } };
  const position = positionOf(state, lexicon);
  if (!hasAnswer(position, '')) return exhausted;
  if (seatToPlay(state).kind === 'computer') return state;
  const link = fairLink(position, state.link);
  if (link === state.link) return state;
  if (link)
    return addToHistory({ ...state, link }, { kind: 'link-shortened', seat: state.turn, link, was: state.link });
  const fresh = dealWord(position, randomFor(state, 'deal'));
  if (!fresh) return exhausted;
  const dealt = addToHistory(
    { ...state, link: linkOf(fresh.key, state.rules) },
    { kind: 'fresh-word', word: fresh.word },
  );
  return prepareTurn(dealt, lexicon);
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
