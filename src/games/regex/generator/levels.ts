import { InputError } from '../../../common/errors.ts';
import type { Random } from '../../../common/random.ts';

/** One thing that a player can notice about a sample. */
export interface Piece {
  /** Its groups are numbered from 1, as if it stood alone. */
  source: string;
  /** Names what it is in a sample that has it. */
  clue: string;
}

interface LetterSource {
  random: Random;
  /** A word to borrow letters from, so that they come as often as they do in the language. */
  word(): string;
}

type Maker = (letterSource: LetterSource) => Piece;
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

const firstLetter = piece('the first letter', '^', first(1));
const firstPair = piece('the first two letters', '^', first(2));
const firstKind = piece('the opening LETTER', '^', kind);
const firstKinds = piece(
  'the kinds of letter at the start',
  '^',
  oneOf('\\c\\c', '\\v\\c', '\\c\\v\\v', '\\v\\c\\c', '\\c{3}'),
);
const firstOfSet = piece('one of two first letters', '^[', several(first(1), 2), ']');
const firstChoice = piece('one of two beginnings', '^(', several(first(2), 2, '|'), ')');
const secondLetter = piece('the second letter', '^.', (letterSource) => letterSource.word().charAt(1));
const thirdLetter = piece('the third letter', '^..', (letterSource) => letterSource.word().charAt(2));

const lastLetter = piece('the last letter', last(1), '$');
const lastPair = piece('the last two letters', last(2), '$');
const lastKind = piece('the closing LETTER', kind, '$');
const lastKinds = piece(
  'the kinds of letter at the end',
  oneOf('\\v\\v', '\\c\\c', '\\v\\v\\c', '\\v\\c\\v', '\\c{3}'),
  '$',
);
const lastOfSet = piece('one of two last letters', '[', several(last(1), 2), ']$');
const lastChoice = piece('one of two endings', '(', several(last(2), 2, '|'), ')$');
const lastButOne = piece('the last letter but one', (letterSource) => letterSource.word().slice(-2, -1), '.$');

const someLetter = piece('a letter they all have', letter);
const somePair = piece('two letters that travel together', inner(2));
const someTriple = piece('three letters that travel together', inner(3));
const gappedPair = piece('two letters with one seat between them', (letterSource) =>
  inner(3)(letterSource).replace(/(?<=^.)./, '.'),
);
const letterAndKind = piece('a letter they all have, and the LETTER after it', letter, oneOf('\\v', '\\c', '\\v\\v'));
const setAndLetter = piece('a letter they all have, and what precedes it', '[', several(letter, 2), ']', letter);
const run = piece('a run of LETTERs', oneOf('\\v\\v', '\\c{3}', '\\c{4}'));
const doubled = piece('a doubled LETTER', '(', oneOf('.', '.', '\\v', '\\c'), ')\\1');
const sandwich = piece('twin LETTERs, one apart', '(', anyKind, ').\\1');
const repeatedPair = piece('a pair that comes twice', '(', oneOf('..', '\\v\\c', '\\c\\v'), ').*\\1');
const thrice = piece('a LETTER that comes three times', '(', anyKind, ').*\\1.*\\1');
const mirror = piece('four letters that read the same backwards', '(.)(.)\\2\\1');
const firstReturns = piece('an opening LETTER that comes again', '^(', anyKind, ').*\\1');
const lastSeenBefore = piece('a closing LETTER that came before', '(', anyKind, ').*\\1$');
const sameEnds = piece('the same LETTER at both ends', '^(', anyKind, ').*\\1$');

const ofLength = piece('its length', '^.{', count, '}$');
const framedLength = piece('its first letter and its length', '^', first(1), '.{', count, '}$');
const syllable = piece(
  'consonants, then vowels, then consonants',
  '^',
  kindRun('\\c'),
  kindRun('\\v'),
  kindRun('\\c'),
  perhapsLast,
  '$',
);
const alternating = piece(
  'how vowels and consonants take turns, and how it ends',
  oneOf('^(\\c\\v)+', '^(\\v\\c)+', '^(\\c\\v)+\\c', '^(\\c+\\v)+'),
  perhapsLast,
  '$',
);
const oneVowel = piece('the one vowel that it uses', '^[\\c', oneOf(...'aeiou'), ']+$');

// These catch the eye, as a common letter would not.
const havingLetter = piece('a letter they all have', '^(?=.*', oneOf(...'bfghkmpvwy'), ')');
const havingPair = piece('a pair they all have', '^(?=.*', oneOf(...'ch sh th ou st ea ck'.split(' ')), ')');
const havingLength = piece('its length', '^(?=.{', oneOf(...'456'), '}$)');

