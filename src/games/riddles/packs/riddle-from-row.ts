import { decodeHTMLStrict } from 'entities/decode';
import { plainLines, plainText } from '../../../core/text.ts';
import { type Grade, KINDS, type Riddle } from '../riddle.ts';
import { answerFault, readAnswer } from './answers.ts';
import { asMultipleChoice } from './choices.ts';
import { madeUpName, madeUpTips } from './made-up.ts';
import { FIELD_NAMES, type FieldName } from './row.ts';

const LONGEST = { name: 80, riddle: 2000, tip1: 300, tip2: 300, why: 300, also: 300, close: 300, answer: 300 };
const MOST_LISTED_WORDS = 200;
const GRADES_BY_NAME = new Map<string, Grade>([
  ['1', 1],
  ['2', 2],
  ['3', 3],
  ['easy', 1],
  ['medium', 2],
  ['hard', 3],
]);

type Texts = Record<FieldName, string[]>;
const FIELDS = Object.keys(FIELD_NAMES) as FieldName[];

function tidied(value: string, field: FieldName): string {
  if (!/[^ -%'-~]/.test(value)) return value.trim();
  const text = decodeHTMLStrict(value).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  return (field === 'riddle' ? plainLines(text) : plainText(text)).trim();
}

/** Every field as a list of texts, which is empty where the row has none; or why that cannot be. */
function textsOf(fields: Record<string, unknown>): Texts | string {
  const texts = {} as Texts;
  for (const field of FIELDS) {
    const name = FIELD_NAMES[field].find((each) => (fields[each] ?? '') !== '');
    const value = name ? fields[name] : [];
    const values: unknown[] = Array.isArray(value) ? value : [value];
    if (values.some((each) => typeof each === 'object')) return `"${name}" must be text`;
    texts[field] = values.map((each) => tidied(String(each), field)).filter(Boolean);
    // Only a column that is named in the plural holds several in one cell.
    if (name?.endsWith('s') && typeof value === 'string' && field !== 'riddle' && field !== 'name') {
      texts[field] = texts[field].flatMap(field === 'answer' ? listedWords : (text) => text.split(/\s*\|\s*/));
    }
  }
  return texts;
}

/** Commas part a list only where it has no bars, and never the digits of a number. */
function listedWords(text: string): string[] {
  return text
    .split(text.includes('|') ? '|' : /;|,(?!\d{3}\b)/)
    .map((word) => word.trim())
    .filter(Boolean);
}

function lengthFault(riddle: Riddle): string | undefined {
  for (const field of ['name', 'riddle', 'tip1', 'tip2', 'why', 'answer', 'also', 'close'] as const) {
    const value = riddle[field] ?? '';
    const longest = typeof value === 'string' ? value.length : Math.max(0, ...value.map(({ length }) => length));
    if (longest > LONGEST[field]) return `"${field}" is longer than ${LONGEST[field]} characters`;
  }
  return undefined;
}

/** The riddle that a row holds, with what it lacks made up; or why it cannot be played. */
export function riddleFromRow(fields: Record<string, unknown>): Riddle | string {
  const texts = textsOf(fields);
  if (typeof texts === 'string') return texts;
  const text = texts.riddle.join('\n');
  const [written] = texts.answer;
  if (text === '') return '"riddle" is missing or empty';
  if (written === undefined) return '"answer" is missing or empty';

  const multipleChoice = asMultipleChoice(text, written, texts.wrongChoices);
  const answers = texts.answer.map(readAnswer);
  const [answer = '', ...others] = answers.flatMap(({ accepted }) => accepted);
  const fault = multipleChoice ? undefined : answerFault(answer);
  if (fault) return fault;
  const question = multipleChoice ?? { riddle: text, answer, also: [...others, ...texts.also.flatMap(listedWords)] };
  const close = [...texts.close.flatMap(listedWords), ...(multipleChoice ? [] : answers.flatMap((each) => each.close))];
  if (question.also.length + close.length > MOST_LISTED_WORDS)
    return `it lists more than ${MOST_LISTED_WORDS} other answers`;

  const tips = [...texts.tip1, ...texts.tip2];
  const [tip1, tip2] = tips.length > 1 ? tips : [...tips, ...madeUpTips(question).slice(tips.length)];
  const grade = GRADES_BY_NAME.get(texts.grade[0]?.toLowerCase() ?? '');
  const kind = KINDS.find((each) => each === texts.kind[0]?.toLowerCase());
  const riddle: Riddle = {
    name: texts.name[0] ?? madeUpName(text),
    riddle: question.riddle,
    tip1: tip1 as string,
    tip2: tip2 as string,
    answer: question.answer,
    also: question.also,
    close,
  };
  if (grade) riddle.grade = grade;
  if (kind) riddle.kind = kind;
  if (texts.why[0]) riddle.why = texts.why[0];
  if (multipleChoice) riddle.choices = multipleChoice.choices;
  return lengthFault(riddle) ?? riddle;
}
