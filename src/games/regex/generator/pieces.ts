import type { Random } from '../../../common/random.ts';

/** One thing that a player can notice about a sample. */
export interface Piece {
  /** Its groups are numbered from 1, as if it stood alone. */
  source: string;
  /** Names what it is in a sample that has it. */
  clue: string;
}

export interface LetterSource {
  random: Random;
  /** A word to borrow letters from, so that they come as often as they do in the language. */
  word(): string;
}

export type Maker = (letterSource: LetterSource) => Piece;
type Spelling = (letterSource: LetterSource) => string;

const first =
  (count: number): Spelling =>
  (letterSource) =>
    letterSource.word().slice(0, count);
const last =
  (count: number): Spelling =>
  (letterSource) =>
    letterSource.word().slice(-count);
const inner =
  (count: number): Spelling =>
  (letterSource) => {
    const word = letterSource.word();
    const start = letterSource.random.int(0, Math.max(0, word.length - count));
    return word.slice(start, start + count);
  };
const letter = inner(1);
const kind: Spelling = ({ random }) => random.pick(['\\v', '\\c']);
const oneOf =
  (...sources: string[]): Spelling =>
  ({ random }) =>
    random.pick(sources);
const either =
  (...spellings: Spelling[]): Spelling =>
  (letterSource) =>
    letterSource.random.pick(spellings)(letterSource);

/** Up to `count` different spellings, in alphabetical order. */
const several =
  (spelling: Spelling, count: number, separator = ''): Spelling =>
  (letterSource) => {
    const found = new Set<string>();
    for (let tries = 0; tries < 30 && found.size < count; tries++) found.add(spelling(letterSource));
    return [...found].sort().join(separator);
  };

/** In the clue, LETTER becomes the kind of letter that was drawn. */
function piece(clue: string, ...spellings: (string | Spelling)[]): Maker {
  return (letterSource) => {
    const source = spellings
      .map((spelling) => (typeof spelling === 'string' ? spelling : spelling(letterSource)))
      .join('');
    const drawn = source.includes('\\v') ? 'vowel' : source.includes('\\c') ? 'consonant' : 'letter';
    return { source, clue: clue.replace('LETTER', drawn) };
  };
}

const anyKind = oneOf('.', '\\v', '\\c');
const count: Spelling = ({ random }) => `${random.int(4, 8)}`;
const kindRun = (source: string): Spelling => oneOf(source, `${source}+`, `${source}+`);
const perhapsLast = either(oneOf(''), last(1));

export const firstLetter = piece('the first letter', '^', first(1));
export const firstPair = piece('the first two letters', '^', first(2));
export const firstKind = piece('the opening LETTER', '^', kind);
export const firstKinds = piece(
  'the kinds of letter at the start',
  '^',
  oneOf('\\c\\c', '\\v\\c', '\\c\\v\\v', '\\v\\c\\c', '\\c{3}'),
);
export const firstOfSet = piece('one of two first letters', '^[', several(first(1), 2), ']');
export const firstChoice = piece('one of two beginnings', '^(', several(first(2), 2, '|'), ')');
export const secondLetter = piece('the second letter', '^.', (letterSource) => letterSource.word().charAt(1));
export const thirdLetter = piece('the third letter', '^..', (letterSource) => letterSource.word().charAt(2));

export const lastLetter = piece('the last letter', last(1), '$');
export const lastPair = piece('the last two letters', last(2), '$');
export const lastKind = piece('the closing LETTER', kind, '$');
export const lastKinds = piece(
  'the kinds of letter at the end',
  oneOf('\\v\\v', '\\c\\c', '\\v\\v\\c', '\\v\\c\\v', '\\c{3}'),
  '$',
);
export const lastOfSet = piece('one of two last letters', '[', several(last(1), 2), ']$');
export const lastChoice = piece('one of two endings', '(', several(last(2), 2, '|'), ')$');
export const lastButOne = piece('the last letter but one', (letterSource) => letterSource.word().slice(-2, -1), '.$');

export const someLetter = piece('a letter they all have', letter);
export const somePair = piece('two letters that travel together', inner(2));
export const someTriple = piece('three letters that travel together', inner(3));
export const gappedPair = piece('two letters with one seat between them', (letterSource) =>
  inner(3)(letterSource).replace(/(?<=^.)./, '.'),
);
export const letterAndKind = piece(
  'a letter they all have, and the LETTER after it',
  letter,
  oneOf('\\v', '\\c', '\\v\\v'),
);
export const setAndLetter = piece('a letter they all have, and what precedes it', '[', several(letter, 2), ']', letter);
export const run = piece('a run of LETTERs', oneOf('\\v\\v', '\\c{3}', '\\c{4}'));
export const doubled = piece('a doubled LETTER', '(', oneOf('.', '.', '\\v', '\\c'), ')\\1');
export const sandwich = piece('twin LETTERs, one apart', '(', anyKind, ').\\1');
export const repeatedPair = piece('a pair that comes twice', '(', oneOf('..', '\\v\\c', '\\c\\v'), ').*\\1');
export const thrice = piece('a LETTER that comes three times', '(', anyKind, ').*\\1.*\\1');
export const mirror = piece('four letters that read the same backwards', '(.)(.)\\2\\1');
export const firstReturns = piece('an opening LETTER that comes again', '^(', anyKind, ').*\\1');
export const lastSeenBefore = piece('a closing LETTER that came before', '(', anyKind, ').*\\1$');
export const sameEnds = piece('the same LETTER at both ends', '^(', anyKind, ').*\\1$');

export const ofLength = piece('its length', '^.{', count, '}$');
export const framedLength = piece('its first letter and its length', '^', first(1), '.{', count, '}$');
export const syllable = piece(
  'consonants, then vowels, then consonants',
  '^',
  kindRun('\\c'),
  kindRun('\\v'),
  kindRun('\\c'),
  perhapsLast,
  '$',
);
export const alternating = piece(
  'how vowels and consonants take turns, and how it ends',
  oneOf('^(\\c\\v)+', '^(\\v\\c)+', '^(\\c\\v)+\\c', '^(\\c+\\v)+'),
  perhapsLast,
  '$',
);
export const oneVowel = piece('the one vowel that it uses', '^[\\c', oneOf(...'aeiou'), ']+$');

// These catch the eye, as a common letter would not.
export const havingLetter = piece('a letter they all have', '^(?=.*', oneOf(...'bfghkmpvwy'), ')');
export const havingPair = piece('a pair they all have', '^(?=.*', oneOf(...'ch sh th ou st ea ck'.split(' ')), ')');
export const havingLength = piece('its length', '^(?=.{', oneOf(...'456'), '}$)');
