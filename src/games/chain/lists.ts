import { InputError } from '../../common/errors.ts';
import { fileNameOf } from '../../common/text.ts';
import { type Library, reading } from '../../core/library.ts';
import { LIST_NAMES, type ListName } from './choices.ts';
import { FAMILIARITY, type Lexicon, lineOf } from './lexicon.ts';
import { keyOf, type Language, type LinkRule } from './spelling.ts';
import { parseWordFile } from './word-file.ts';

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
  return readLexicon(library, list, lang, column);
}

const readLexicon = reading('chain-list', (library, path: string, lang: Language, column: string) => {
  const words = parseWordFile(readListFile(path, lang, library), path, lang, column);
  return lexiconOf(words.sort(), fileNameOf(path), lang);
});

export const unpackLexicon = reading('chain-saved-list', (_, packed: string, name: string, lang: Language) =>
  lexiconOf(unpackWords(packed), name, lang),
);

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

/** A lexicon of a player's own words, in any order. Sorted words pack best. */
export function lexiconOf(words: readonly string[], name: string, lang: Language): Lexicon {
  return { name, lang, lines: words.map((word) => ownLine(word, lang)).sort(), packed: packWords(words) };
}

/** One word to a line, each after a digit that counts the characters it shares with the word before. */
export function packWords(words: readonly string[]): string {
  const lines = words.map((word, index) => {
    const before = words[index - 1] ?? '';
    let shared = 0;
    // Stopping at a surrogate keeps each line valid Unicode.
    while (shared < 9 && word[shared] === before[shared] && word.charCodeAt(shared) < 0xd800) shared++;
    return `${shared}${word.slice(shared)}`;
  });
  return lines.join('\n');
}

export function unpackWords(packed: string): string[] {
  let word = '';
  return packed.split('\n').map((line) => {
    word = word.slice(0, Number(line[0])) + line.slice(1);
    return word;
  });
}

type Example = readonly [word: string, answer: string];

/** For links of one, two and three letters. They stand here so that the lobby loads no list. */
const EXAMPLES: Record<ListName, Record<LinkRule['from'], readonly Example[]>> = {
  names: {
    end: [
      ['Daniel', 'Lucy'],
      ['Daniel', 'Ellen'],
      ['Jordan', 'Daniel'],
    ],
    start: [
      ['Martin', 'Molly'],
      ['Martin', 'Matthew'],
      ['Martin', 'Mary'],
    ],
  },
  'names-tr': {
    end: [
      ['Ahmet', 'Tahir'],
      ['Ahmet', 'Ethem'],
      ['Ahmet', 'Metin'],
    ],
    start: [
      ['Ahmet', 'Aylin'],
      ['Ahmet', 'Ahsen'],
      ['Mehmet', 'Mehtap'],
    ],
  },
  words: {
    end: [
      ['engine', 'express'],
      ['engine', 'never'],
      ['carriage', 'agent'],
    ],
    start: [
      ['train', 'ticket'],
      ['train', 'trip'],
      ['train', 'track'],
    ],
  },
  countries: {
    end: [
      ['Spain', 'Norway'],
      ['Spain', 'India'],
      ['Niger', 'Germany'],
    ],
    start: [
      ['Malta', 'Mexico'],
      ['Malta', 'Madagascar'],
      ['Malta', 'Malaysia'],
    ],
  },
  cities: {
    end: [
      ['Paris', 'Sydney'],
      ['Paris', 'Istanbul'],
      ['Dublin', 'Lincoln'],
    ],
    start: [
      ['Berlin', 'Boston'],
      ['Berlin', 'Belfast'],
      ['Berlin', 'Bern'],
    ],
  },
  animals: {
    end: [
      ['camel', 'lion'],
      ['camel', 'elephant'],
      ['elephant', 'antelope'],
    ],
    start: [
      ['parrot', 'pig'],
      ['parrot', 'panda'],
      ['parrot', 'partridge'],
    ],
  },
  food: {
    end: [
      ['pasta', 'apple'],
      ['apple', 'lemon'],
      ['chickpea', 'peach'],
    ],
    start: [
      ['carrot', 'cheese'],
      ['carrot', 'cake'],
      ['carrot', 'caramel'],
    ],
  },
  jobs: {
    end: [
      ['pilot', 'teacher'],
      ['nurse', 'secretary'],
      ['diplomat', 'mathematician'],
    ],
    start: [
      ['baker', 'builder'],
      ['baker', 'banker'],
      ['barber', 'barista'],
    ],
  },
  house: {
    end: [
      ['sofa', 'armchair'],
      ['sofa', 'fan'],
      ['doormat', 'mattress'],
    ],
    start: [
      ['table', 'towel'],
      ['table', 'tap'],
      ['teapot', 'teaspoon'],
    ],
  },
};

/** A word and a right answer to it under this rule. A player's file borrows a list of its language. */
export function exampleFor({ list, lang, from, letters }: LinkRule & { list: string; lang: Language }): Example {
  const borrowed = lang === 'tr' ? 'names-tr' : 'words';
  return EXAMPLES[isListName(list) ? list : borrowed][from][letters - 1] as Example;
}
