import type { Random } from '../../../core/random.ts';
import { moduleOf, type PuzzleType, puzzleTypes, type Samples } from '../puzzle.ts';
import type { Generated } from '../types/contract.ts';

export type DealtPuzzle = Samples & Generated;

/** Deals one puzzle from a dictionary of words in a to z. The same seed and words give the same puzzle. */
export function dealPuzzle(
  { difficulty, type }: { difficulty: number; type?: PuzzleType },
  dictionary: readonly string[],
  random: Random,
): DealtPuzzle {
  return moduleOf(type ?? random.pick(puzzleTypes)).generate(difficulty, dictionary, random);
}
