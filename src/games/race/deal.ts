import type { Random } from '../../common/random.ts';
import { fingerprint } from '../../common/text.ts';
import type { Library } from '../../core/library.ts';
import { LANGUAGES } from './choices.ts';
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

function passagesOf(text: string, file: string): string[] {
  if (lastFile?.text !== text || lastFile.file !== file) lastFile = { text, file, passages: parsePassages(text, file) };
  return lastFile.passages;
}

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
  if (options.drill) return drill(library.wordList('familiar'), progress.keys, random);
  if (file) return nextInFile(passagesOf(library.userFile(file), file), progress);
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
