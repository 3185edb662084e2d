import { moduleOf } from '../../../src/games/regex/puzzle.ts';
import { solvesWith } from '../../../src/games/regex/types/judging.ts';

export function solves(pattern, samples, options?) {
  return solvesWith(moduleOf(samples.type), pattern, samples, options);
}
