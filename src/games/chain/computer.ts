import { hasAnswer, positionOf } from './answers.ts';
import type { Lexicon } from './lexicon.ts';
import type { Level } from './preferences.ts';
import { playWord } from './rules.ts';
import { type ChainState, nextSeat, type Seat, seatToPlay } from './state.ts';
import { chooseAnswer } from './strategy.ts';
import { putOut, randomFor } from './turns.ts';

/**
 * Plays the turn of a `computer` or `auto` seat; any other state comes back as it is.
 * An `auto` seat stands in for a person: it plays at the normal level, and the computer's chance does not apply.
 */
export function computerTurn(state: ChainState, lexicon: Lexicon, level: Level = state.rules.level): ChainState {
  const { kind } = seatToPlay(state);
  if (state.outcome || kind === 'human') return state;
  const position = positionOf(state, lexicon);
  if (!hasAnswer(position, state.link)) return putOut(state, lexicon, state.turn, 'cornered');
  const random = randomFor(state, 'answer');
  if (kind === 'computer' && !random.chance(state.rules.chance / 100))
    return putOut(state, lexicon, state.turn, 'stumped');
  const opponent = state.seats[nextSeat(state)] as Seat;
  const { word } = chooseAnswer(position, state.link, kind === 'auto' ? 'normal' : level, opponent.kind, random);
  return playWord(state, lexicon, word).state;
}
