import { decodeHTMLStrict } from 'entities/decode';
import { capitalised, plainLines, plainText, truncate } from '../../../common/text.ts';
import { MOST_CHOICES, refersToOthers } from '../answers.ts';
import { KINDS } from '../choices.ts';
import { LEAD_IN, mainWords } from '../matching.ts';
import type { Grade, Riddle } from '../riddle.ts';
import { isCode } from './code.ts';
import { isAboutMarkup, isFormatted, MEDIA_FAULT, NEEDS_MEDIA, withoutMarkup, withoutNotes } from './markup.ts';
import type { Field, Fields, Question } from './question.ts';

const LONGEST: Partial<Record<Field, number>> = { name: 80, riddle: 2000, also: 2000, close: 2000, picture: 1e6 };
const LONGEST_OTHER = 300;
const MOST_IN_A_LIST = 200;
const GRADES_BY_NAME = new Map<string, Grade>([
  ['1', 1],
  ['2', 2],
  ['3', 3],
  ['easy', 1],
  ['medium', 2],
  ['hard', 3],
]);

const YES = /^(true|yes|y|1|x|exact)$/i;
const NO = /^(false|no|n|0|lenient)$/i;
const UNPLAYABLE_TYPE = /^(poll|survey|open.?ended|essay|draw|match(ing)?|(re)?order(ing)?|slide|word.?cloud)$/i;

/** Whether the pack itself says that the answer is to be compared exactly, or that it is not. */
function statedRule({ exact: [text = ''] = [] }: Fields): boolean | undefined {
  return YES.test(text) || (NO.test(text) ? false : undefined);
}

/** The fields as they are to be shown, without empty texts; or why they cannot be. */
function tidied(fields: Fields): Fields | string {
  const isVerbatim = statedRule(fields) === true;
  const keepsTags = (): boolean => isVerbatim || isAboutMarkup(fields.riddle?.join(' ') ?? '');
  const tidy = (value: string, field: Field): string => {
    const hasTags = field === 'name' ? value.includes('<') : isFormatted(value);
    const bare = hasTags && !keepsTags() ? withoutMarkup(value) : value;
    const text = (isVerbatim ? bare : decodeHTMLStrict(bare)).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
    return (field === 'riddle' || field === 'also' || field === 'close' ? plainLines(text) : plainText(text)).trim();
  };
  if (NEEDS_MEDIA.test(fields.riddle?.[0] ?? '') && !keepsTags()) return MEDIA_FAULT;
  const texts: Fields = {};
  for (const [field, values] of Object.entries(fields) as [Field, string[]][]) {
    const longest = LONGEST[field] ?? LONGEST_OTHER;
    if (values.length > MOST_IN_A_LIST) return `"${field}" has more than ${MOST_IN_A_LIST} items`;
    const kept = values.map((value) => tidy(value, field)).filter(Boolean);
    const lengths = field === 'riddle' ? [kept.join('\n').length] : kept.map(({ length }) => length);
    if (Math.max(...lengths) > longest) return `"${field}" is longer than ${longest} characters`;
    if (kept.length > 0) texts[field] = kept;
  }
  return texts;
}

/** Commas part a list only where it has no bars, and never the digits of a number. */
function listedWords(text: string): string[] {
  return text
    .split(text.includes('|') ? /[|\n]/ : /[;\n]|,(?!\d{3}\b)/)
    .map((word) => word.trim())
    .filter(Boolean);
}

/** Code has bars and commas of its own. One parts a list only outside brackets, and if the answer has none. */
function listedCode(text: string, answer: string): string[] {
  const marks = [/\n/, /(?<=\S)\|(?=\S)(?![^([]*[)\]])/, /, (?![^([{]*[)\]}])/];
  const mark = marks.find((each) => each.test(text) && !each.test(answer));
  return (mark ? text.split(mark) : [text]).map((each) => withoutBackticks(each.trim())).filter(Boolean);
}

