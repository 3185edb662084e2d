import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import type { Random } from '../../core/random.ts';
import { answersTo, type Position, positionOf } from './answers.ts';
import { dealWord } from './deal.ts';
import { findEntry, type Lexicon, type WordEntry } from './lexicon.ts';
import { linkOf, shorteningsOf } from './links.ts';
import { type Rules, rulesSchema } from './preferences.ts';
import { keyOf, tidy } from './spelling.ts';
import {
  type ChainState,
  chainWords,
  FEWEST_SEATS,
  type HistoryEntry,
  LIVES,
  lastWord,
  MOST_SEATS,
  type Seat,
  seatToPlay,
} from './state.ts';
import { addToHistory, changeSeat, passTurn, prepareTurn, putOut } from './turns.ts';

const POINTS_FOR_A_LETTER = 5;

/** Why a word was turned away at no cost. `itself` arises only with restriction off. */
export type Refusal = 'empty' | 'unlisted' | 'itself' | 'game-over';

export interface Move {
  state: ChainState;
  /** When present, the state is unchanged. */
  refusal?: Refusal;
}

function openingEntry(rules: Rules, lexicon: Lexicon, random: Random, firstWord: string | undefined): WordEntry {
  if (firstWord !== undefined) {
    const chosen = findEntry(lexicon, firstWord);
    if (!chosen) throw new InputError(`The first word, "${tidy(firstWord)}", is not in the list ${lexicon.name}.`);
    return chosen;
  }
  const position: Position = { lexicon, rules, used: new Set(), last: undefined };
  return dealWord(position, random) ?? random.pick([...answersTo(position, '')]);
}

/** `rules` may be a player's whole preferences: only the rule values are kept. */
export function startChain(
  rules: Rules,
  seats: readonly Pick<Seat, 'name' | 'kind'>[],
  lexicon: Lexicon,
  random: Random,
  firstWord?: string,
): ChainState {
  const parsed = v.safeParse(rulesSchema, rules);
  if (!parsed.success) throw new InputError(parsed.issues[0].message);
  if (seats.length < FEWEST_SEATS || seats.length > MOST_SEATS) {
    throw new InputError(`Last Letter takes ${FEWEST_SEATS} to ${MOST_SEATS} players.`);
  }
  const seed = `${random.int(0, 2 ** 31)}`;
  const { word, key } = openingEntry(parsed.output, lexicon, random, firstWord);
  const state: ChainState = {
    rules: parsed.output,
    lang: lexicon.lang,
    seed,
    seats: seats.map(({ name, kind }) => ({ name, kind, lives: kind === 'computer' ? 1 : LIVES, points: 0 })),
    turn: 0,
    link: linkOf(key, rules),
    history: [{ kind: 'opened', word }],
    outcome: null,
  };
  return prepareTurn(state, lexicon);
}

/** The seat keeps its turn while it has a life left. */
function loseLife(state: ChainState, lexicon: Lexicon, reason: HistoryEntry): ChainState {
  const lives = seatToPlay(state).lives - 1;
  const noted = addToHistory(state, reason);
  return lives > 0 ? changeSeat(noted, state.turn, { lives }) : putOut(noted, lexicon, state.turn, 'out-of-lives');
}

/** A link is shortened for want of familiar answers, so whoever knows an obscure one may still play it. */
function linkMetBy(key: string, state: ChainState): string | undefined {
  const links = shorteningsOf(linkOf(keyOf(lastWord(state), state.lang), state.rules), state.rules.from);
  return [state.link, ...links.filter(({ length }) => length > state.link.length)].find((link) => key.startsWith(link));
}

/** Plays a word for the seat whose turn it is. The list is checked first, so a typing slip never costs a life. */
export function playWord(state: ChainState, lexicon: Lexicon, typed: string): Move {
  if (state.outcome) return { state, refusal: 'game-over' };
  if (typed.trim() === '') return { state, refusal: 'empty' };
  const entry = findEntry(lexicon, typed);
  if (!entry) return { state, refusal: 'unlisted' };
  const { word, key, id } = entry;
  const { turn: seat, rules } = state;
  const link = linkMetBy(key, state);
  if (!link) return { state: loseLife(state, lexicon, { kind: 'wrong-link', seat, word, link: state.link }) };
  const { used, last } = positionOf(state, lexicon);
  const repeated = used.has(id);
  if (repeated && rules.restricted) return { state: loseLife(state, lexicon, { kind: 'repeat', seat, word, link }) };
  if (id === last) return { state, refusal: 'itself' };
  const points = repeated ? 0 : POINTS_FOR_A_LETTER * [...key].length + chainWords(state).length;
  const scored = changeSeat(state, seat, { points: seatToPlay(state).points + points });
  const played = addToHistory(scored, { kind: 'played', seat, word, link, points, repeated });
  return { state: passTurn({ ...played, link: linkOf(key, rules) }, lexicon) };
}

/** The turn's time ran out. The caller keeps the clock, and starts it again. */
export function timeOut(state: ChainState, lexicon: Lexicon): ChainState {
  return state.outcome ? state : loseLife(state, lexicon, { kind: 'timeout', seat: state.turn, link: state.link });
}

/** Any seat may leave, in or out of turn. */
export function giveUp(state: ChainState, lexicon: Lexicon, seat: number = state.turn): ChainState {
  return state.outcome || !state.seats[seat]?.lives ? state : putOut(state, lexicon, seat, 'gave-up');
}
