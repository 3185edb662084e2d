import { type Assessment, moduleOf, type Samples } from './puzzle.ts';
import { type Finding, findWith, type RunOptions, solvesWith } from './types/judging.ts';

/** Runs a pattern. It throws on bad syntax and may never return, so a player's pattern belongs in a child process. */
export function findMatches(pattern: string, samples: Samples, options?: RunOptions): Finding[] {
  return findWith(moduleOf(samples.type), pattern, samples, options);
}

/** Marks what `findMatches` found. */
export function assess(samples: Samples, found: readonly Finding[]): Assessment {
  return moduleOf(samples.type).assess(samples, found);
}

/** For trusted patterns only: see `findMatches`. */
export function solves(pattern: string, samples: Samples, options?: RunOptions): boolean {
  return solvesWith(moduleOf(samples.type), pattern, samples, options);
}

export type { Assessment };
