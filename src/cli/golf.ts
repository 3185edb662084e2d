import { EmptyFileError, InputError } from '../common/errors.ts';
import { truncate } from '../common/text.ts';
import { golf } from '../games/regex/golf/solver.ts';
import type { Arguments, Tools } from './command.ts';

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
