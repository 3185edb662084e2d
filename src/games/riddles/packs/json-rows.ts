import { InputError } from '../../../common/errors.ts';
import type { Findings } from '../../../content/faults.ts';
import { fieldsOf, isRecord, parseJson } from '../../../content/json.ts';
import { type Columns, columnName, columnsOf, fieldCalled, type Question, questionIn } from './question.ts';

type Row = Record<string, unknown>;

/** Lists of objects: bare, under keys, or in groups such as rounds. */
export function jsonQuestions(text: string, fileName: string, findings: Findings): Question[] {
  const content = parseJson(text, fileName);
  if (!Array.isArray(content) && !holdsRiddles(content) && !Object.values(content ?? {}).some(Array.isArray))
    throw new InputError(`${fileName} must be a JSON list of riddles, in [ and ], bare or under a key.`);
  const countFrom = isRecord(content) ? fieldsOf(content).countfrom : undefined;
  // Most objects of a file have the same keys.
  const shapes = new Map<string, { names: string[]; columns: Columns }>();

  return itemsIn(content).map((item, index): Question => {
    const position = `riddle ${index + 1}`;
    if (!isRecord(item)) return { position, fields: {}, fault: 'it must be an object, with a riddle and an answer' };
    const isOpenTrivia = 'incorrect_answers' in item;
    const values = isOpenTrivia ? openTriviaValues(item) : Object.values(item);
    if (!values) return { position, fields: {}, fault: 'its URL or Base64 encoding is damaged' };
    const [keys, holdsChoices] = [Object.keys(item), keyOfChoices(item)];
    const shape = JSON.stringify([keys, holdsChoices]);
    if (!shapes.has(shape)) {
      const names = keys.map(columnName);
      const columns = columnsOf(names, holdsChoices);
      const unknown = new Set(columns.unknown);
      findings.noteUnknownFields(
        keys.filter((key) => unknown.has(columnName(key))),
        isOpenTrivia ? ['category'] : [],
        position,
      );
      shapes.set(shape, { names, columns });
    }
    const { names, columns } = shapes.get(shape) as { names: string[]; columns: Columns };
    const row = Object.fromEntries(names.map((name, at) => [name, values[at]]));
    const question = withMarkedAnswers(questionIn(row, columns, position), row[columns.single.choices ?? '']);
    if (countFrom !== undefined) question.fields.countFrom ??= [`${countFrom}`];
    return question;
  });
}

function isRiddle(item: unknown): boolean {
  const isText = (value: unknown): boolean => !Array.isArray(value) || !value.some(isRecord);
  const asks = (row: Row): boolean =>
    Object.keys(row).some((key) => fieldCalled(columnName(key)) === 'riddle' && isText(row[key]));
  return isRecord(item) && asks(item);
}

function holdsRiddles(value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => isRiddle(item) || holdsRiddles(item));
  return isRecord(value) && Object.values(value).some(holdsRiddles);
}

/** Where no list holds riddles, every list counts, so that each item's fault is named. */
function itemsIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap((item) => (isGroup(item) ? itemsIn(item) : [item]));
  const values = Object.values(value as Row);
  return (values.some(holdsRiddles) ? values.filter(holdsRiddles) : values.filter(Array.isArray)).flatMap(itemsIn);
}

/** A riddle's own choices may each have a "text", which does not make it a group. */
function isGroup(item: unknown): boolean {
  return holdsRiddles(item) && !isRiddle(item);
}

/** "answers" holds the choices, if its items are objects or another key says which is right. */
function keyOfChoices(item: Row): string | undefined {
  const key = Object.keys(item).find((each) => typeof item[each] === 'object' && /^answers?$/i.test(each));
  if (key === undefined || item[key] === null) return undefined;
  const others = Object.keys(item).filter((each) => each !== key);
  const fields = others.map((each) => fieldCalled(columnName(each)));
  if (fields.includes('choices')) return undefined;
  return fields.includes('answer') || Object.values(item[key] as object).some(isRecord) ? columnName(key) : undefined;
}

/** Choices such as `{ "text": "Mars", "correct": true }`. */
function withMarkedAnswers(question: Question, choices: unknown): Question {
  if (!Array.isArray(choices) || !choices.some(isRecord)) return question;
  const isMarked = (choice: unknown): boolean => {
    const { correct, iscorrect, right } = isRecord(choice) ? fieldsOf(choice) : ({} as Row);
    return /^(true|1|yes)$/i.test(`${correct ?? iscorrect ?? right}`);
  };
  const answer = question.fields.choices?.filter((_, index) => isMarked(choices[index])) ?? [];
  return answer.length > 0 ? { ...question, fields: { ...question.fields, answer }, answerBy: 'text' } : question;
}

const fromBase64 = (text: string): string =>
  new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));

/** Open Trivia DB can also send all its text in Base64 or URL encoding. Nothing if that is damaged. */
function openTriviaValues(item: Row): unknown[] | undefined {
  const isBase64 = item.type === btoa('multiple') || item.type === btoa('boolean');
  const question = String(item.question);
  // A sum such as "2+2=?" is not encoded: its other signs would be.
  const isUrlEncoded = /^[\w.~%+!*'()-]+$/.test(question) && /%[\dA-F]{2}|[a-z]\+/i.test(question);
  if (!isBase64 && !isUrlEncoded) return Object.values(item);
  const decodeText = isBase64 ? fromBase64 : (text: string): string => decodeURIComponent(text.replaceAll('+', ' '));
  const decode = (value: unknown): unknown => (typeof value === 'string' ? decodeText(value) : value);
  try {
    return Object.values(item).map((value) => (Array.isArray(value) ? value.map(decode) : decode(value)));
  } catch {
    return undefined;
  }
}
