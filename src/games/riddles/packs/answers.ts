import { LEAD_IN, mainWords } from '../matching.ts';

const MOST_ANSWER_WORDS = 5;
const LONGEST_ANSWER = 60;

/** A bar, a semicolon, a slash between words, or the "or" of "a clock or a watch". */
const betweenAnswersPattern = (): RegExp => /[|;]| \/ |(?<=\p{L}{3})\/(?=\p{L}{3})|,? or (?=an? )/u;
const MANY_SPACES = new RegExp(`^([^ ]* ){${MOST_ANSWER_WORDS}}`);
const REMARK = /\s*\(([^()]*)\)/g;

/** Why a player could not be expected to type this answer, if that is so. */
export function answerFault(answer: string): string | undefined {
  if (answer.length > LONGEST_ANSWER) return `the answer is longer than ${LONGEST_ANSWER} characters`;
  if (!/[\p{L}\p{N}]/u.test(answer)) return 'the answer has no letter or digit';
  const isTooLong = MANY_SPACES.test(answer) && mainWords(answer).length > MOST_ANSWER_WORDS;
  return isTooLong ? `the answer has more than ${MOST_ANSWER_WORDS} words` : undefined;
}

/** "Your kettle." becomes "kettle". A title, such as "The Lion King", and "U.S.A." stay whole. */
function withoutSentence(text: string): string {
  const phrase = text.trim().replace(/(?<!\.\p{L})[.!]+$/u, '');
  const rest = phrase.replace(LEAD_IN, '');
  return /^\p{Lu}./u.test(rest) ? phrase : rest;
}

/**
 * What an author's answer asks for, the main answer first. A remark in brackets is another answer if it begins
 * with "or", and else a close guess, as it may be a pun or a note: "A leek (leak)".
 */
export function readAnswer(written: string): { accepted: string[]; close: string[] } {
  if (!/[(|;/]| or /.test(written)) return { accepted: [withoutSentence(written)], close: [] };
  const outside = written.replace(REMARK, '');
  const main = /[\p{L}\p{N}]/u.test(outside) ? outside : written;
  const remarks = main === written ? [] : Array.from(written.matchAll(REMARK), ([, remark = '']) => remark.trim());
  const others = remarks.filter((remark) => /^or /i.test(remark)).map((remark) => remark.slice(3));
  // A long answer with a semicolon is prose, not a list.
  const parts = main.length > LONGEST_ANSWER && !main.includes('|') ? [main] : main.split(betweenAnswersPattern());
  return {
    accepted: [...parts, ...others].map(withoutSentence).filter(Boolean),
    close: remarks.filter((remark) => !/^or /i.test(remark) && !answerFault(remark)),
  };
}
