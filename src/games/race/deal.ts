import { fingerprint } from '../../core/hash.ts';
import type { Library } from '../../core/library.ts';
import type { Random } from '../../core/random.ts';
import { modeOf, type RaceOptions } from './options.ts';
import { parsePassages } from './passages.ts';
import type { Progress } from './progress.ts';
import type { RaceText } from './race-text.ts';
import { drill, randomWords } from './random-words.ts';

export interface Deal {
  raceText: RaceText;
  /** What to remember, so that the next deal differs. */
  progress?: Partial<Progress>;
}

const BUILT_IN = 'passages/passages.txt';
const BOOKMARKS_KEPT = 20;
/** More than the fastest speed that is recorded, so the words never run out. */
const WORDS_A_SECOND = 8;

export function builtInPassages(library: Library): string[] {
  return parsePassages(library.asset(BUILT_IN), BUILT_IN);
}

/** Splitting a large file takes seconds, and each new passage asks again. */
let lastFile: { text: string; file: string; passages: string[] } | undefined;

function passagesOf(text: string, file: string): string[] {
  if (lastFile?.text !== text || lastFile.file !== file) lastFile = { text, file, passages: parsePassages(text, file) };
  return lastFile.passages;
}

export function dealRaceText(options: RaceOptions, progress: Progress, random: Random, library: Library): Deal {
  if (options.raceText) return { raceText: options.raceText };
  const { text: file, time, words, punctuation = false, numbers = false } = options;
  const mode = modeOf(options);
  const count = time ? time * WORDS_A_SECOND : words;
  if (count) {
    const text = randomWords(library.wordList('common'), count, { punctuation, numbers }, random);
    return { raceText: { mode, text, ...(time && { seconds: time }) } };
  }
  if (options.drill) return { raceText: { mode, ...drill(library.wordList('familiar'), progress.keys, random) } };
  if (file) return nextInFile(mode, passagesOf(library.userFile(file), file), progress);
  const passages = builtInPassages(library).filter(({ length }) => length <= (options.longest ?? length));
  const { text, dealt } = unusedPassage(passages, progress.dealt, random);
  return { raceText: { mode, text }, progress: { dealt } };
}

/** None comes twice until all are used, and none twice in a row. */
export function unusedPassage(
  passages: readonly string[],
  dealt: readonly string[],
  random: Random,
): { text: string; dealt: string[] } {
  const except = (used: readonly string[]): string[] =>
    passages.filter((passage) => !used.includes(fingerprint(passage)));
  const unused = except(dealt);
  const text = random.pick([unused, except(dealt.slice(-1)), passages].find(({ length }) => length > 0) ?? []);
  return { text, dealt: [...(unused.length > 0 ? dealt : []), fingerprint(text)] };
}

/** A player's own passages come in their order, as a story or a program would be read. */
function nextInFile(mode: string, passages: readonly string[], { bookmarks }: Progress): Deal {
  const file = fingerprint(`${passages.length} ${passages[0]}`);
  const index = (bookmarks.find(([known]) => known === file)?.[1] ?? 0) % passages.length;
  const others = bookmarks.filter(([known]) => known !== file).slice(-BOOKMARKS_KEPT);
  return { raceText: { mode, text: passages[index] ?? '' }, progress: { bookmarks: [...others, [file, index + 1]] } };
}
