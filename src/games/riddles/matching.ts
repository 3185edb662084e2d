import { distance } from 'fastest-levenshtein';
import pluralize from 'pluralize';
import { stemmer } from 'stemmer';
import { foldCase, literalPattern, withoutAccents } from '../../common/text.ts';
import type { Riddle } from './riddle.ts';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth';

const VALUES = new Map([
  ...UNITS.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + index * 10] as const),
]);
const SCALES = new Map([
  ['hundred', 100],
  ['thousand', 1000],
  ['million', 1_000_000],
]);
const ORDINAL_WORDS = ORDINALS.split(' ');

/** The number that begins at `start`, and the index after its last word. "One two" is two numbers. */
function numberAt(words: readonly string[], start: number): { value: number; end: number } {
  let [total, group, end] = [0, 0, start];
  /** The next word must be worth less than this to belong to the same number. */
  let room = Number.POSITIVE_INFINITY;
  for (let index = start; index < words.length; index++) {
    const word = words[index] as string;
    const [value, scale] = [VALUES.get(word), SCALES.get(word)];
    if (word === 'and' && end > start && room >= 100) continue;
    if (value !== undefined && value < room) {
      group += value;
      room = value >= 20 ? 10 : 0;
    } else if (scale !== undefined) {
      group = (group || 1) * scale;
      if (scale > 100) [total, group] = [total + group, 0];
      room = scale;
    } else break;
    end = index + 1;
  }
  return { value: total + group, end };
}

/** Lower-case words, with English numbers in digits: "minus forty two" becomes "-42". */
function withDigits(words: readonly string[]): string[] {
  const result: string[] = [];
  for (let index = 0; index < words.length; ) {
    const { value, end } = numberAt(words, index);
    const word = end > index ? String(value) : (words[index] as string);
    const ordinal = /^(\d+)(st|nd|rd|th)$/.exec(word);
    if (ordinal) result.push(ORDINAL_WORDS[Number(ordinal[1]) - 1] ?? word);
    else if (/^\d/.test(word) && /^(minus|negative)$/.test(result.at(-1) ?? '')) result.splice(-1, 1, `-${word}`);
    else result.push(word);
    index = Math.max(end, index + 1);
  }
  return result;
}

/** British spellings and their American forms. Stems are listed, as a bare rule would join "four" with "for". */
const AMERICAN_FORMS: [british: RegExp, american: string][] = [
  [/(arb|arm|behavi|col|fav|flav|harb|hon|hum|lab|neighb|od|parl|rum|sav|splend|tum|val|vap|vig)our/, '$1or'],
  [/(cent|fib|lit|met|sab|scept|spect|theat)re(s?)$/, '$1er$2'],
  [/^(.{3,}[^aeiou][iy])s(e[ds]?|ers?|ing|ations?)$/, '$1z$2'],
  [/(anal|catal|dial)ogue/, '$1og'],
  [/(defen|licen|offen|preten)ce/, '$1se'],
  [/(cancel|counsel|jewel|label|marvel|model|travel|tunnel)l/, '$1'],
  [/(an|arch|encyclop|h|medi|p)ae(?=[dmosv])/, '$1e'],
];
const PAIRS =
  'aeroplane airplane,aluminium aluminum,axe ax,cheque check,chilli chili,cosy cozy,disc disk,doughnut donut,draught draft,gaol jail,grey gray,jewelery jewelry,kerb curb,liquorice licorice,maths math,mould mold,moustache mustache,omelette omelet,plough plow,programme program,pyjama pajama,sceptic skeptic,storey story,sulphur sulfur,tyre tire,whisky whiskey,yoghurt yogurt';
const AMERICAN_WORDS = new Map(PAIRS.split(',').map((pair) => pair.split(' ') as [string, string]));

/** One spelling for the British and the American form of a lower-case word. For comparing, not for showing. */
function commonSpelling(word: string): string {
  const form = AMERICAN_FORMS.reduce((text, [british, american]) => text.replace(british, american), word);
  const singular = form.endsWith('s') ? AMERICAN_WORDS.get(form.slice(0, -1)) : undefined;
  return AMERICAN_WORDS.get(form) ?? (singular ? `${singular}s` : form);
}

const withoutDoubles = (word: string): string => word.replace(/(.)\1/g, '$1');
const sortedLetters = (word: string): string => [...word].sort().join('');

/** Whether `typed` is a slip for `word`. Short words get little room: one letter often makes another word of them. */
function isMisspelling(typed: string, word: string): boolean {
  if (word.length < 5 || /\d/.test(typed + word)) return false;
  if (withoutDoubles(typed) === withoutDoubles(word)) return true;
  if (typed[0] !== word[0]) return false;
  const edits = distance(typed, word);
  if (edits === 2 && sortedLetters(typed) === sortedLetters(word)) return true;
  return word.length >= 6 && edits <= (word.length >= 9 ? 2 : 1);
}

