import type { Command } from './chapters.ts';
import { meaningOf } from './meaning.ts';

/** The course names `less` as another way to read a file. */
const withCat = (line: string): string => line.replace(/^\s*(less|more)(?= +[^-\s]\S*\s*$)/, 'cat');

const programIn = (line: string): string => line.trim().split(' ')[0] ?? '';
const withoutQuotes = (line: string): string => line.replace(/['"]/g, '');

/** What is wrong with an answer, or nothing if it is accepted. */
export function faultIn(typed: string, { command, same = [], similar = [] }: Command): string | undefined {
  const answer = withCat(typed);
  const accepted = [command, ...same, ...similar];
  const matches = (change: (line: string) => string): boolean =>
    accepted.some((line) => meaningOf(change(line)) === meaningOf(change(answer)));
  if (meaningOf(answer) === undefined) return 'A quote is opened and never closed.';
  if (matches((line) => line)) return undefined;
  if (programIn(answer) === '$') return 'The $ in front is the prompt. Leave it out.';
  if (matches((line) => line.toLowerCase())) return 'Nearly. Capitals and small letters are not the same.';
  if (matches(withoutQuotes)) return 'Nearly. Think about the quotes.';
  if (matches((line) => line.replaceAll(' ', ''))) return 'Nearly. Check the spaces.';
  return accepted.some((line) => programIn(line) === programIn(answer))
    ? `Yes to ${programIn(answer)}. Check what comes after it.`
    : 'That is not a way that this course knows. Try another command.';
}

/** The command with blanks for its letters and digits, but for the first of each word that is not an option. */
export function outlineOf({ command }: Command): string {
  return command.replace(/(?<=[\w-])\w/g, '_');
}
