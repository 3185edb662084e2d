import { InputError } from './errors.ts';
import { displayWidth, foldCase, plainText } from './text.ts';

export const DEFAULT_NAME = 'Player One';
const NAME_COLUMNS = 24;
/** Combining marks take no column, so the length has a limit of its own. */
export const NAME_LENGTH = 120;

export function tidyName(typed: string): string {
  return plainText(typed).normalize('NFC').replace(/\s+/g, ' ').trim();
}

export function sameName(one: string, other: string): boolean {
  return foldCase(one) === foldCase(other);
}

/** Why a tidied name cannot be used, if there is a reason. */
export function nameProblem(name: string): string | undefined {
  if (name.length > NAME_LENGTH || displayWidth(name) > NAME_COLUMNS) {
    return `A name can be at most ${NAME_COLUMNS} columns wide.`;
  }
  return displayWidth(name) === 0 ? 'A name needs at least one visible character.' : undefined;
}

/** A name given on the command line, where blank means the default. Throws an InputError if it cannot be used. */
export function givenName(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const name = tidyName(typed) || DEFAULT_NAME;
  const problem = nameProblem(name);
  if (problem) throw new InputError(problem);
  return name;
}
