import type { Library } from '../../core/library.ts';
import type { Random } from '../../core/random.ts';
import { type DealtPuzzle, dealPuzzle } from './generator/deal.ts';
import { type PuzzleType, samplesOf } from './puzzle.ts';
import type { Challenge } from './solving/state.ts';
import { TASKS } from './wording.ts';

/** Deals from the game's own dictionary. */
export function dealWith(
  order: { difficulty: number; type?: PuzzleType },
  library: Library,
  random: Random,
): DealtPuzzle {
  return dealPuzzle(order, library.wordList('familiar'), random);
}

export function dealtChallenge(puzzle: DealtPuzzle): Challenge {
  const { difficulty, type, par, hint } = puzzle;
  return { samples: samplesOf(puzzle), title: `Level ${difficulty}`, description: TASKS[type], par: par.length, hint };
}
