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
export function withDigits(words: readonly string[]): string[] {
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
