import type { Assessment, PuzzleType, Samples } from './puzzle.ts';
import { extractJudge } from './types/extract/judge.ts';
import { type Finding, findWith, type Judge, type RunOptions, solvesWith } from './types/judging.ts';
import { replaceJudge } from './types/replace/judge.ts';
import { selectJudge } from './types/select/judge.ts';
import { wordsJudge } from './types/words/judge.ts';

/** Not taken from `moduleOf`, which would have the matcher's process load the drawing and the generator at each start. */
const JUDGES: Record<PuzzleType, Judge<Samples, Assessment>> = {
  search: wordsJudge,
  full: wordsJudge,
  select: selectJudge,
  replace: replaceJudge,
  extract: extractJudge,
};

/** Runs a pattern. It throws on bad syntax and may never return, so a player's pattern belongs in a child process. */
export function findMatches(pattern: string, samples: Samples, options?: RunOptions): Finding[] {
  return findWith(JUDGES[samples.type], pattern, samples, options);
}

/** Marks what `findMatches` found. */
export function assess(samples: Samples, found: readonly Finding[]): Assessment {
  return JUDGES[samples.type].assess(samples, found);
}

/** For trusted patterns only: see `findMatches`. */
export function solves(pattern: string, samples: Samples, options?: RunOptions): boolean {
  return solvesWith(JUDGES[samples.type], pattern, samples, options);
}

export type { Assessment };
