import * as v from 'valibot';
import type { PuzzleModule } from './types/contract.ts';
import { type Finding, findWith, type RunOptions } from './types/judging.ts';
import { extract, replace } from './types/pairs.ts';
import { select } from './types/select.ts';
import { full, search } from './types/words.ts';

/** Every type of puzzle. Nothing else in the game tells one from another. */
const MODULES = { search, full, select, replace, extract };

type AnyModule = (typeof MODULES)[PuzzleType];
export type PuzzleType = keyof typeof MODULES;
export type Samples = v.InferOutput<AnyModule['schema']>;
export type Assessment = ReturnType<AnyModule['assess']>;

export const puzzleTypes = Object.keys(MODULES) as PuzzleType[];

/** What is dealt when no type is asked for. Adding a type would change the puzzles of every seed. */
export const MIXED_TYPES = ['search', 'full', 'select'] as const satisfies PuzzleType[];

/** The module must only be given samples of that same type. */
export function moduleOf(type: PuzzleType): PuzzleModule<Samples, Assessment> {
  return MODULES[type] as PuzzleModule<Samples, Assessment>;
}

export const samplesSchema: v.GenericSchema<Samples> = v.union(puzzleTypes.map((type) => moduleOf(type).schema));

/** The samples alone, without the answers that a lesson or a dealt puzzle holds beside them. */
export function samplesOf(puzzle: Samples): Samples {
  return v.parse(moduleOf(puzzle.type).schema, puzzle);
}

/** Runs a pattern. It throws on bad syntax and may never return, so a player's pattern belongs in a child process. */
export function findMatches(pattern: string, samples: Samples, options?: RunOptions): Finding[] {
  return findWith(moduleOf(samples.type), pattern, samples, options);
}

/** Marks what `findMatches` found. */
export function assess(samples: Samples, found: readonly Finding[]): Assessment {
  return moduleOf(samples.type).assess(samples, found);
}