/** Places to fill from left to right, each with a choice of pieces. */
type Recipe = readonly (readonly Maker[])[];

interface Level {
  recipes: readonly Recipe[];
  /** The shortest and longest key as a `search` pattern. A `full` key may be one longer. */
  keyLength: readonly [number, number];
  /** Samples that a shorter pattern than this solves are dealt again. */
  leastPar: number;
  wordsASide: number;
  /** For realistic strings: how many fields a rule asks something of, its longest key, and whether it repeats a group. */
  realistic?: { fields: readonly number[]; longest: number; backreference?: boolean };
}

const plainStart = [firstLetter, firstPair, secondLetter];
const plainEnd = [lastLetter, lastPair, lastButOne];
const simpleStart = [firstLetter, firstKind];
const simpleEnd = [lastLetter, lastKind];
const classStart = [firstKind, firstKinds, firstOfSet];
const classEnd = [lastKind, lastKinds, lastOfSet];
const anyStart = [...plainStart, ...classStart];
const anyEnd = [...plainEnd, ...classEnd];
const echo = [doubled, doubled, sandwich];
const guard = [havingLetter, havingLetter, havingPair, havingLength];

const LEVELS: readonly Level[] = [
  {
    recipes: [[[firstLetter, lastLetter, somePair]]],
    keyLength: [2, 2],
    leastPar: 2,
    wordsASide: 5,
  },
  {
    recipes: [[[firstPair, lastPair, secondLetter, lastButOne, gappedPair, someTriple, firstKind]]],
    keyLength: [3, 3],
    leastPar: 3,
    wordsASide: 6,
  },
  {
    recipes: [
      [[firstOfSet, lastOfSet, thirdLetter, run, letterAndKind, setAndLetter, firstKinds]],
      [[firstLetter], [someLetter]],
      [[someLetter], [someLetter, lastLetter]],
    ],
    keyLength: [4, 5],
    leastPar: 4,
    wordsASide: 8,
    realistic: { fields: [1, 2], longest: 7 },
  },
  {
    recipes: [[[syllable, syllable, ofLength, framedLength]], [simpleStart, simpleEnd], [plainStart, plainEnd]],
    keyLength: [6, 11],
    leastPar: 6,
    wordsASide: 10,
    realistic: { fields: [2], longest: 8 },
  },
  {
    recipes: [
      [classStart, plainEnd],
      [plainStart, classEnd],
      [simpleStart, [run]],
      [[oneVowel, firstChoice, lastChoice]],
    ],
    keyLength: [8, 9],
    leastPar: 7,
    wordsASide: 10,
    realistic: { fields: [2], longest: 13 },
  },
  {
    recipes: [
      [[alternating]],
      [[firstChoice], [someLetter, lastLetter]],
      [[firstLetter], [lastChoice]],
      [classStart, classEnd],
    ],
    keyLength: [8, 11],
    leastPar: 8,
    wordsASide: 10,
    realistic: { fields: [2, 3], longest: 15 },
  },
  {
    recipes: [[[sameEnds, repeatedPair, thrice, mirror]], [anyStart, echo], [echo, anyEnd]],
    keyLength: [9, 12],
    leastPar: 10,
    wordsASide: 10,
    realistic: { fields: [2], longest: 16, backreference: true },
  },
  {
    recipes: [
      [anyStart, [...echo, lastSeenBefore, repeatedPair]],
      [[...echo, firstReturns, repeatedPair], anyEnd],
      [echo, echo],
    ],
    keyLength: [12, 13],
    leastPar: 11,
    wordsASide: 10,
    realistic: { fields: [2], longest: 17, backreference: true },
  },
  {
    recipes: [
      [guard, [run]],
      [[havingLength], simpleStart, simpleEnd],
      [[firstOfSet, firstPair], [run], classEnd],
      [simpleStart, echo, simpleEnd],
    ],
    keyLength: [13, 16],
    leastPar: 12,
    wordsASide: 10,
    realistic: { fields: [3], longest: 20 },
  },
  {
    recipes: [
      [guard, [...echo, sameEnds, firstReturns, repeatedPair]],
      [guard, echo, simpleEnd],
    ],
    keyLength: [15, 20],
    leastPar: 13,
    wordsASide: 10,
    realistic: { fields: [3], longest: 23, backreference: true },
  },
];

export function levelOf(difficulty: number): Level {
  const level = LEVELS[difficulty - 1];
  if (!level)
    throw new InputError(`The difficulty must be a whole number from 1 to ${LEVELS.length}, not ${difficulty}.`);
  return level;
}
