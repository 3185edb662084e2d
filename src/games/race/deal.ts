import type { Random } from '../../common/random.ts';
import { capitalised, fingerprint } from '../../common/text.ts';
import { type Library, reading } from '../../core/library.ts';
import { LANGUAGES } from './choices.ts';
import { type KeyTally, mostMissedKeys, slowestKeys } from './figures.ts';
import { modeOf, modeUnder, type RaceOptions } from './options.ts';
import { parsePassages } from './passages.ts';
import type { Progress } from './progress.ts';
import { type RaceText, type Run, wordEnd, wordStart } from './rules.ts';
import { chapterText } from './shell-chapters.ts';

interface Switches {
  punctuation?: boolean;
  numbers?: boolean;
  top200?: boolean;
}

const DRILL_WORDS = 25;
const RICHEST_WORDS = 120;
/** Drilled when the player has no recorded races. */
const HOME_KEYS = ['a', 's', 'd', 'f', 'l'];

/** The shortest of several draws. Short words are the commonest in real text, and other typing tests favour them too. */
function everydayWord(words: readonly string[], draws: number, random: Random, previous: string | undefined): string {
  const word = Array.from({ length: draws }, () => random.pick(words)).reduce((one, other) =>
    other.length < one.length ? other : one,
  );
  return word === previous ? everydayWord(words, draws, random, previous) : word;
}

function randomWords(words: readonly string[], count: number, switches: Switches, random: Random): string {
  // The commonest words are short already, and each should come as often as any other.
  const draws = switches.top200 ? 1 : 3;
  const picked: string[] = [];
  while (picked.length < count) {
    const isNumber = switches.numbers && (picked.length % 10 === 4 || random.chance(0.05));
    picked.push(
      isNumber ? `${random.int(0, 10 ** random.int(1, 4) - 1)}` : everydayWord(words, draws, random, picked.at(-1)),
    );
  }
  return (switches.punctuation ? punctuated(picked, random) : picked).join(' ');
}

function punctuated(words: readonly string[], random: Random): string[] {
  let left = 0;
  return words.map((plain, index) => {
    const opens = left === 0;
    if (opens) left = random.int(4, 9);
    const word = opens ? capitalised(plain) : plain;
    if (--left === 0 || index === words.length - 1) return word + random.pick([...'....?!']);
    return random.chance(0.2)
      ? random.pick([`${word},`, `${word},`, `${word},`, `${word};`, `${word}:`, `"${word}"`, `(${word})`])
      : word;
  });
}

/** Words rich in the player's slowest and most missed keys, taking the keys in turn. */
export function drill(
  words: readonly string[],
  tallies: readonly KeyTally[],
  random: Random,
): { text: string; focus: string } {
  const practicable = tallies.filter(([key]) => /^[a-z\d.,;:!?]$/.test(key));
  const weak = [...new Set([...mostMissedKeys(practicable, 3), ...slowestKeys(practicable, 3)].map(([key]) => key))];
  const focus = weak.length > 0 ? weak : HOME_KEYS;
  const richness = (word: string): number =>
    [...word].filter((letter) => focus.includes(letter)).length / (word.length + 2);
  const richest = words
    .filter((word) => word.length >= 3 && word.length <= 9)
    .map((word) => ({ word, richness: richness(word) }))
    .sort((one, other) => other.richness - one.richness)
    .map(({ word }) => word);
  const pools = focus.map((key) => {
    // A digit or a mark is in no word, so it follows one.
    const pool = /[a-z]/.test(key) ? richest.filter((word) => word.includes(key)) : richest;
    return random.shuffle(pool.slice(0, RICHEST_WORDS)).map((word) => (word.includes(key) ? word : word + key));
  });
  const picked = new Set<string>();
  for (let turn = 0; picked.size < DRILL_WORDS && turn < RICHEST_WORDS * pools.length; turn++) {
    const word = pools[turn % pools.length]?.pop();
    if (word) picked.add(word);
  }
  return { text: random.shuffle([...picked]).join(' '), focus: focus.join(' ') };
}

interface Deal {
  raceText: RaceText;
  /** What to remember, so that the next deal differs. */
  progress?: Partial<Progress>;
}

type DealtText = Omit<RaceText, 'mode' | 'errors'> & Pick<Deal, 'progress'>;

const BOOKMARKS_KEPT = 20;
/** More than the fastest speed that is recorded, so the words never run out. */
const WORDS_A_SECOND = 8;
export const LONGEST_SHORT = 170;
export const LONGEST_MEDIUM = 260;

export function builtInPassages(library: Library, wanted: Progress['length'] = 'any'): string[] {
  const lengthOf = ({ length }: string): Progress['length'] =>
    length <= LONGEST_SHORT ? 'short' : length <= LONGEST_MEDIUM ? 'medium' : 'long';
  const passages = library.asset('passages/passages.txt').trim().split('\n\n');
  return passages.filter((passage) => wanted === 'any' || lengthOf(passage) === wanted);
}