const withoutBackticks = (text: string): string => text.replace(/^`([^`]+)`$/, '$1');

type Answers = Pick<Riddle, 'answer' | 'also' | 'close' | 'choices' | 'exact'>;

function lenientAnswers({ answer = [], also = [], close = [] }: Fields, isList = false): Answers | string {
  const bare = answer.map(withoutNotes);
  const { accepted, close: remarks } = readAnswer((isList ? bare.flatMap(listedWords) : bare).join('|'));
  const [first = '', ...rest] = [...accepted, ...also.flatMap(listedWords)];
  return (
    answerFault(first) ?? {
      answer: first,
      also: rest,
      close: [...remarks, ...close.flatMap(listedWords)],
      exact: false,
    }
  );
}

const LONGEST_CODE = 120;

function exactAnswers({ answer: written = [], also = [], close = [] }: Fields): Answers | string {
  const [answer = '', ...rest] = written.map(withoutBackticks);
  if (answer.length > LONGEST_CODE) return `the answer is longer than ${LONGEST_CODE} characters`;
  const listed = (texts: string[]): string[] => (texts.length === 1 ? listedCode(texts[0] ?? '', answer) : texts);
  return { answer, also: [...rest, ...listed(also)], close: listed(close), exact: true };
}

const isTruthValue = (text: string): boolean => /^(true|false)\.?$/i.test(text);
const asTruthValue = (text: string): string => capitalised(text.toLowerCase().replace('.', ''));

/** A file that keeps its wrong choices apart gives them no order, and sorting hides which one it had as the answer. */
function listedChoices({ answer = [], choices, wrong }: Fields): string[] | undefined {
  if (choices || !wrong) return choices;
  const all = [...answer, ...wrong].sort();
  return [...all.filter((choice) => !refersToOthers(choice)), ...all.filter(refersToOthers)];
}

function chosenAnswers(listed: string[], { answer: right = [], wrong = [] }: Fields, exact: boolean): Answers | string {
  const choices = [...new Set(listed)];
  const [answer = '', ...also] = new Set(right);
  if (choices.length > MOST_CHOICES) return `it has more than ${MOST_CHOICES} choices`;
  if (right.some((each) => wrong.includes(each))) return 'its answer is also among its wrong choices';
  if (choices.length <= also.length + 1) return 'it has no wrong choice';
  return { answer, also, close: [], choices, exact };
}

function answersOf(fields: Fields, riddle: string, isList: boolean | undefined): Answers | string {
  const { answer = [] } = fields;
  const choices = listedChoices(fields);
  const stated = statedRule(fields);
  // True or false is a choice too, or a second try would always win.
  if (answer.length === 1 && (choices ?? answer).every(isTruthValue) && (choices || !stated))
    return { answer: asTruthValue(answer[0] ?? ''), also: [], close: [], choices: ['True', 'False'], exact: false };
  const exact = stated ?? (choices ?? answer.slice(0, 1)).some((each) => isCode(each, riddle));
  if (choices) return chosenAnswers(choices, fields, exact);
  return exact ? exactAnswers(fields) : lenientAnswers(fields, isList);
}

/** The riddle that a question makes, with an empty text for a missing tip; or why it cannot be played. */
export function riddleFrom(question: Question): Riddle | string {
  const texts = question.fault ?? tidied(question.fields);
  if (typeof texts === 'string') return texts;
  const [text, type = ''] = [texts.riddle?.join('\n'), texts.type?.[0]];
  if (!text) return '"riddle" is missing or empty';
  if (UNPLAYABLE_TYPE.test(type)) return `it is of the type "${type}", which the game cannot play`;
  // Quizizz keeps the answers to a blank in the columns of the choices.
  const fields = /blank/i.test(type) ? { ...texts, answer: texts.choices ?? texts.answer, choices: undefined } : texts;
  if (!fields.answer) return '"answer" is missing or empty';
  const answers = answersOf(fields, text, question.isAnswerList);
  if (typeof answers === 'string') return answers;

  const [tip1 = '', tip2 = ''] = [...(texts.tip1 ?? []), ...(texts.tip2 ?? [])];
  const riddle: Riddle = { name: texts.name?.[0] ?? madeUpName(text), riddle: text, tip1, tip2, ...answers };
  const grade = texts.grade && GRADES_BY_NAME.get(texts.grade.join().toLowerCase());
  const kind = texts.kind && KINDS.find((each) => each === texts.kind?.join().toLowerCase());
  if (grade) riddle.grade = grade;
  if (kind) riddle.kind = kind;
  if (texts.why?.[0]) riddle.why = texts.why[0];
  return riddle;
}

/** Names what the question has and the game does not use. */
export function ignoredFields({ fields }: Question, { grade, kind }: Riddle): string[] {
  const ignored: string[] = [];
  if (!grade && fields.grade) ignored.push('its grade is ignored: it must be 1 to 3, or easy, medium or hard');
  if (!kind && fields.kind) ignored.push(`its kind is ignored: it must be one of ${KINDS.join(', ')}`);
  if (fields.exact && statedRule(fields) === undefined) ignored.push('its "exact" is ignored: it must be yes or no');
  if (fields.picture) ignored.push('its picture is not shown');
  return ignored;
}

const NAME_WIDTH = 48;

/** The riddle's first words, which give nothing away and let a teacher know it in a report. */
function madeUpName(riddle: string): string {
  // Measuring text is slow, and no name comes from more of it than this.
  return truncate(riddle.slice(0, 4 * NAME_WIDTH).split('\n', 1)[0] ?? '', NAME_WIDTH);
}

const MOST_ANSWER_WORDS = 5;
const LONGEST_ANSWER = 60;

/** A bar, a semicolon, a slash between words, or the "or" of "a clock or a watch". */
const BETWEEN_ANSWERS = /[|;]| \/ |(?<=\p{L}{3})\/(?=\p{L}{3})|,? or (?=an? )/u;
const MANY_SPACES = new RegExp(`^([^ ]* ){${MOST_ANSWER_WORDS}}`);
const REMARK = /\s*\(([^()]*)\)/g;

/** Why a player could not be expected to type this answer, if that is so. */
function answerFault(answer: string): string | undefined {
  if (answer.length > LONGEST_ANSWER) return `the answer is longer than ${LONGEST_ANSWER} characters`;
  if (!/[\p{L}\p{N}]/u.test(answer)) return 'the answer has no letter or digit, so it can only be exact';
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
function readAnswer(written: string): { accepted: string[]; close: string[] } {
  const outside = written.replace(REMARK, '');
  const main = /[\p{L}\p{N}]/u.test(outside) ? outside : written;
  const remarks = main === written ? [] : Array.from(written.matchAll(REMARK), ([, remark = '']) => remark.trim());
  const others = remarks.filter((remark) => /^or /i.test(remark)).map((remark) => remark.slice(3));
  // A long answer with a semicolon is prose, not a list.
  const parts = main.length > LONGEST_ANSWER && !main.includes('|') ? [main] : main.split(BETWEEN_ANSWERS);
  return {
    accepted: [...parts, ...others].map(withoutSentence).filter(Boolean),
    close: remarks.filter((remark) => !/^or /i.test(remark) && !answerFault(remark)),
  };
}
