import { InputError } from '../../../common/errors.ts';
import { spellText } from './spelling.ts';

export const GOLF_LIMITS = { lines: 10_000, lineLength: 1_000, characters: 200_000 };

function quoted(line: string): string {
  const shown = line.length > 60 ? `${line.slice(0, 60)}...` : line;
  return `"${shown.replace(/\p{C}/gu, spellText)}"`;
}

function checkList(name: string, lines: readonly string[]): void {
  const { lines: mostLines, lineLength, characters } = GOLF_LIMITS;
  if (lines.length > mostLines) {
    throw new InputError(`The ${name} list has ${lines.length} lines; the most is ${mostLines}.`);
  }
  let total = 0;
  for (const line of lines) {
    if (line.length > lineLength) {
      throw new InputError(
        `The ${name} line ${quoted(line)} has ${line.length} characters; the most is ${lineLength}.`,
      );
    }
    if (line.includes('\n')) throw new InputError(`The ${name} line ${quoted(line)} holds a line break.`);
    total += line.length;
  }
  if (total > characters) {
    throw new InputError(`The ${name} list has ${total} characters; the most is ${characters}.`);
  }
}

/** Throws an InputError unless the lists are within the limits and some pattern can tell them apart. */
export function checkLists(match: readonly string[], skip: readonly string[]): void {
  if (match.length === 0) throw new InputError('The match list is empty, so there is nothing to match.');
  checkList('match', match);
  checkList('skip', skip);
  const skipped = new Set(skip);
  const shared = match.find((line) => skipped.has(line));
  if (shared !== undefined) {
    throw new InputError(`The line ${quoted(shared)} is in both lists, so no regex can tell them apart.`);
  }
}