export function builtInCode(library: Library, language: Progress['language'] = 'any'): string[] {
  return (language === 'any' ? LANGUAGES : [language])
    .flatMap((name) => library.asset(`code/${name}.txt`).split(/^%%$/m))
    .map((piece) => piece.trim());
}

/** Splitting a large file takes seconds, and each new passage asks again. */
let lastFile: { text: string; file: string; passages: string[] } | undefined;

export const passagesIn = reading('race-text', (library, file: string) => {
  const text = library.userFile(file);
  if (lastFile?.text !== text || lastFile.file !== file) lastFile = { text, file, passages: parsePassages(text, file) };
  return lastFile.passages;
});

export function dealRaceText(options: RaceOptions, known: Progress, random: Random, library: Library): Deal {
  if (options.raceText) return { raceText: options.raceText };
  const { errors = 'fix' } = options;
  const { progress, ...text } = dealText(options, known, random, library);
  return { raceText: { mode: modeOf(options), ...text, ...(errors !== 'fix' && { errors }) }, progress };
}

function dealText(options: RaceOptions, progress: Progress, random: Random, library: Library): DealtText {
  const { text: file, time, words } = options;
  const count = time ? time * WORDS_A_SECOND : words;
  if (count) {
    const list = library.wordList(options.top200 ? 'top200' : 'common');
    return { text: randomWords(list, count, options, random), ...(time && { seconds: time }) };
  }
  if (options.shell || options.chapter) return chapterText(library, options.chapter ?? progress.shellChapter);
  if (options.drill) return drill(library.wordList('familiar'), progress.keys, random);
  if (file) return nextInFile(passagesIn(library, file), progress);
  const passages = options.code ? builtInCode(library, options.language) : builtInPassages(library, options.length);
  const { text, dealt } = unusedPassage(passages, progress.dealt, random);
  return { text, progress: { dealt } };
}

/** None comes twice until all are used, and none twice in a row. `dealt` may also name passages of other lists. */
export function unusedPassage(
  passages: readonly string[],
  dealt: readonly string[],
  random: Random,
): { text: string; dealt: string[] } {
  const prints = passages.map(fingerprint);
  const except = (used: readonly string[]): string[] =>
    passages.filter((_, index) => !used.includes(prints[index] ?? ''));
  const own = dealt.filter((print) => prints.includes(print));
  const unused = except(own);
  const text = random.pick([unused, except(own.slice(-1)), passages].find(({ length }) => length > 0) ?? []);
  const kept = unused.length > 0 ? dealt : dealt.filter((print) => !prints.includes(print));
  return { text, dealt: [...kept, fingerprint(text)] };
}

/** A player's own passages come in their order, as a story or a program would be read. */
function nextInFile(passages: readonly string[], { bookmarks }: Progress): DealtText {
  const file = fingerprint(`${passages.length} ${passages[0]}`);
  const index = (bookmarks.find(([known]) => known === file)?.[1] ?? 0) % passages.length;
  const others = bookmarks.filter(([known]) => known !== file).slice(-BOOKMARKS_KEPT);
  return { text: passages[index] ?? '', file, progress: { bookmarks: [...others, [file, index + 1]] } };
}

const MOST_MISSED = 8;
const SLOWEST = 4;
const ROUNDS = 3;
/** A longer run of characters is not treated as a word, as in text without spaces. */
const LONGEST_WORD = 30;

/** The words of a finished run that had a mistake, then the slowest of the rest. */
function weakWords({ target, keystrokes }: Run): string[] {
  const words = new Map<string, { isMissed: boolean; ms: number; keys: number }>();
  for (const [index, { at, mark, position }] of keystrokes.entries()) {
    const word = target.slice(wordStart(target, position), wordEnd(target, position)).join('');
    if (word === '' || word.length > LONGEST_WORD) continue;
    const { isMissed = false, ms = 0, keys = 0 } = words.get(word) ?? {};
    const gap = at - (keystrokes[index - 1]?.at ?? at);
    words.set(word, { isMissed: isMissed || mark === 'missed', ms: ms + gap, keys: keys + 1 });
  }
  const slowestFirst = [...words].sort(([, one], [, other]) => other.ms / other.keys - one.ms / one.keys);
  return [
    ...slowestFirst.filter(([, { isMissed }]) => isMissed).slice(0, MOST_MISSED),
    ...slowestFirst.filter(([, { isMissed }]) => !isMissed).slice(0, SLOWEST),
  ].map(([word]) => word);
}

/** A run's missed and slowest words, three times over; nothing if it had no words. */
export function wordPractice(run: Run): RaceText | undefined {
  const words = weakWords(run);
  if (words.length === 0) return undefined;
  const { errors } = run.raceText;
  return { mode: modeUnder('word practice', errors), text: Array(ROUNDS).fill(words.join(' ')).join(' '), errors };
}
