import type { Random } from '../../../common/random.ts';
import { MIXED_TYPES, moduleOf, type PuzzleType, type Samples } from '../puzzle.ts';
import type { Generated } from '../types/contract.ts';

export type DealtPuzzle = Samples & Generated;

/** Deals one puzzle from a dictionary of words in a to z. The same seed and words give the same puzzle. */
export function dealPuzzle(
  { difficulty, type }: { difficulty: number; type?: PuzzleType },
  dictionary: readonly string[],
  random: Random,
): DealtPuzzle {
  return moduleOf(type ?? random.pick(MIXED_TYPES)).generate(difficulty, dictionary, random);
}
