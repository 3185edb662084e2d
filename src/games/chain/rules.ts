import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import type { Random } from '../../common/random.ts';
import { answersTo, dealWord, type Position, positionOf } from './answers.ts';
import {
  FAMILIARITY,
  findEntry,
  type Lexicon,
  LONGEST_WORD,
  listedForms,
  nearestEntry,
  type WordEntry,
} from './lexicon.ts';
import { pointsFor, withPointsCounted } from './points.ts';
import { type AskedRules, type Rules, rulesSchema } from './preferences.ts';
import { keyOf, linkOf, shorteningsOf, tidy } from './spelling.ts';
import {
  type ChainState,
  FEWEST_SEATS,
  type HistoryEntry,
  lastWord,
  livesFor,
  MOST_SEATS,
  type PlayNotes,
  type Seat,
  seatToPlay,
} from './state.ts';
import { addToHistory, changeSeat, passTurn, prepareTurn, putOut } from './turns.ts';

export type Fault = 'wrong-link' | 'repeat' | 'itself';

/** Why a word was turned away at no cost. `itself` arises only with restriction off. */
export type Refusal =
  | { reason: 'empty' | 'itself' | 'game-over' }
  | { reason: 'unlisted'; list: string; nearest: { word: string; fault: Fault | undefined } | undefined }
  /** It is a form of `word`, which does not meet the link. */
  | { reason: 'respelt'; word: string };

export interface Move {
  state: ChainState;
  /** When present, the state is unchanged. */
  refusal?: Refusal;
}

function openingEntry(rules: Rules, lexicon: Lexicon, random: Random, firstWord: string | undefined): WordEntry {
  if (firstWord !== undefined) {
    const chosen = findEntry(lexicon, firstWord) ?? listedForms(lexicon, firstWord)[0];
    if (!chosen) throw new InputError(`The first word, "${tidy(firstWord)}", is not in the list ${lexicon.name}.`);
    return chosen;
  }
  const position: Position = { lexicon, rules, used: new Set(), last: undefined };
  return dealWord(position, random) ?? random.pick([...answersTo(position, '')]);
}

/** `asked` may be a player's whole preferences: only the rule values are kept. */
export function startChain(
  asked: AskedRules,
  seats: readonly Pick<Seat, 'name' | 'kind'>[],
  lexicon: Lexicon,
  random: Random,
  firstWord?: string,
): ChainState {
  const rules = asked.chance === 'level' ? { ...asked, chance: 100, byLevel: true } : asked;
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
    seats: seats.map(({ name, kind }) => ({ name, kind, lives: livesFor(kind, parsed.output), points: 0 })),
    turn: 0,
    link: linkOf(key, rules),
    history: [{ kind: 'opened', word }],
    hints: [],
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

/** Why an entry cannot be played now, if it cannot. */
function faultOf(state: ChainState, lexicon: Lexicon, { key, id }: WordEntry): Fault | undefined {
  if (!linkMetBy(key, state)) return 'wrong-link';
  const { used, last } = positionOf(state, lexicon);
  if (state.rules.restricted && used.has(id)) return 'repeat';
  return id === last ? 'itself' : undefined;
}

/** Adds an entry that has no fault to the chain, for the seat whose turn it is. */
export function playEntry(state: ChainState, lexicon: Lexicon, entry: WordEntry, notes: PlayNotes = {}): ChainState {
  const { word, key, id } = entry;
  const { turn: seat, rules } = state;
  const link = linkMetBy(key, state) ?? state.link;
  const repeated = positionOf(state, lexicon).used.has(id);
  const points = repeated || notes.agreed ? 0 : pointsFor(state, key);
  const played = addToHistory(state, { kind: 'played', seat, word, link, points, repeated, ...notes });
  return passTurn({ ...withPointsCounted(played, seat), link: linkOf(key, rules) }, lexicon);
}

function unlistedRefusal(state: ChainState, lexicon: Lexicon, typed: string): Refusal {
  const entry = nearestEntry(lexicon, typed, state.link);
  const nearest = entry && { word: entry.word, fault: faultOf(state, lexicon, entry) };
  return { reason: 'unlisted', list: lexicon.name, nearest };
}

/** Plays a word for the seat whose turn it is. The list is checked first, so a typing slip never costs a life. */
export function playWord(state: ChainState, lexicon: Lexicon, typed: string): Move {
  if (state.outcome) return { state, refusal: { reason: 'game-over' } };
  if (typed.trim() === '') return { state, refusal: { reason: 'empty' } };
  const exact = findEntry(lexicon, typed);
  const entries = exact ? [exact] : listedForms(lexicon, typed);
  const entry = entries.find((each) => !faultOf(state, lexicon, each)) ?? entries[0];
  if (!entry) return { state, refusal: unlistedRefusal(state, lexicon, typed) };
  const fault = faultOf(state, lexicon, entry);
  if (!fault) return { state: playEntry(state, lexicon, entry, exact ? {} : { typed: tidy(typed) }) };
  if (fault === 'itself') return { state, refusal: { reason: 'itself' } };
  const { word, key } = entry;
  if (fault === 'wrong-link' && !exact) return { state, refusal: { reason: 'respelt', word } };
  const link = linkMetBy(key, state) ?? state.link;
  return { state: loseLife(state, lexicon, { kind: fault, seat: state.turn, word, link }) };
}

/** A word that the list lacks, if it could be played were the other players to allow it. */
export function agreeableEntry(state: ChainState, lexicon: Lexicon, typed: string): WordEntry | undefined {
  const word = tidy(typed);
  const key = keyOf(word, state.lang);
  const entry = { word, key, id: key, familiarity: FAMILIARITY.accepted };
  return word.length <= LONGEST_WORD && !faultOf(state, lexicon, entry) ? entry : undefined;
}

/** The turn's time ran out. The caller keeps the clock, and starts it again. */
export function timeOut(state: ChainState, lexicon: Lexicon): ChainState {
  return state.outcome ? state : loseLife(state, lexicon, { kind: 'timeout', seat: state.turn, link: state.link });
}

/** Any seat may leave, in or out of turn. */
export function giveUp(state: ChainState, lexicon: Lexicon, seat: number = state.turn): ChainState {
  return state.outcome || !state.seats[seat]?.lives ? state : putOut(state, lexicon, seat, 'gave-up');
}
