import { EmptyFileError, InputError } from '../common/errors.ts';
import { dealingRandom } from '../common/random.ts';
import { truncate } from '../common/text.ts';
import { type DealtPuzzle, dealWith } from '../games/regex/challenge.ts';
import { type Dialect, explainFully, reportRows } from '../games/regex/explain/report.ts';
import { ownEscapesNote } from '../games/regex/explain/syntax.ts';
import { golf } from '../games/regex/golf/solver.ts';
import { PATTERN_LIMIT } from '../games/regex/matching.ts';
import { moduleOf, type PuzzleType, samplesOf } from '../games/regex/puzzle.ts';
import { FIRST_DIFFICULTY } from '../games/regex/station.ts';
import { uniqueId } from '../storage/files.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText, tableText } from './output.ts';

function printable(puzzle: DealtPuzzle): object {
  const { type, ...samples } = samplesOf(puzzle);
  const { difficulty, key, par, replacement } = puzzle;
  return { type, difficulty, key, par, replacement, ...samples };
}

function puzzleText(puzzle: DealtPuzzle, index: number): string {
  const note = ownEscapesNote(puzzle.key, puzzle.par);
  return tableText([
    [`Puzzle ${index + 1}`, `${puzzle.type}, difficulty ${puzzle.difficulty}`],
    ...moduleOf(puzzle.type).print(puzzle),
    ['Key', puzzle.key],
    ['Par', puzzle.par],
    ...(puzzle.replacement === undefined ? [] : [['With', puzzle.replacement]]),
    ...(note ? [['Note', note]] : []),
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

const USUAL_SECONDS = 5;
const MOST_SECONDS = 3600;
/** The share of the time that the search may take; the rest is for writing the answer out and exiting. */
const SEARCH_SHARE = 0.95;
const CLOSING_MS = 100;

const isBlank = (line: string): boolean => line.trim() === '';

function secondsFrom(given: Arguments[string]): number {
  const seconds = Number(given ?? USUAL_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const quoted = truncate(String(given), 20);
  throw new InputError(`--seconds must be a number above 0 and at most ${MOST_SECONDS}, not "${quoted}".`);
}

function textOf(path: string, library: Tools['library']): string {
  try {
    return library.userFile(path);
  } catch (error) {
    if (error instanceof EmptyFileError) return '';
    throw error;
  }
}

export async function printGolf(args: Arguments, { library, print, warn }: Tools): Promise<void> {
  // `performance.now` counts from the start of the process, so that starting up is inside the limit too.
  const deadline = secondsFrom(args.seconds) * 1000 * SEARCH_SHARE - CLOSING_MS;
  const linesOf = (path: Arguments[string]): string[] => {
    const lines = textOf(String(path), library).split('\n');
    const padded = lines.findIndex((line) => !isBlank(line) && line !== line.trimEnd());
    if (padded >= 0) warn(`${path}, line ${padded + 1} ends in a space, and the regex may rely on such spaces.`);
    return lines.filter((line) => !isBlank(line));
  };
  const shouldStop = (): boolean => performance.now() >= deadline;
  print(golf(linesOf(args['match-file']), linesOf(args['skip-file']), { shouldStop }));
}

/** g is taken too, as it comes with many a copied regex, and changes nothing in what one means. */
function flagsFrom(given: string): string {
  if (/^[gimsu]*$/.test(given)) return [...'imsu'].filter((flag) => given.includes(flag)).join('');
  throw new InputError(`--flags takes any of the letters i, m, s and u, not "${truncate(given, 20)}".`);
}

const DIALECTS: Record<string, Dialect> = { js: 'js', grep: 'grep', egrep: 'grep -E', sed: 'sed' };
/** With its labels, an explanation fits 80 columns. */
const EXPLANATION_WIDTH = 73;

export async function printExplanation(args: Arguments, { print }: Tools): Promise<void> {
  const pattern = String(args.pattern);
  if (pattern.length > PATTERN_LIMIT) {
    throw new InputError(`The pattern has ${pattern.length} characters; the most is ${PATTERN_LIMIT}.`);
  }
  const report = explainFully(pattern, flagsFrom(String(args.flags ?? '')), DIALECTS[String(args.from)]);
  if (!report.ok) throw new InputError(`${report.problem}\n${report.notes.join('. ')}`.trim());
  const { meaning, notes, grep } = report;
  const rows = reportRows(report, EXPLANATION_WIDTH).flatMap(([label, lines]) =>
    lines.map((line, index) => [index === 0 ? label : '', line]),
  );
  print(args.json ? jsonText({ meaning, notes, grep }) : tableText(rows));
}
