// Judges an answer by its riddle's rule: as one of its choices, exactly, or leniently as words.
import type { Random } from '../../common/random.ts';
import { foldCase, truncate } from '../../common/text.ts';
import { judgeWords, normalised, sameWord, type WordVerdict } from './matching.ts';
import { isTrueOrFalse, type Riddle } from './riddle.ts';

export const MOST_CHOICES = 10;
export const LONGEST_CHOICE = 300;

/** The choices that the game lists under the riddle's text. */
export function choicesOf({ choices }: Pick<Riddle, 'choices'>): string[] | undefined {
  return Array.isArray(choices) ? choices : undefined;
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const labelIn = (text: string): string | undefined => /^\(?([a-z]|\d+)[.)]?$/i.exec(text)?.[1]?.toUpperCase();

/** Letters, or numbers where a letter could be mistaken for a choice. */
export function labelsOf(choices: readonly string[]): string[] {
  const taken = choices.map(labelIn);
  const isFree = (label: string, index: number): boolean => taken.every((each, at) => each !== label || at === index);
  const usual = [LETTERS.slice(0, choices.length), choices.map((_, index) => `${index + 1}`)];
  return usual.find((labels) => labels.every(isFree)) ?? LETTERS.filter((letter) => !taken.includes(letter));
}

/** The choice that a player means by its label, its text or both. */
export function choiceMeant(choices: readonly string[], typed: string, exact = false): string | undefined {
  if (choices.includes(typed)) return typed;
  const labels = labelsOf(choices);
  const key = normalised(typed);
  const ways: ((choice: string, index: number) => boolean)[] = [
    (_, index) => labels[index] === labelIn(typed),
    (choice, index) => foldCase(typed) === foldCase(`${labels[index]}) ${choice}`),
    (choice) => !exact && foldCase(choice) === foldCase(typed),
    (choice) => !exact && key !== '' && sameWord(normalised(choice), key),
    (choice) => isTrueOrFalse(choices) && (choice === 'True' ? /^(t|y|yes)$/ : /^(f|n|no)$/).test(key),
  ];
  return ways.map((fits) => choices.filter(fits)).find(({ length }) => length === 1)?.[0];
}

const BY_PLACE = /\b(above|below|these|those|former|latter|previous|preceding|both|neither)\b|^(all|none)( of|\W*$)/i;
const BY_LABEL = /\b[a-j]\)?(,| and| or| ?[&+]) ?\(?[a-j]\b|\b(option|answer|choice|only)s? \(?[a-j\d]\b|^[a-j] only/i;

/** Such as "None of the above", or "A and C". */
export const refersToOthers = (choice: string): boolean => BY_PLACE.test(choice) || BY_LABEL.test(choice);

export function withChoicesShuffled(riddle: Riddle, random: Random): Riddle {
  const choices = choicesOf(riddle);
  if (!choices || isTrueOrFalse(choices) || choices.some(refersToOthers)) return riddle;
  return { ...riddle, choices: random.shuffle(choices) };
}

export const rightAnswers = ({ answer, also }: Pick<Riddle, 'answer' | 'also'>): string[] => [answer, ...also];

/** A guess that is explained, and costs nothing. */
export type FreeGuess = Exclude<WordVerdict, 'right' | 'wrong'> | 'no choice';

/** A guess as it is kept and shown: for a label, its choice. */
export function guessText(riddle: Riddle, typed: string): string {
  const choices = choicesOf(riddle);
  return (choices && choiceMeant(choices, typed.trim(), riddle.exact)) ?? typed.trim();
}

/** Judges a guess, alone or in a room, after the `earlier` ones at the same riddle. */
export function judge(riddle: Riddle, typed: string, earlier: readonly string[]): 'right' | 'wrong' | FreeGuess {
  const choices = choicesOf(riddle);
  if (!choices && !riddle.exact) return judgeWords(riddle, typed, earlier);
  const text = guessText(riddle, typed);
  if (choices && !choices.includes(text)) return 'no choice';
  if (rightAnswers(riddle).includes(text)) return 'right';
  if (text === '') return 'no word';
  if (earlier.includes(text)) return 'repeated';
  return !choices && riddle.close.includes(text) ? 'close' : 'wrong';
}

export function freeGuessText(kind: FreeGuess, typed: string): string {
  return {
    close: `Close! "${truncate(typed.trim(), 16)}" is a fair guess, but not it.`,
    misspelt: 'Nearly! Check the spelling.',
    'other form': 'Nearly! Try another form of that word.',
    repeated: 'You have already tried that one.',
    // This is said whether or not the last word is right, or a phrase would be a free way to test a word.
    'several words': `One word, please. If you mean "${truncate(typed.trim().split(/\s+/).at(-1) ?? '', 12)}", type that.`,
    'no word': 'That has no letters in it.',
    'no choice': 'That is not one of the choices.',
  }[kind];
}
