/** Each rule takes the parts of one riddle's word play and its text, and returns a test that a word fits them. */
type Rule = (parts: string[], text: string) => (word: string) => boolean;

const reversed = (word: string) => [...word].reverse().join('');
const sorted = (word: string) => [...word].sort().join('');
const without = (word: string, letters: string) => [...letters].reduce((left, each) => left.replace(each, ''), word);
const is = (expected: string) => (word: string) => word === expected;
const anagramOf = (letters: string) => (word: string) =>
  word.length === letters.length && sorted(word) === sorted(letters);

/** The words inside the last quotation marks of a riddle. */
function quotedWords(text: string): string[] {
  const quote = [...text.matchAll(/"([^"]+)"/g)].at(-1)?.[1] ?? '';
  return quote.toLowerCase().match(/[a-z']+/g) ?? [];
}

/** A rule that leads from the answer through every part in turn. */
const chain =
  (leadsTo: (from: string, to: string) => boolean): Rule =>
  (parts) =>
  (word) =>
    parts.every((part, index) => leadsTo(parts[index - 1] ?? word, part));

/** A rule that takes one letter from each quoted word. */
const acrostic =
  (letterOf: (word: string) => string): Rule =>
  (_, text) =>
    is(quotedWords(text).map(letterOf).join(''));

const UPSIDE_DOWN = new Map(['hh', 'ii', 'mw', 'nn', 'oo', 'ss', 'wm', 'xx', 'zz'].map(([from, to]) => [from, to]));
const ROMAN: Record<string, string> = { 1: 'i', 5: 'v', 10: 'x', 50: 'l', 100: 'c', 500: 'd', 1000: 'm' };
const CALCULATOR_LETTERS = 'oizehsglbg';

const SMALL_NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
/** The names of 0 to 99, in order and without hyphens. */
export const NUMBER_NAMES = [
  ...SMALL_NUMBERS,
  ...TENS.flatMap((ten) => ['', ...SMALL_NUMBERS.slice(1, 10)].map((unit) => ten + unit)),
];
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const KEY_ROWS = 'qwertyuiop asdfghjkl zxcvbnm';
const SYMBOLS: Record<string, string> = {
  barium: 'ba',
  cobalt: 'co',
  germanium: 'ge',
  nickel: 'ni',
  nitrogen: 'n',
  sulphur: 's',
  uranium: 'u',
};
const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');

/** What may be done to a part before its rule is applied. A step that looks for it in the text gives "?" if it fails. */
const STEPS: Record<string, (part: string, text: string) => string> = {
  reverse: reversed,
  behead: (part) => part.slice(1),
  curtail: (part) => part.slice(0, -1),
  dropSecond: (part) => part.charAt(0) + part.slice(2),
  dropThird: (part) => part.slice(0, 2) + part.slice(3),
  first: (part) => part.charAt(0),
  last: (part) => part.slice(-1),
  hidden: (part, text) => (lettersOf(text.slice(text.indexOf('"'))).includes(part) ? part : '?'),
  backwards: (part, text) => (lettersOf(text.slice(text.indexOf('"'))).includes(reversed(part)) ? part : '?'),
  scrambled: (part, text) =>
    text
      .match(/[A-Z]{3,}/g)
      ?.map(lettersOf)
      .some(anagramOf(part))
      ? part
      : '?',
};

/** Applies the steps that follow a part's colons: "gnat:reverse:curtail" is "tan". */
export function afterSteps(part: string, text: string): string {
  const [word = '', ...steps] = part.split(':');
  return steps.reduce((result, step) => STEPS[step](result, text), word);
}

/** A rule that puts another letter in the place of each. */
const cipher =
  (plainLetter: (letter: string) => string): Rule =>
  ([part = '']) =>
    is([...part].map(plainLetter).join(''));

/** Rules under which the answer is put into each blank to make a word. */
export const completes =
  (isWord: (word: string) => boolean): Rule =>
  (parts) =>
  (word) =>
    parts.every((part) => isWord(part.replace('_', word)));

export const RULES: Record<string, Rule> = {
  anagram: (parts) => (word) => !parts.includes(word) && anagramOf(parts.join(''))(word),
  anagramWithout: ([extra = '', ...parts]) => anagramOf(without(parts.join(''), extra)),
  sharesLetters: (parts) => (word) => parts.every((part) => anagramOf(part)(word)),
  behead: chain((from, to) => from.slice(1) === to),
  curtail: chain((from, to) => from.slice(0, -1) === to),
  drop: chain(
    (from, to) =>
      from.length === to.length + 1 && [...from].some((_, at) => from.slice(0, at) + from.slice(at + 1) === to),
  ),
  swap: (parts) => (word) =>
    parts.every(
      (part) => part.length === word.length && [...word].filter((each, at) => each !== part[at]).length === 1,
    ),
  without: ([letters = '', whole = '']) => is(whole.replace(letters, '')),
  begins: (parts) => (word) => parts.every((part) => word.startsWith(part)),
  join: (parts) => is(parts.join('')),
  inside:
    ([outer = '', inner = '']) =>
    (word) =>
      word.includes(inner) && word.replace(inner, '') === outer && !word.startsWith(inner) && !word.endsWith(inner),
  ends:
    ([middle = '']) =>
    (word) =>
      word === word.slice(0, 3) + middle + word.slice(0, 3),
  reverse: ([part = '']) => is(reversed(part)),
  palindrome:
    ([length]) =>
    (word) =>
      word.length === Number(length) && word === reversed(word),
  upsideDown:
    ([length]) =>
    (word) =>
      word.length === Number(length) && [...reversed(word)].map((each) => UPSIDE_DOWN.get(each)).join('') === word,
  shift:
    ([part = '']) =>
    (word) =>
      word !== part &&
      word.length === part.length &&
      new Set([...word].map((_, at) => (word.charCodeAt(at) - part.charCodeAt(at) + 26) % 26)).size === 1,
  roman: (parts) => is(parts.map((part) => ROMAN[part]).join('')),
  calculator: ([digits = '']) => is([...reversed(digits)].map((digit) => CALCULATOR_LETTERS[Number(digit)]).join('')),
  alphabetPlaces: (parts) => is(parts.map((place) => ALPHABET[Number(place) - 1]).join('')),
  mirrorAlphabet: cipher((letter) => ALPHABET.charAt(25 - ALPHABET.indexOf(letter))),
  keyToTheLeft: cipher((letter) => KEY_ROWS.charAt(KEY_ROWS.indexOf(letter) - 1)),
  elements: (parts) => is(parts.map((element) => SYMBOLS[element]).join('')),
  product: (parts) => is(String(parts.reduce((product, name) => product * NUMBER_NAMES.indexOf(name), 1))),
  // "cart-card" leaves the letters of "cart" that are not in "card".
  sift: (parts) => is(parts.map((part) => part.split('-').reduce(without)).join('')),
  pattern: ([source = '']) => {
    const pattern = new RegExp(source);
    return (word) => pattern.test(word);
  },
  hidden: (_, text) => {
    const words = quotedWords(text);
    const letters = words.join('');
    return (word) => word.length > 3 && letters.includes(word) && !words.some((each) => each.includes(word));
  },
  backwards: (_, text) => {
    const letters = reversed(quotedWords(text).join(''));
    return (word) => word.length > 3 && letters.includes(word);
  },
  initials: acrostic((word) => word.charAt(0)),
  finals: acrostic((word) => word.slice(-1)),
  middles: acrostic((word) => word.charAt((word.length - 1) / 2)),
  odds: acrostic((word) => [...word].filter((_, at) => at % 2 === 0).join('')),
};

/** Rules about how a number is spelt. They are tried on the names of numbers, not on the dictionary. */
export const NUMBER_RULES: Record<string, (name: string, value: number) => boolean> = {
  countsItself: (name, value) => name.length === value,
  numberInOrder: (name) => name === sorted(name),
};
