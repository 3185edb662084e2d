import { counted, graphemes, truncate } from '../../../common/text.ts';
import { mainWords } from '../matching.ts';
import type { Riddle } from '../riddle.ts';

const NAME_WIDTH = 48;

/** The riddle's first words, which give nothing away and let a teacher know it in a report. */
export function madeUpName(riddle: string): string {
  // Measuring text is slow, and no name comes from more of it than this.
  return truncate(riddle.slice(0, 4 * NAME_WIDTH).split('\n', 1)[0] ?? '', NAME_WIDTH);
}

/** Two tips from the answer's length and first letter, the weaker first. Neither spells a short answer out. */
function madeUpTips({ answer, choices }: Riddle): [string, string] {
  if (choices) return ['It is one of the choices.', 'It is a choice that you have not tried.'];
  const words = mainWords(answer);
  const whole = words.join('');
  if (/^-?\.?\d[\d./:]*$/.test(whole)) {
    const digits = whole.replace(/\D/g, '');
    const first = digits.charAt(0);
    return [
      `It is a number of ${counted(digits.length, 'digit')}.`,
      digits.length > 1 ? `Its first digit is ${first}.` : `It is ${Number(first) % 2 ? 'odd' : 'even'}.`,
    ];
  }
  const lengths = words.map((word) => graphemes(word).length);
  const first = graphemes(whole)[0] ?? '';
  const length =
    words.length > 1
      ? `It has ${words.length} words (${lengths.join(', ')}).`
      : `It has ${counted(lengths[0] ?? 0, 'letter')}.`;
  if (whole.replace(/[+#]/g, '') !== first) return [length, `It begins with ${first.toUpperCase()}.`];
  if (!/[a-z]/.test(first)) return [length, 'One character is all that you need.'];
  return [length, `It is in the ${first < 'n' ? 'first' : 'second'} half of the alphabet.`];
}

export function withMissingTips(riddle: Riddle): Riddle {
  if (riddle.tip2) return riddle;
  const [first, second] = madeUpTips(riddle);
  return { ...riddle, tip1: riddle.tip1 || first, tip2: second };
}