/** Words that lead up to an answer without being part of it: "it's a", "your", "the letter". */
export const LEAD_IN = /^(?:it(?:['’]?s| is) )?(?:(?:an?|the|your|my|his|her|their|our) )?(?:letter (?=\S$))?/i;

/** Letters, or a number. Signs that change the meaning stay: -40, 1/2, 3.14, 10:30, C++, F#. */
const wordPattern = (): RegExp =>
  /(?<![\p{L}\p{N}])-?\.?\p{N}+(?:[./:]\p{N}+)*[\p{L}\p{M}\p{N}]*|[\p{L}\p{M}\p{N}]+(?:[+#]+(?![\p{L}\p{N}]))?/gu;

/** The words of an answer, without case, accents or punctuation. "Yo-yo" is two words, and "o'clock" one. */
function wordsOf(text: string): string[] {
  // Most answers are plain, and a pack may hold many thousands.
  if (/^[a-zA-Z]+( [a-zA-Z]+)*$/.test(text)) return text.toLowerCase().split(' ');
  const joined = withoutAccents(foldCase(text))
    .replace(/[−–]/g, '-')
    .replaceAll('⁄', '/')
    .replace(/['’`]|(?<=\d),(?=\d{3})|(?<=\b[a-z])\.(?=[a-z]\b)/g, '');
  return joined.replace(/(?<=\d),(?=\d)/g, '.').match(wordPattern()) ?? [];
}

/** The words of an answer that count: those after any lead-in. */
export function mainWords(text: string): string[] {
  const words = wordsOf(text);
  return words.length < 2 ? words : words.join(' ').replace(LEAD_IN, '').split(' ');
}

/** "2.50" is "2.5", and ".5" is "0.5". */
const plainDecimal = (word: string): string => (/^-?\d{0,7}\.\d{1,6}$/.test(word) ? `${Number(word)}` : word);

function keyOf(words: readonly string[]): string {
  return withDigits(words).map(plainDecimal).map(commonSpelling).join(' ');
}

/** The form in which answers are compared. It is empty if there is no letter or digit. */
export function normalised(guess: string): string {
  return keyOf(mainWords(guess));
}

/** "Sea horse" is "seahorse", but "1 2" is not "12". */
const closedUp = (key: string): string => key.replace(/(?<!\d) | (?!\d)/g, '');

/** "News" has the form of a plural, but is not more than one "new". */
const isPluralOf = (many: string, one: string): boolean =>
  pluralize.singular(many) !== many && pluralize.plural(one) === many;

/** Compares normalised answers, singular against plural too. */
export function sameWord(one: string, other: string): boolean {
  if (closedUp(one) === closedUp(other)) return true;
  // Very short words are letters and pronouns, where a final s makes another word.
  if (Math.max(one.length, other.length) < 3 || one[0] !== other[0]) return false;
  return (
    closedUp(pluralize.singular(one)) === closedUp(pluralize.singular(other)) ||
    isPluralOf(one, other) ||
    isPluralOf(other, one)
  );
}

function acceptedWords({ answer, also }: Riddle): string[] {
  return [answer, ...also].map(normalised);
}

/** Whether the player should expect to type several words. */
export function hasLongAnswer({ answer, choices }: Riddle): boolean {
  return choices !== undefined || countsAsSeveralWords(answer);
}

export function countsAsSeveralWords(text: string): boolean {
  if (/^[a-z]+$/i.test(text)) return false;
  return normalised(text.replace(/(?<=\p{L})-(?=\p{L})/gu, '')).includes(' ') && normalised(text).includes(' ');
}

/** Each line holds the ways of naming one unit. A question that has one of its long words takes any of them. */
const MEASURES = [
  'pence penny p',
  'pounds lb lbs',
  'years old age yr yrs',
  'hours h hr hrs',
  'minutes m min mins',
  'seconds s sec secs',
  'miles mi mph per an hour',
  'meters m',
  'kilos kilograms kg',
  'degrees deg',
].map((names) => names.split(' '));
const PARTS_OF_NUMBERS = /^(and|or|not|half|halves|third|quarter|dozen|point|minus|plus)s?$/;
const NUMBER = /^-?\d+(\.\d+)?$/;

/** Where a number is asked for, a guess without the unit that the question names: "78p" and "78 pence" are "78". */
function withoutUnit({ riddle, answer }: Riddle, guess: string): string {
  if (!NUMBER.test(normalised(answer))) return guess;
  const words = guess.split(/ |(?<=\d)(?=[a-z])/);
  const [number, another] = words.filter((word) => NUMBER.test(word));
  if (number === undefined || another !== undefined) return guess;
  const question = riddle.split(/(?<=[.?!]"?)\s+/).at(-1) ?? '';
  const asked = normalised(question)
    .split(' ')
    .filter((word) => !PARTS_OF_NUMBERS.test(word));
  const isAsked = (name: string): boolean => asked.some((word) => sameWord(word, name));
  const units = MEASURES.filter((names) => names.some((name) => name.length > 2 && isAsked(name))).flat();
  const isUnit = (word: string): boolean => isAsked(word) || units.some((unit) => sameWord(unit, word));
  return words.every((word) => word === number || isUnit(word)) ? number : guess;
}

/** Where the riddle asks "Which ocean?", "Pacific Ocean" is "Pacific". */
function withoutKind({ riddle }: Riddle, guess: string): string {
  const [name, kind, more] = guess.split(' ');
  const asked = Array.from(riddle.toLowerCase().matchAll(/\b(?:which|what) (\p{L}+)/gu), ([, word]) => word);
  return name && kind && !more && asked.includes(kind) ? name : guess;
}

/** Compares a guess, as it was typed, with what a riddle lists. */
export function matchOf(riddle: Riddle, typed: string): 'right' | 'close' | 'misspelt' | 'other form' | 'wrong' {
  const guess = withoutUnit(riddle, normalised(typed));
  const [accepted, close] = [acceptedWords(riddle), riddle.close.map(normalised)];
  // A word listed letter for letter outranks a plural: "glasses" may be only close to "glass".
  if (accepted.includes(guess)) return 'right';
  if (close.includes(guess)) return 'close';
  if (accepted.some((listed) => sameWord(listed, guess))) return 'right';
  // What looks like a lead-in may be part of the answer: "a corn" for "acorn".
  if (wordsOf(typed).join('') === wordsOf(riddle.answer).join('') && !/\d/.test(guess)) return 'right';
  if (close.some((listed) => sameWord(listed, guess))) return 'close';
  // One choice may be spelt much like another.
  if (riddle.choices) return 'wrong';
  const letters = mainWords(typed).join('');
  const isSlipFor = (listed: string): boolean => isMisspelling(letters, mainWords(listed).join(''));
  if ([riddle.answer, ...riddle.also].some(isSlipFor)) return 'misspelt';
  // A final s that is no plural makes another word: "news" is no form of "new".
  const isFormOf = (listed: string): boolean =>
    listed.length > 2 && stemmer(listed) === stemmer(guess) && listed.replace(/s$/, '') !== guess.replace(/s$/, '');
  return accepted.some(isFormOf) ? 'other form' : 'wrong';
}

export type WordVerdict = ReturnType<typeof matchOf> | 'repeated' | 'several words' | 'no word';

/** Judges a guess by the lenient rules, after the `earlier` ones at the same riddle. */
export function judgeWords(riddle: Riddle, typed: string, earlier: readonly string[]): WordVerdict {
  const formOf = (text: string): string => withoutUnit(riddle, normalised(text));
  const guess = formOf(typed);
  if (guess === '') return 'no word';
  const match = matchOf(riddle, typed);
  if (match !== 'wrong' && match !== 'close') return match;
  if (earlier.some((text) => sameWord(formOf(text), guess))) return 'repeated';
  const isSeveral = guess.includes(' ') && countsAsSeveralWords(typed) && !hasLongAnswer(riddle);
  if (match === 'close' || !isSeveral) return match;
  const name = withoutKind(riddle, guess);
  return name === guess ? 'several words' : judgeWords(riddle, name, earlier);
}

const wordInProsePattern = (): RegExp => /[\p{L}\p{M}\p{N}]+/gu;

/** Replaces the answer with blanks, in case a pack has it in a name or a tip. */
export function withAnswerHidden(text: string, riddle: Riddle): string {
  if (riddle.exact) return [riddle.answer, ...riddle.also].reduce(withCodeHidden, text);
  // A lone letter is also an ordinary word, and blanking it would give it away.
  const answers = [riddle.answer, ...riddle.also].filter((answer) => !/^\p{L}?$/u.test(normalised(answer)));
  return answers.reduce(withPhraseHidden, text);
}

/** Only where it stands apart from other words, as a lone sign is also punctuation. */
function withCodeHidden(text: string, code: string): string {
  if (/^\p{L}$/u.test(code)) return text;
  const literal = literalPattern(code);
  return text.replace(new RegExp(`(?<![^\\s"'\`(])${literal}(?=["'\`).,;:!?]*(\\s|$))`, 'g'), '____');
}

function withPhraseHidden(text: string, phrase: string): string {
  const key = normalised(phrase);
  const length = phrase.match(wordInProsePattern())?.length ?? 1;
  const words = [...text.matchAll(wordInProsePattern())];
  // Comparing is slow, so most words are passed over by their first letter. A number can begin with any.
  const mayBegin = (letter: string): boolean => letter.toLowerCase() === key[0] || letter > 'z' || /^[-\d]/.test(key);
  let [result, copiedTo] = ['', 0];
  for (const [first, { index: start }] of words.entries()) {
    if (start < copiedTo || !mayBegin(text.charAt(start))) continue;
    // One word more than the phrase has, for "sea horse" where the answer is "seahorse".
    const end = words
      .slice(first, first + length + 1)
      .map((word) => word.index + word[0].length)
      .find((each) => sameWord(key, keyOf(wordsOf(text.slice(start, each)))));
    if (end === undefined) continue;
    result += `${text.slice(copiedTo, start)}____`;
    copiedTo = end;
  }
  return result + text.slice(copiedTo);
}
