import { seededRandom } from '../../src/common/random.ts';
import { type DealtPuzzle, dealPuzzle } from '../../src/games/regex/challenge.ts';
import { fragmentSolution } from '../../src/games/regex/generator/list-puzzles.ts';
import { MIXED_TYPES, moduleOf } from '../../src/games/regex/puzzle.ts';
import { library } from '../../src/storage/library.ts';
import { solves } from '../games/regex/solves.ts';
import { atLeast, atMost, type Figure, percentile, round } from './figure.ts';
import { fallingToShortPatterns } from './short-patterns.ts';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const PUZZLES_A_LEVEL = 1000;
const ENUMERATED_A_LEVEL = 300;
const PAIR_PUZZLES_A_LEVEL = 30;

/** The same words in another order are the same samples. */
function samplesOf(puzzle: DealtPuzzle): string {
  const sides = puzzle.type === 'select' ? [puzzle.text.split(' ')] : [puzzle.match, puzzle.skip];
  return JSON.stringify(sides.map((side) => side.toSorted()));
}

function isRealistic(puzzle: DealtPuzzle): boolean {
  return moduleOf(puzzle.type)
    .texts(puzzle)
    .some((text) => /[^a-z ]/.test(text));
}

function medianPar(puzzles: readonly DealtPuzzle[]): number {
  return percentile(
    puzzles.map(({ par }) => par.length),
    0.5,
  );
}

function share(puzzles: readonly DealtPuzzle[], holds: (puzzle: DealtPuzzle) => boolean): number {
  return (100 * puzzles.filter(holds).length) / puzzles.length;
}

export default async function (): Promise<Figure[]> {
  const words = library.wordList('familiar');
  const times: number[] = [];
  const levels = LEVELS.map((difficulty) =>
    Array.from({ length: PUZZLES_A_LEVEL }, (_, index) => {
      const start = performance.now();
      const puzzle = dealPuzzle({ difficulty }, words, seededRandom(`puzzle ${difficulty} ${index}`));
      times.push(performance.now() - start);
      return puzzle;
    }),
  );
  const medians = levels.map(medianPar);
  const hardLevels = levels.slice(3);
  const enumerated = hardLevels.map((level) =>
    level.filter((puzzle) => !isRealistic(puzzle)).slice(0, ENUMERATED_A_LEVEL),
  );
  const fallen = fallingToShortPatterns(enumerated.flat(), words);
  const fallsToFragments = (puzzle: DealtPuzzle): boolean =>
    (fragmentSolution(puzzle) ?? puzzle.key).length < puzzle.key.length;
  const falling = enumerated.map((level) => share(level, (puzzle) => fallen.has(puzzle)));
  const mostFalling = Math.max(...falling);
  const distinct = levels.map((level) => (100 * new Set(level.map(samplesOf)).size) / level.length);
  const pairLevels = LEVELS.map((difficulty) =>
    Array.from({ length: PAIR_PUZZLES_A_LEVEL }, (_, index) =>
      dealPuzzle(
        { difficulty, type: index % 2 ? 'replace' : 'extract' },
        words,
        seededRandom(`pairs ${difficulty} ${index}`),
      ),
    ),
  );
  return [
    { what: 'Dealing a puzzle with its par, p95', measured: `${round(percentile(times, 0.95))} ms` },
    atLeast(
      `Solved by key and par, ${PUZZLES_A_LEVEL + PAIR_PUZZLES_A_LEVEL} puzzles a level`,
      share([...levels, ...pairLevels].flat(), (puzzle) =>
        [puzzle.key, puzzle.par].every((pattern) => solves(pattern, puzzle, puzzle)),
      ),
      100,
      '%',
    ),
    atLeast('Distinct samples, worst level', Math.min(...distinct), 95, '%'),
    {
      what: 'Median par by level',
      measured: medians.join(' '),
      target: 'rising at every level',
      met: medians.every((median, index) => median > (medians[index - 1] ?? 0)),
    },
    ...MIXED_TYPES.map((type) => ({
      what: `Median par by level, ${type}`,
      measured: levels.map((level) => medianPar(level.filter((puzzle) => puzzle.type === type))).join(' '),
    })),
    { what: 'Median par by level, replace and extract', measured: pairLevels.map(medianPar).join(' ') },
    { what: 'Of realistic strings, from level 3', measured: `${round(share(levels.slice(2).flat(), isRealistic))}%` },
    {
      what: `Solved by some pattern of 3 characters or fewer, ${ENUMERATED_A_LEVEL} word puzzles each of levels 4 to 10`,
      measured: falling.map((percent) => `${round(percent)}%`).join(' '),
      target: 'under 10%',
      met: mostFalling < 10,
    },
    atMost('Key beaten by plain fragments, from level 4', share(hardLevels.flat(), fallsToFragments), 0, '%'),
  ];
}
