import { InputError } from '../../common/errors.ts';
import type { Library } from '../../core/library.ts';
import { FAMILIARITY, type Lexicon, lineOf } from './lexicon.ts';
import { packWords } from './packed-words.ts';
import { keyOf, type Language } from './spelling.ts';
import { sortedWordsOfFile } from './word-file.ts';

export const LIST_NAMES = [
  'names',
  'names-tr',
  'words',
  'countries',
  'cities',
  'animals',
  'food',
  'jobs',
  'house',
] as const;
export type ListName = (typeof LIST_NAMES)[number];

export const LIST_TITLES: Record<ListName, string> = {
  names: 'English names',
  'names-tr': 'Turkish names',
  words: 'English words',
  countries: 'countries',
  cities: 'cities',
  animals: 'animals',
  food: 'food and drink',
  jobs: 'jobs',
  house: 'things in a house',
};

export function isListName(list: string): list is ListName {
  return LIST_NAMES.some((name) => name === list);
}

/** A built-in list has a language of its own; `fileLang` is for a player's file. */
export function languageOf(list: string, fileLang: Language): Language {
  if (!isListName(list)) return fileLang;
  return list === 'names-tr' ? 'tr' : 'en';
}

/** Loads a built-in list by its name, or a player's file by its path. */
export function loadLexicon(list: string, lang: Language, library: Library, column = ''): Lexicon {
  if (isListName(list)) return { name: list, lang: languageOf(list, lang), lines: library.wordList(`chain-${list}`) };
  const fileName = list.split(/[\\/]/).at(-1) ?? list;
  const words = sortedWordsOfFile(readListFile(list, lang, library), list, lang, column);
  // A game reads few of a long list's lines, so each is made when it is first wanted.
  const made = new Array<string | undefined>(words.length);
  const at = (index: number): string | undefined => {
    const word = words[index];
    if (word !== undefined) made[index] ??= ownLine(word, lang);
    return made[index];
  };
  return { name: fileName, lang, lines: { length: words.length, at }, packed: packWords(words) };
}

function readListFile(path: string, lang: Language, library: Library): string {
  try {
    return library.userFile(path, lang);
  } catch (error) {
    const mayBeMistypedName = error instanceof InputError && /(^|[\\/])[\w-]+$/.test(path);
    throw mayBeMistypedName
      ? new InputError(`${error.message} The built-in lists are ${LIST_NAMES.join(', ')}.`)
      : error;
  }
}

/** All of a player's own words count as everyday ones. */
function ownLine(word: string, lang: Language): string {
  const key = keyOf(word, lang);
  return lineOf({ word, key, id: key, familiarity: FAMILIARITY.everyday });
}

/** A lexicon of a player's own words, in any order. Sorted words are quickest, and pack best. */
export function lexiconOf(words: readonly string[], name: string, lang: Language): Lexicon & { lines: string[] } {
  return { name, lang, lines: words.map((word) => ownLine(word, lang)).sort(), packed: packWords(words) };
}
