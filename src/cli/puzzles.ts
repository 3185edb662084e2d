import { dealingRandom } from '../common/random.ts';
import type { DealtPuzzle } from '../games/regex/challenge.ts';
import { dealWith } from '../games/regex/challenge.ts';
import { FIRST_DIFFICULTY } from '../games/regex/progress.ts';
import { moduleOf, type PuzzleType, samplesOf } from '../games/regex/puzzle.ts';
import { uniqueId } from '../storage/files.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText, tableText } from './output.ts';

function printable(puzzle: DealtPuzzle): object {
  const { type, ...samples } = samplesOf(puzzle);
  const { difficulty, key, par, replacement } = puzzle;
  return { type, difficulty, key, par, replacement, ...samples };
}

function puzzleText(puzzle: DealtPuzzle, index: number): string {
  return tableText([
    [`Puzzle ${index + 1}`, `${puzzle.type}, difficulty ${puzzle.difficulty}`],
    ...moduleOf(puzzle.type).print(puzzle),
    ['Key', puzzle.key],
    ['Par', puzzle.par],
    ...(puzzle.replacement === undefined ? [] : [['With', puzzle.replacement]]),
  ]);
}

export async function printPuzzles(args: Arguments, { globals, library, print }: Tools): Promise<void> {
  const order = { difficulty: Number(args.difficulty ?? FIRST_DIFFICULTY), type: args.type as PuzzleType | undefined };
  const seed = globals.seed ?? uniqueId();
  // Seeded as the app seeds its games, so that these are the puzzles that `regex --seed` deals.
  const puzzles = Array.from({ length: Number(args.count ?? 1) }, (_, index) =>
    dealWith(order, library, dealingRandom(seed, 'regex', index)),
  );
  print(args.json ? jsonText(puzzles.map(printable)) : puzzles.map(puzzleText).join('\n\n'));
}
