import type { Random } from '../../../core/random.ts';

/** One thing that a player can notice about a word. */
export interface Piece {
  /** Its groups are numbered from 1, as if it stood alone. */
  source: string;
  /** Completes "Look at ...". */
  clue: string;
  /** A sentence naming the syntax that helps. */
  tip?: string;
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

function piece(clue: string, tip: string | undefined, ...spellings: (string | Spelling)[]): Maker {
  return (letterSource) => ({
    source: spellings.map((spelling) => (typeof spelling === 'string' ? spelling : spelling(letterSource))).join(''),
    clue,
    tip,
  });
}

const DOT = 'A dot stands for any letter.';
const KINDS = 'Think in vowels and consonants.';
const BRACKETS = 'Square brackets offer a choice.';
const NEGATION = 'Brackets can also rule letters out.';
const BAR = 'A group with | offers a choice.';
const ECHO = 'A backreference repeats a group.';
const LOOKAHEAD = 'A lookahead checks without moving on.';

const BEGINNING = 'how the words begin';
const ENDING = 'how the words end';

export const firstLetter = piece('the first letter', undefined, '^', first(1));
export const firstPair = piece(BEGINNING, undefined, '^', first(2));
export const firstKind = piece('the kind of letter that comes first', KINDS, '^', kind);
export const firstKinds = piece(BEGINNING, KINDS, '^', oneOf('\\c\\c', '\\v\\c', '\\c\\v\\v', '\\v\\c\\c', '\\c{3}'));
export const firstOfSet = piece('the first letter', BRACKETS, '^[', several(first(1), 2), ']');
export const firstChoice = piece('the two ways the words begin', BAR, '^(', several(first(2), 2, '|'), ')');
export const secondLetter = piece('the second letter', DOT, '^.', (letterSource) => letterSource.word().charAt(1));
export const thirdLetter = piece('the third letter', DOT, '^..', (letterSource) => letterSource.word().charAt(2));

export const lastLetter = piece('the last letter', undefined, last(1), '$');
export const lastPair = piece(ENDING, undefined, last(2), '$');
export const lastKind = piece('the kind of letter that comes last', KINDS, kind, '$');
export const lastKinds = piece(ENDING, KINDS, oneOf('\\v\\v', '\\c\\c', '\\v\\v\\c', '\\v\\c\\v', '\\c{3}'), '$');
export const lastOfSet = piece('the last letter', BRACKETS, '[', several(last(1), 2), ']$');
export const lastChoice = piece('the two ways the words end', BAR, '(', several(last(2), 2, '|'), ')$');
export const lastButOne = piece(
  'the last letter but one',
  DOT,
  (letterSource) => letterSource.word().slice(-2, -1),
  '.$',
);
export const lastNotAfter = piece(
  'the last letter and what never precedes it',
  'A lookbehind can forbid.',
  (letterSource) => {
    const ending = last(3)(letterSource);
    return `(?<!${ending.slice(0, -1)})${ending.slice(-1)}$`;
  },
);

export const someLetter = piece('a letter they all have', undefined, letter);
export const somePair = piece('two letters that travel together', undefined, inner(2));
export const someTriple = piece('three letters that travel together', undefined, inner(3));
export const gappedPair = piece('two letters with one seat between them', DOT, (letterSource) =>
  inner(3)(letterSource).replace(/(?<=^.)./, '.'),
);
export const letterAndKind = piece('what follows a letter they all have', KINDS, letter, oneOf('\\v', '\\c', '\\v\\v'));
export const setAndLetter = piece(
  'what precedes a letter they all have',
  BRACKETS,
  '[',
  several(letter, 2),
  ']',
  letter,
);
export const run = piece('a run of letters of one kind', KINDS, oneOf('\\v\\v', '\\c{3}', '\\c{4}'));
export const doubled = piece('doubled letters', ECHO, '(', oneOf('.', '.', '\\v', '\\c'), ')\\1');
export const sandwich = piece('twin letters with one between', ECHO, '(', oneOf('.', '\\v', '\\c'), ').\\1');
export const repeatedPair = piece(
  'a pair of letters that comes twice',
  ECHO,
  '(',
  oneOf('..', '\\v\\c', '\\c\\v'),
  ').*\\1',
);
export const thrice = piece('a letter that comes three times', ECHO, '(', oneOf('.', '\\v', '\\c'), ').*\\1.*\\1');
export const mirror = piece('four letters that read the same backwards', ECHO, '(.)(.)\\2\\1');
export const firstReturns = piece(
  'where the first letter turns up again',
  ECHO,
  '^(',
  either(kind, oneOf('.')),
  ').*\\1',
);
export const lastSeenBefore = piece(
  'where else the last letter appears',
  ECHO,
  '(',
  either(kind, oneOf('.')),
  ').*\\1$',
);
export const sameEnds = piece('the first and last letters together', ECHO, '^(', either(kind, oneOf('.')), ').*\\1$');

const count: Spelling = ({ random }) => `${random.int(4, 8)}`;
const kindRun = (source: string): Spelling => oneOf(source, `${source}+`, `${source}+`);

export const ofLength = piece('how long the words are', 'Braces can count.', '^.{', count, '}$');
export const framedLength = piece(
  'the first letter and the length',
  'Braces can count.',
  '^',
  first(1),
  '.{',
  count,
  '}$',
);
export const syllable = piece(
  'the shape of the whole word',
  KINDS,
  '^',
  kindRun('\\c'),
  kindRun('\\v'),
  kindRun('\\c'),
  either(oneOf(''), last(1)),
  '$',
);
export const alternating = piece(
  'the rhythm of the whole word',
  'A group of vowel and consonant can repeat.',
  oneOf('^(\\c\\v)+', '^(\\v\\c)+', '^(\\c\\v)+\\c', '^(\\c+\\v)+'),
  either(oneOf(''), last(1)),
  '$',
);
export const oneVowel = piece(
  'which vowels appear',
  BRACKETS,
  '^[\\c',
  oneOf(...'aeiou'),
  ']+',
  either(oneOf(''), last(1)),
  '$',
);
export const without = piece(
  'which letters never appear',
  NEGATION,
  '^[^',
  several(oneOf(...'aeiorst'), 2),
  ']+',
  last(1),
  '$',
);
export const alphabetRange = piece(
  'the stretch of the alphabet that the letters come from',
  'Brackets can hold a range.',
  '^[',
  either(
    (letterSource) => `a-${oneOf(...'ilmnop')(letterSource)}`,
    (letterSource) => `${oneOf(...'fhilm')(letterSource)}-z`,
  ),
  ']+$',
);

export const lacking = piece('a letter that never appears', LOOKAHEAD, '^(?!.*', oneOf(...'aeeiorstn'), ')');
export const having = piece('a letter they all have somewhere', LOOKAHEAD, '^(?=.*', oneOf(...'abcdghilmnoprtu'), ')');
export const undoubled = piece('what is never doubled', LOOKAHEAD, '^(?!.*(.)\\1)');
