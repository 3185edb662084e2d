import { InputError } from './errors.ts';
import { displayWidth, foldCase, graphemes, INVISIBLE, plainText } from './text.ts';

export const DEFAULT_NAME = 'Player One';
const NAME_COLUMNS = 24;
/** Combining marks take no column, so the length has a limit of its own. */
export const NAME_LENGTH = 120;

export function tidyName(typed: string): string {
  return plainText(typed).normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Equal for any two spellings of one name. */
export const nameKey = (name: string): string => foldCase(name);

export function sameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

/** No character counts as more than two, so that scripts with wide syllables have room for a name. */
function countedColumns(name: string): number {
  return graphemes(name).reduce((total, grapheme) => total + Math.min(2, displayWidth(grapheme)), 0);
}

export const isBlank = (name: string): boolean => displayWidth(name.replace(INVISIBLE, '').trim()) === 0;

/** Why a tidied name cannot be used, if there is a reason. */
export function nameProblem(name: string): string | undefined {
  if (name.length > NAME_LENGTH || countedColumns(name) > NAME_COLUMNS) {
    return `A name can be at most ${NAME_COLUMNS} columns wide.`;
  }
  return isBlank(name) ? 'A name needs at least one visible character.' : undefined;
}

/** A name given on the command line, where blank means the default. Throws an InputError if it cannot be used. */
export function givenName(typed: string | undefined): string | undefined {
  if (typed === undefined) return undefined;
  const name = tidyName(typed) || DEFAULT_NAME;
  const problem = nameProblem(name);
  if (problem) throw new InputError(problem);
  return name;
}
