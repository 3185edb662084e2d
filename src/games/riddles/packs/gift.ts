import { type GIFTQuestion, type NumericalFormat, parse, type TextChoice, type TextFormat } from 'gift-pegjs';
import { MEDIA_FAULT, NEEDS_MEDIA, withoutMarkup } from './markup.ts';
import type { Fields, Question } from './question.ts';

const ANSWERS = /\{\s*(?:[=~][^{}]*|#\s*[-=\d][^{}]*|(?:T|F|TRUE|FALSE)\s*(?:#[^{}]*)?)\}/;
const LONGEST_QUESTION = 20_000;
/** A comment, or the category that Moodle files the questions under. */
const NO_QUESTION = /^[ \t]*(\/\/|\$CATEGORY:).*/gm;

export function looksLikeGift(sample: string): boolean {
  return ANSWERS.test(sample.replace(/\\./g, ''));
}

/** Moodle's GIFT. Each question is parsed by itself, so that a fault in one costs no other. */
export function giftQuestions(text: string): Question[] {
  const questions: Question[] = [];
  let line = 1;
  for (const block of text.split(/(?<=\n[ \t]*\n)/)) {
    const source = block.replace(NO_QUESTION, '');
    const start = source.search(/\S/);
    if (start >= 0) {
      const position = `line ${line + source.slice(0, start).split('\n').length - 1}`;
      const read = fieldsIn(source.trim().replace(/\n+/g, '\n'));
      questions.push(
        typeof read === 'string' ? { position, fields: {}, fault: read } : { position, fields: read, answerBy: 'text' },
      );
    }
    line += block.split('\n').length - 1;
  }
  return questions;
}

/** Moodle takes a colon anywhere, and any mark outside the braces, as text. The parser wants them escaped. */
function escaped(source: string): string {
  const title = /^::.*?::/s.exec(source)?.[0] ?? '';
  const rest = source.slice(title.length).replace(/\\.|\{(?:\\.|[^\\{}])*\}|[:=~#]/gs, (part) => {
    if (part.length === 1) return `\\${part}`;
    return /^\{(?!\s*#)/.test(part) ? part.replace(/(?<!\\):/g, '\\:') : part;
  });
  return (title && `::${title.slice(2, -2).replace(/(?<!\\)[:=~#]/g, '\\$&')}::`) + rest;
}

const shown = (text: TextFormat | null | undefined): string[] =>
  text ? [text.format === 'html' ? withoutMarkup(text.text) : text.text] : [];

/** The question's fields, or why it cannot be played. */
function fieldsIn(source: string): Fields | string {
  if (source.length > LONGEST_QUESTION) return `it is longer than ${LONGEST_QUESTION} characters`;
  let question: GIFTQuestion | undefined;
  try {
    [question] = parse(escaped(source));
  } catch {
    return 'it is not valid GIFT. A question has one pair of braces and no blank line, and ~ = # { } in an answer need a \\ in front';
  }
  if (!question || question.type === 'Category' || question.type === 'Description')
    return 'it has no answers in braces';
  if (question.stem.format === 'html' && NEEDS_MEDIA.test(question.stem.text)) return MEDIA_FAULT;
  const answers = answersOf(question);
  if (typeof answers === 'string') return answers;
  const name = question.title ? [question.title] : [];
  return {
    ...answers,
    name,
    riddle: shown(question.stem).map((text) => text.replace(/_____ (?=[.,;:?!])/, '_____')),
    why: [...shown(question.globalFeedback), ...(answers.why ?? [])],
  };
}

const creditOf = ({ weight, isCorrect }: Pick<TextChoice, 'weight' | 'isCorrect'>): number =>
  weight ?? (isCorrect ? 100 : 0);

function answersOf(question: Exclude<GIFTQuestion, { type: 'Category' | 'Description' }>): Fields | string {
  if (question.type === 'TF') return { answer: [question.isTrue ? 'True' : 'False'] };
  if (question.type === 'Essay' || question.type === 'Matching')
    return `it is ${question.type === 'Essay' ? 'an essay' : 'a matching'} question, which the game cannot play`;
  if (question.type === 'Numerical') {
    const { choices } = question;
    const right = Array.isArray(choices) ? choices.filter((each) => creditOf(each) === 100) : [{ text: choices }];
    const isOneNumber = ({ type, range }: NumericalFormat): boolean => type === 'simple' || range === 0;
    if (!right.every(({ text }) => isOneNumber(text)))
      return 'it is a numerical question with a range, which the game cannot play';
    return { answer: right.map(({ text }) => `${text.number}`) };
  }
  const textsOf = (choices: TextChoice[]): string[] => choices.flatMap(({ text }) => shown(text));
  const full = question.choices.filter((each) => creditOf(each) === 100);
  const partial = question.choices.filter((each) => creditOf(each) > 0 && creditOf(each) < 100);
  const why = shown(full[0]?.feedback);
  if (question.type === 'Short') return { answer: textsOf(full), close: textsOf(partial), why };
  // Where several must be ticked, they share the credit.
  return { choices: textsOf(question.choices), answer: textsOf(full.length > 0 ? full : partial), why };
}
