import { decodeHTMLStrict } from 'entities/decode';
import { plainLines, plainText, truncate } from '../../../common/text.ts';
import { KINDS } from '../choices.ts';
import { LEAD_IN, mainWords } from '../matching.ts';
import type { Grade, Riddle } from '../riddle.ts';
import { FIELD_NAMES, type FieldName } from './rows.ts';

const LONGEST_RIDDLE = 2000;
const LONGEST: Partial<Record<FieldName, number>> = { name: 80, riddle: LONGEST_RIDDLE, also: 2000, close: 2000 };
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

type Texts = Partial<Record<FieldName, string[]>>;

/** For each name in a pack: its field, and its place among that field's names. */
const FIELDS_BY_NAME = new Map<string, { field: FieldName; rank: number }>(
  Object.entries(FIELD_NAMES).flatMap(([field, names]) =>
    names.map((name, rank) => [name, { field: field as FieldName, rank }]),
  ),
);

function tidied(value: string, field: FieldName): string {
  const text = decodeHTMLStrict(value).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  return (field === 'riddle' ? plainLines(text) : plainText(text)).trim();
}

/** Each field that the row has, as a list of texts; or why that cannot be. */
function textsOf(fields: Record<string, unknown>): Texts | string {
  const texts: Texts = {};
  const ranks: Partial<Record<FieldName, number>> = {};
  for (const name in fields) {
    const [value, known] = [fields[name] ?? '', FIELDS_BY_NAME.get(name)];
    if (!known || value === '' || known.rank > (ranks[known.field] ?? known.rank)) continue;
    const { field, rank } = known;
    const values = Array.isArray(value) ? value : valuesIn(value, name, field);
    if (values.some((each) => typeof each === 'object')) return `"${name}" must be text`;
    texts[field] = values.map((each) => tidied(String(each), field)).filter(Boolean);
    ranks[field] = rank;
  }
  return texts;
}

/** Answers or tips under a plural name may be several in one cell. */
function valuesIn(value: unknown, name: string, field: FieldName): unknown[] {
  if (typeof value !== 'string' || !name.endsWith('s')) return [value];
  if (field === 'answer') return listedWords(tidied(value, field));
  return field === 'tip1' ? value.split('|') : [value];
}

/** Commas part a list only where it has no bars, and never the digits of a number. */
function listedWords(text: string): string[] {
  return text
    .split(text.includes('|') ? '|' : /;|,(?!\d{3}\b)/)
    .map((word) => word.trim())
    .filter(Boolean);
}

function lengthFault(texts: Texts): string | undefined {
  for (const name in texts) {
    const field = name as FieldName;
    const longest = LONGEST[field] ?? LONGEST_OTHER;
    if (texts[field]?.some(({ length }) => length > longest)) return `"${field}" is longer than ${longest} characters`;
    if ((texts[field]?.length ?? 0) > MOST_IN_A_LIST) return `"${field}" has more than ${MOST_IN_A_LIST} items`;
  }
  return undefined;
}

type Question = Pick<Riddle, 'riddle' | 'answer' | 'also' | 'close' | 'choices'>;

function openQuestion(riddle: string, { answer: written = [], also = [], close = [] }: Texts): Question {
  const { accepted, close: remarks } = readAnswer(written.join('|'));
  for (const list of also) accepted.push(...listedWords(list));
  for (const list of close) remarks.push(...listedWords(list));
  return { riddle, answer: accepted.shift() ?? '', also: accepted, close: remarks };
}

/** The riddle that a row holds, with an empty text for a missing tip; or why it cannot be played. */
export function riddleFromRow(fields: Record<string, unknown>): Riddle | string {
  const texts = textsOf(fields);
  if (typeof texts === 'string') return texts;
  const [text, written] = [texts.riddle?.join('\n'), texts.answer?.[0]];
  if (!text) return '"riddle" is missing or empty';
  if (!written) return '"answer" is missing or empty';
  const tooLong =
    text.length > LONGEST_RIDDLE ? `"riddle" is longer than ${LONGEST_RIDDLE} characters` : lengthFault(texts);
  if (tooLong) return tooLong;

  const multipleChoice = texts.wrongChoices && asMultipleChoice(text, written, texts.wrongChoices);
  const question = multipleChoice ?? openQuestion(text, texts);
  const fault = multipleChoice ? undefined : answerFault(question.answer);
  if (fault) return fault;

  const tips = (texts.tip1 ?? []).concat(texts.tip2 ?? []);
  const riddle: Riddle = {
    name: texts.name?.[0] ?? madeUpName(text),
    riddle: question.riddle,
    tip1: tips[0] ?? '',
    tip2: tips[1] ?? '',
    answer: question.answer,
    also: question.also,
    close: question.close,
  };
  const grade = texts.grade && GRADES_BY_NAME.get(texts.grade.join().toLowerCase());
  const kind = texts.kind && KINDS.find((each) => each === texts.kind?.join().toLowerCase());
  if (grade) riddle.grade = grade;
  if (kind) riddle.kind = kind;
  if (texts.why?.[0]) riddle.why = texts.why[0];
  if (multipleChoice) riddle.choices = multipleChoice.choices;
  return riddle;
}

/** Names a grade or a kind that the row has and the game does not know. */
export function ignoredLabels(fields: Record<string, unknown>, { grade, kind }: Riddle): string[] {
  const ignored: string[] = [];
  if (!grade && (fields.grade || fields.difficulty))
    ignored.push('its grade is ignored: it must be 1 to 3, or easy, medium or hard');
  if (!kind && fields.kind) ignored.push(`its kind is ignored: it must be one of ${KINDS.join(', ')}`);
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

const REFERS_TO_CHOICES = /\b(these|following|below|listed|not|except|odd one|which (one|is|was))\b|n['’]t\b/i;
const LETTERS = [...'ABCDEFGHIJ'];

/** The question with its choices in its text, if it cannot be answered without them. */
function asMultipleChoice(riddle: string, answer: string, wrong: readonly string[]): Question | undefined {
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
