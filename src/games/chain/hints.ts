import { answersTo, positionOf } from './answers.ts';
import type { Lexicon } from './lexicon.ts';
import { withPointsCounted } from './points.ts';
import { type ChainState, chainWords, HINTS_IN_A_GAME, hintsTaken } from './state.ts';
import { randomFor } from './turns.ts';

/** The first hint of a turn shows half of a word, and the second all of it. */
const HINTS_IN_A_TURN = 2;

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
