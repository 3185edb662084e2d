import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { sum } from '../../common/numbers.ts';
import type { Random } from '../../common/random.ts';
import { answersTo, type ChainPosition, dealWord, positionOf } from './answers.ts';
import {
  FAMILIARITY,
  findEntry,
  type Lexicon,
  LONGEST_WORD,
  listedForms,
  nearestEntry,
  type WordEntry,
} from './lexicon.ts';
import { keyOf, linkOf, shorteningsOf, tidy } from './spelling.ts';
import {
  type AskedRules,
  type ChainState,
  chainWords,
  FEWEST_SEATS,
  HINTS_IN_A_GAME,
  type HistoryEntry,
  hintsTaken,
  lastWord,
  livesFor,
  MOST_SEATS,
  type PlayNotes,
  type Rules,
  rulesSchema,
  type Seat,
  seatToPlay,
} from './state.ts';
import { addToHistory, changeSeat, passTurn, prepareTurn, putOut, randomFor } from './turns.ts';

const POINTS_FOR_A_LETTER = 5;
export const HINT_COST = 40;

/** The first hint of a turn shows half of a word, and the second all of it. */
const HINTS_IN_A_TURN = 2;

/** Why a listed word cannot be played now. `itself` answers a word with the same word, where repeats are allowed. */
export type BrokenRule = 'wrong-link' | 'repeat' | 'itself';

/** Why a word was turned away at no cost. */
export type Rejection =
  | { reason: 'empty' | 'itself' | 'game-over' }
  | { reason: 'unlisted'; list: string; nearest: { word: string; broken: BrokenRule | undefined } | undefined }
  /** It is a form of `word`, which does not meet the link. */
  | { reason: 'respelt'; word: string }
  /** It means the same as `word`, which has been used. */
  | { reason: 'other-name'; word: string };

interface Move {
  state: ChainState;
  /** When present, the state is unchanged. */
  rejection?: Rejection;
}

