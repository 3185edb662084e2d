import { hasAnswer, positionOf } from './answers.ts';
import type { Lexicon } from './lexicon.ts';
import type { Level } from './preferences.ts';
import { playEntry } from './rules.ts';
import { answersGiven, type ChainState, nextSeat, type Seat, seatToPlay } from './state.ts';
import { chooseAnswer, type Style } from './strategy.ts';
import { strengthOf } from './strength.ts';
import { addToHistory, changeSeat, passTurn, putOut, randomFor } from './turns.ts';
import { RUNNING_SHORT, wordsLeft } from './vocabulary.ts';

const STYLES: Record<Level, Style> = { easy: 'easy', normal: 'fair', hard: 'hard' };

const opponentOf = (state: ChainState): Seat => state.seats[nextSeat(state)] as Seat;

function turnByChance(state: ChainState, lexicon: Lexicon, level: Level, chance: number | undefined): ChainState {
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

function turnByLevel(state: ChainState, lexicon: Lexicon, level: Level): ChainState {
  const position = positionOf(state, lexicon);
  const left = wordsLeft(state, position, state.link, level) - 1;
  if (left < 0) return runOutOfWords(state, lexicon);
  const random = randomFor(state, 'answer');
  const style = STYLES[strengthOf(level, answersGiven(state, state.turn))];
  const entry = chooseAnswer(position, state.link, style, opponentOf(state).kind, random);
  return playEntry(state, lexicon, entry, left <= RUNNING_SHORT ? { left } : {});
}

/**
 * Plays the turn of a `computer` or `auto` seat; any other state comes back as it is.
 * An `auto` seat stands in for a person: it plays at the normal level, with no chance of a miss and no limit on words.
 */
export function computerTurn(state: ChainState, lexicon: Lexicon, level: Level = state.rules.level): ChainState {
  const { kind } = seatToPlay(state);
  if (state.outcome || kind === 'human') return state;
  if (kind === 'auto') return turnByChance(state, lexicon, 'normal', undefined);
  return state.rules.byLevel
    ? turnByLevel(state, lexicon, level)
    : turnByChance(state, lexicon, level, state.rules.chance);
}
