import type { Riddle } from '../riddle.ts';
import { answerFault } from './answers.ts';

const REFERS_TO_CHOICES = /\b(these|following|below|listed|not|except|odd one|which (one|is|was))\b|n['’]t\b/i;
const LETTERS = [...'ABCDEFGHIJ'];

type Question = Pick<Riddle, 'riddle' | 'answer' | 'also' | 'close' | 'choices'>;

/** The question with its choices in its text, if it cannot be answered without them. */
export function asMultipleChoice(riddle: string, answer: string, wrong: readonly string[]): Question | undefined {
  if (wrong.length === 0 || wrong.length >= LETTERS.length) return undefined;
  if (/^(true|false)$/i.test(answer)) {
    const also = /^true$/i.test(answer) ? ['t', 'yes'] : ['f', 'no'];
    return { riddle: `${riddle}\n\nTrue or false?`, answer, also, close: [], choices: 2 };
  }
  if (!REFERS_TO_CHOICES.test(riddle) && !answerFault(answer) && !/ of the above/i.test(answer)) return undefined;
  // Sorting hides which one the file had as the answer.
  const choices = [answer, ...wrong].sort();
  // A label must not be mistaken for a choice.
  const labels = choices.some((choice) => /^[a-j]\W*$/i.test(choice))
    ? LETTERS.map((_, index) => `${index + 1}`)
    : LETTERS;
  const list = choices.map((choice, index) => `${labels[index]}) ${choice}`).join('\n');
  return {
    riddle: `${riddle}\n\n${list}`,
    answer,
    also: [labels[choices.indexOf(answer)] as string],
    close: [],
    choices: choices.length,
  };
}