function openingEntry(rules: Rules, lexicon: Lexicon, random: Random, firstWord: string | undefined): WordEntry {
  if (firstWord !== undefined) {
    const chosen = findEntry(lexicon, firstWord) ?? listedForms(lexicon, firstWord)[0];
    if (!chosen) throw new InputError(`The first word, "${tidy(firstWord)}", is not in the list ${lexicon.name}.`);
    return chosen;
  }
  const position: ChainPosition = { lexicon, rules, used: new Set(), last: undefined };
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

/** A link shortens when no familiar word answers it. An obscure word that answers the longer link still counts. */
function linkMetBy(key: string, state: ChainState): string | undefined {
  const links = shorteningsOf(linkOf(keyOf(lastWord(state), state.lang), state.rules), state.rules.from);
  return [state.link, ...links.filter(({ length }) => length > state.link.length)].find((link) => key.startsWith(link));
}

function ruleBrokenBy(state: ChainState, lexicon: Lexicon, { key, id }: WordEntry): BrokenRule | undefined {
  if (!linkMetBy(key, state)) return 'wrong-link';
  const { used, last } = positionOf(state, lexicon);
  if (state.rules.restricted && used.has(id)) return 'repeat';
  return id === last ? 'itself' : undefined;
}

/** Adds an entry to the chain for the seat to play. It must break no rule. */
export function playEntry(state: ChainState, lexicon: Lexicon, entry: WordEntry, notes: PlayNotes = {}): ChainState {
  const { word, key, id } = entry;
  const { turn: seat, rules } = state;
  const link = linkMetBy(key, state) ?? state.link;
  const repeated = positionOf(state, lexicon).used.has(id);
  const points = repeated || notes.agreed ? 0 : pointsFor(state, key);
  const played = addToHistory(state, { kind: 'played', seat, word, link, points, repeated, ...notes });
  return passTurn({ ...withPointsCounted(played, seat), link: linkOf(key, rules) }, lexicon);
}

function unlistedRejection(state: ChainState, lexicon: Lexicon, typed: string): Rejection {
  const entry = nearestEntry(lexicon, typed, state.link);
  const nearest = entry && { word: entry.word, broken: ruleBrokenBy(state, lexicon, entry) };
  return { reason: 'unlisted', list: lexicon.name, nearest };
}

/** The list's entry for what was typed. Of several forms, one that can be played comes first. */
export function entryFor(
  state: ChainState,
  lexicon: Lexicon,
  typed: string,
): { entry: WordEntry; isExact: boolean } | undefined {
  const exact = findEntry(lexicon, typed);
  if (exact || typed.trim() === '') return exact && { entry: exact, isExact: true };
  const forms = listedForms(lexicon, typed);
  const entry = forms.find((each) => !ruleBrokenBy(state, lexicon, each)) ?? forms[0];
  return entry && { entry, isExact: false };
}

/** The earlier word that this entry is another name for, unless the entry itself is in the chain. */
function otherNameUsed(state: ChainState, lexicon: Lexicon, { id, key }: WordEntry): string | undefined {
  const same = chainWords(state).filter((word) => findEntry(lexicon, word)?.id === id);
  return same.some((word) => keyOf(word, state.lang) === key) ? undefined : same[0];
}

/** Plays a word for the seat whose turn it is. The list is checked first, so a typing slip never costs a life. */
export function playWord(state: ChainState, lexicon: Lexicon, typed: string): Move {
  if (state.outcome) return { state, rejection: { reason: 'game-over' } };
  if (typed.trim() === '') return { state, rejection: { reason: 'empty' } };
  const found = entryFor(state, lexicon, typed);
  if (!found) return { state, rejection: unlistedRejection(state, lexicon, typed) };
  const { entry, isExact: exact } = found;
  const broken = ruleBrokenBy(state, lexicon, entry);
  if (!broken) return { state: playEntry(state, lexicon, entry, exact ? {} : { typed: tidy(typed) }) };
  if (broken === 'itself') return { state, rejection: { reason: 'itself' } };
  const { word, key } = entry;
  if (broken === 'wrong-link' && !exact) return { state, rejection: { reason: 'respelt', word } };
  const earlier = broken === 'repeat' ? otherNameUsed(state, lexicon, entry) : undefined;
  if (earlier) return { state, rejection: { reason: 'other-name', word: earlier } };
  const link = linkMetBy(key, state) ?? state.link;
  return { state: loseLife(state, lexicon, { kind: broken, seat: state.turn, word, link }) };
}

/** A word that the list lacks, if it could be played were the other players to allow it. */
export function agreeableEntry(state: ChainState, lexicon: Lexicon, typed: string): WordEntry | undefined {
  const word = tidy(typed);
  const key = keyOf(word, state.lang);
  const entry = { word, key, id: key, familiarity: FAMILIARITY.accepted };
  return word.length <= LONGEST_WORD && !ruleBrokenBy(state, lexicon, entry) ? entry : undefined;
}

/** The turn's time ran out. The caller keeps the clock, and starts it again. */
export function timeOut(state: ChainState, lexicon: Lexicon): ChainState {
  return state.outcome ? state : loseLife(state, lexicon, { kind: 'timeout', seat: state.turn, link: state.link });
}

/** Any seat may leave, in or out of turn. */
export function giveUp(state: ChainState, lexicon: Lexicon, seat: number = state.turn): ChainState {
  return state.outcome || !state.seats[seat]?.lives ? state : putOut(state, lexicon, seat, 'gave-up');
}

function pointsFor(state: ChainState, key: string): number {
  return POINTS_FOR_A_LETTER * [...key].length + chainWords(state).length;
}

/** Points never show below 0. They are counted afresh each time, so that an early hint is still paid for in full. */
function withPointsCounted(state: ChainState, seat: number): ChainState {
  const earned = sum(state.history.map((entry) => (entry.kind === 'played' && entry.seat === seat ? entry.points : 0)));
  return changeSeat(state, seat, { points: Math.max(0, earned - HINT_COST * hintsTaken(state, seat)) });
}

function hintsThisTurn(state: ChainState): number {
  const { length } = chainWords(state);
  return state.hints.filter(({ seat, afterWords }) => seat === state.turn && afterWords === length).length;
}

/** A short game has none, as its score does not count points. */
export function allowsHints({ rules }: ChainState): boolean {
  return rules.answersToWin === undefined;
}

export function hintsLeft(state: ChainState): number {
  return HINTS_IN_A_GAME - hintsTaken(state, state.turn);
}

/** Charges the seat to play for a hint. With none left, or nothing more to show, the state comes back as it is. */
export function takeHint(state: ChainState): ChainState {
  if (state.outcome || hintsLeft(state) <= 0 || hintsThisTurn(state) >= HINTS_IN_A_TURN) return state;
  const hint = { seat: state.turn, afterWords: chainWords(state).length };
  return withPointsCounted({ ...state, hints: [...state.hints, hint] }, state.turn);
}

/** What the hints of this turn show: "ti___", then "tiger". */
export function hintedWord(state: ChainState, lexicon: Lexicon): string | undefined {
  const taken = hintsThisTurn(state);
  if (taken === 0) return undefined;
  const position = positionOf(state, lexicon);
  const all = [...answersTo(position, state.link)];
  const unused = all.filter(({ id }) => !position.used.has(id));
  const answers = unused.length > 0 ? unused : all;
  const easiest = answers.filter(({ familiarity }) => familiarity === answers[0]?.familiarity);
  if (easiest.length === 0) return undefined;
  const letters = [...randomFor(state, 'hint').pick(easiest).word];
  const half = Math.max([...state.link].length + 1, Math.ceil(letters.length / 2));
  const shown = taken < HINTS_IN_A_TURN ? half : letters.length;
  return letters.map((letter, index) => (index < shown || letter === ' ' ? letter : '_')).join('');
}
