import { seededRandom } from '../../../src/common/random.ts';
import { hashText } from '../../../src/common/text.ts';
import { answersTo, positionOf } from '../../../src/games/chain/answers.ts';
import { computerTurn } from '../../../src/games/chain/computer.ts';
import { FAMILIARITY, type Familiarity, type Lexicon, type WordEntry } from '../../../src/games/chain/lexicon.ts';
import { giveUp, playWord, startChain, timeOut } from '../../../src/games/chain/rules.ts';
import { DEFAULT_PREFERENCES } from '../../../src/games/chain/setup.ts';
import { answersGiven, type ChainState, type ComputerLevel, seatToPlay } from '../../../src/games/chain/state.ts';

/** The share of words that the modelled player can call to mind, by familiarity. */
const RECALL = [0.8, 0.45, 0.12, 0.002];
/** The share of tries lost to a wrong link, a repeat or the clock. */
const SLIPS = 0.06;

function recalledAnswers(state: ChainState, lexicon: Lexicon, seed: string): WordEntry[] {
  const knows = ({ id, familiarity }: WordEntry) => hashText(`${id}:${seed}:recall`) / 2 ** 32 < RECALL[familiarity];
  const position = positionOf(state, lexicon);
  const recall = (rarest: Familiarity) => [...answersTo(position, state.link, rarest)].filter(knows);
  const everyday = recall(FAMILIARITY.everyday);
  return everyday.length >= 10 ? everyday : recall(FAMILIARITY.accepted);
}

/** The player's turns, the one on which they went out included. */
export function turnsTaken(game: ChainState): number {
  return answersGiven(game, 0) + (game.seats[0]?.lives === 0 ? 1 : 0);
}

/** A game at the default preferences. The modelled player has no strategy, and gives up when no answer comes to mind. */
export function casualGame(lexicon: Lexicon, level: ComputerLevel, seed: string): ChainState {
  const random = seededRandom(seed);
  const seats = DEFAULT_PREFERENCES.players.map((kind) => ({ name: kind, kind }));
  let state = startChain({ ...DEFAULT_PREFERENCES, level }, seats, lexicon, random);
  while (!state.outcome) {
    if (seatToPlay(state).kind === 'computer') state = computerTurn(state, lexicon);
    else if (random.chance(SLIPS)) state = timeOut(state, lexicon);
    else {
      const recalled = recalledAnswers(state, lexicon, seed);
      state = recalled.length > 0 ? playWord(state, lexicon, random.pick(recalled).word).state : giveUp(state, lexicon);
    }
  }
  return state;
}
