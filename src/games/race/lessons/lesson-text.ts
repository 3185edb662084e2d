import { clamp, mean, sum } from '../../../common/numbers.ts';
import type { Random } from '../../../common/random.ts';
import { capitalised } from '../../../common/text.ts';
import { unicodeEscaped } from '../../../content/json.ts';
import type { Library } from '../../../core/library.ts';
import type { KeyTally } from '../figures.ts';
import { isAscii } from '../plain-forms.ts';
import { isCapital, isSmallLetter, type Layout } from './layout.ts';
import { type CourseKey, keysTaught, type Lesson, type LessonPlan } from './plan.ts';

/** However rare a new key is in English, a run has this many of it. */
const USES_OF_A_NEW_KEY = 8;
const LEAST_CHARACTERS = 70;
const OLD_KEYS = { inLesson: 6, inReview: 20 };
const LONGEST_WORD = 6;

/** How a symbol is met in prose or in a shell. W is a word. Any other symbol follows a word. */
const PATTERNS: Record<string, readonly string[]> = {
  '-': ['-W', '--W', 'W-W'],
  '/': ['/W', 'W/', 'W/W'],
  "'": ["'W'"],
  '"': ['"W"'],
  '`': ['`W`'],
  _: ['W_W', '_W'],
  '*': ['W*', '*.W'],
  '|': ['W|W'],
  '>': ['>W', '>>W'],
  '<': ['<W', '<W>'],
  $: ['$W'],
  '~': ['~/W', '~W'],
  '(': ['(W)'],
  ')': ['(W)', 'W()'],
  '[': ['[W]'],
  ']': ['[W]'],
  '{': ['{W}'],
  '}': ['{W}', '{W,W}'],
  '=': ['W=W'],
  '+': ['+W', 'W+W'],
  '&': ['W&', 'W&&W'],
  '#': ['#W'],
  '\\': ['\\W', 'W\\'],
  '@': ['@W', 'W@W'],
  '^': ['^W'],
};

export function wordsFor({ language }: Layout, library: Library): string[] {
  const accented = language ? library.wordList(`accented-${language}`) : [];
  return [...library.wordList('familiar').filter(({ length }) => length <= LONGEST_WORD), ...accented];
}

/** 1 for a key of the player's usual speed that they never miss, and more for a slower or a missed one. */
function weaknessFrom(tallies: readonly KeyTally[]): (key: string) => number {
  const times = tallies.map(([, , , ms]) => ms).filter((ms) => ms > 0);
  const usual = times.sort((one, other) => one - other)[times.length >> 1] ?? 1;
  const weaknesses = new Map(
    tallies.map(([key, hits, misses, ms]) => [
      key,
      clamp((ms || usual) / usual, 0.7, 2.5) ** 3 * (1 + (15 * misses) / (hits + misses + 4)),
    ]),
  );
  return (key) => weaknesses.get(key) ?? 1;
}

/** Returns what writes one word, number or group of letters with a given key in it, and only taught keys. */
function writerOf(
  taught: readonly CourseKey[],
  words: readonly string[],
  weakness: (key: string) => number,
  random: Random,
): (key: CourseKey) => string {
  const characters = taught.flatMap((key) => key.characters);
  const untaught = new RegExp(`[^${unicodeEscaped(characters.join(''))}]`);
  const isTaught = (text: string): boolean => !untaught.test(text);
  const [letters, digits] = [characters.filter(isSmallLetter), characters.filter((each) => /\d/.test(each))];
  const unused = new Set(words.filter(isTaught));
  const shortWords = [...unused].filter((word) => /^[a-z]{2,4}$/.test(word));
  const group = (first: string, others: readonly string[], length: number): string =>
    random
      .shuffle([first, ...Array.from({ length: length - 1 }, () => random.pick([first, random.pick(others)]))])
      .join('');
  const shortWord = (): string =>
    shortWords.length > 0 ? random.pick(shortWords) : group(random.pick(letters), letters, 3);
  const weakestWord = (fits: (word: string) => boolean): string | undefined => {
    const pool = [...unused].filter(fits);
    if (pool.length === 0) return undefined;
    const need = (word: string): number => mean([...word].map(weakness));
    const word = [0, 1, 2].map(() => random.pick(pool)).reduce((one, other) => (need(other) > need(one) ? other : one));
    unused.delete(word);
    return word;
  };

  return ({ characters: own }) => {
    const [character = ''] = own;
    if (isCapital(character))
      return capitalised(weakestWord((word) => own.includes(word.charAt(0).toUpperCase())) ?? character);
    if (/\d/.test(character)) return group(character, digits, random.int(2, 3));
    if (isSmallLetter(character)) {
      // Words of another language are only for the letters that English lacks.
      const fits = (word: string): boolean => word.includes(character) && (character > 'z' || /^[a-z]+$/.test(word));
      return weakestWord(fits) ?? group(character, letters, random.int(3, 4));
    }
    const patterns = PATTERNS[character]?.filter((pattern) => isTaught(pattern.replaceAll('W', ''))) ?? [];
    return (patterns.length > 0 ? random.pick(patterns) : `W${character}`).replaceAll('W', shortWord);
  };
}

const usesIn = (parts: readonly string[], { characters }: CourseKey): number =>
  [...parts.join('')].filter((character) => characters.includes(character)).length;

function weightedPick(keys: readonly CourseKey[], weight: (key: string) => number, random: Random): CourseKey[] {
  let left = random.fraction() * sum(keys.map(({ name }) => weight(name)));
  for (const key of keys) {
    left -= weight(key.name);
    if (left < 0) return [key];
  }
  return [];
}

/** The lesson's new keys many times over, mixed with the weakest of the older ones. */
export function lessonText(
  plan: LessonPlan,
  lesson: Lesson,
  tallies: readonly KeyTally[],
  words: readonly string[],
  random: Random,
): string {
  const weakness = weaknessFrom(tallies);
  const older = keysTaught(plan, lesson.step - 1);
  const write = writerOf(lesson.keys.length > 0 ? keysTaught(plan, lesson.step) : older, words, weakness, random);
  const length = lesson.keys.length > 0 ? OLD_KEYS.inLesson : OLD_KEYS.inReview;
  const parts = Array.from({ length }, () => weightedPick(older, weakness, random))
    .flat()
    .map(write);
  for (;;) {
    const [rarest] = lesson.keys.toSorted((one, other) => usesIn(parts, one) - usesIn(parts, other));
    if (!rarest || (usesIn(parts, rarest) >= USES_OF_A_NEW_KEY && parts.join(' ').length >= LEAST_CHARACTERS)) break;
    parts.push(write(rarest));
  }
  return random.shuffle(parts).join(' ');
}

/**
 * Every key in the order of the course, so that the run can stop where the player's skill does. The words are short,
 * so that a fair typist reaches the last symbol in time.
 */
export function placementText(plan: LessonPlan, words: readonly string[], random: Random): string {
  const lastLetters = plan.lessons.findLast(({ stage }) => stage === 'bottom row')?.step ?? 0;
  const parts: string[] = [];
  for (const { step, stage, keys } of plan.lessons) {
    const longest = stage === 'symbols' ? 2 : 4;
    const short = words.filter((word) => word.length <= longest || !isAscii(word));
    const write = writerOf(keysTaught(plan, Math.max(step, lastLetters)), short, () => 1, random);
    const wanted = stage === 'symbols' ? 1 : stage === 'capitals' ? 3 : 2;
    for (const key of keys) while (usesIn(parts, key) < wanted) parts.push(write(key));
  }
  return parts.join(' ');
}
