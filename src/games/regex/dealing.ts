import type { Random } from '../../common/random.ts';
import type { Library } from '../../core/library.ts';
import { lengthOf } from './answer.ts';
import type { Challenge } from './challenge.ts';
import { type DealtPuzzle, dealPuzzle } from './generator/deal.ts';
import { moduleOf, type PuzzleType, samplesOf } from './puzzle.ts';

/** Deals from the game's own dictionary. */
export function dealWith(
  order: { difficulty: number; type?: PuzzleType },
  library: Library,
  random: Random,
): DealtPuzzle {
  return dealPuzzle(order, library.wordList('familiar'), random);
}

export function dealtChallenge(puzzle: DealtPuzzle): Challenge {
  const { difficulty, type, par, replacement, hint } = puzzle;
  return {
    samples: samplesOf(puzzle),
    title: `Level ${difficulty}`,
    description: moduleOf(type).task,
    par: lengthOf({ pattern: par, replacement }),
    hint,
  };
}
