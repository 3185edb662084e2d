// The one description of a question, into which every form of pack is read, and the names that packs give its fields.
import { fieldName, fieldsOf, isRecord } from '../../../content/json.ts';

/** Each field's names in packs, as `columnName` spells them. Where a row has two of them, the earlier wins. */
const FIELD_NAMES = {
  riddle: 'riddle riddles question questions questiontext puzzle prompt front text q term word',
  answer:
    'answer answers solution solutions correctanswer correctanswers correctoption correctchoice correctletter ' +
    'correctindex correctanswerindex correctoptionindex answerindex answernumber answerkey rightanswer ' +
    'correct right key back a definition meaning translation',
  name: 'name names title titles',
  tip1: 'tip1 hint1 clue1 tip tips hint hints clue clues',
  tip2: 'tip2 hint2 clue2',
  also: 'also alternatives aliases',
  close: 'close',
  grade: 'grade difficulty',
  kind: 'kind',
  why: 'why explanation answerexplanation',
  exact: 'exact',
  choices: 'choices options',
  wrong: 'incorrectanswers wronganswers distractors incorrect wrong',
  countFrom: 'countfrom',
  type: 'questiontype type',
  picture: 'imagelink imageurl image',
};
export type Field = keyof typeof FIELD_NAMES;

/** Each field as a list of texts, just as the file has them. An unused column of `choices` is an empty text. */
export type Fields = Partial<Record<Field, string[]>>;

export interface Question {
  /** For messages: "line 4", or "riddle 2". */
  position: string;
  fields: Fields;
  /** How `answer` names the right choices, where the form says. */
  answerBy?: 'text' | 'place';
  /** The number of the first choice, where the form implies one. */
  firstNumber?: number;
  /** `answer` is one cell that may list several. */
  isAnswerList?: boolean;
  /** The fields that the game does not know, if they hold enough to be its choices. */
  unread?: string[];
  /** It is a flash card, so either side may be the one to ask. */
  isCard?: boolean;
  /** The file does not say that these are a riddle and its answer. */
  isUnnamed?: boolean;
  /** Why it cannot be played. */
  fault?: string;
  /** Why it may have been misread, though it is played. */
  doubt?: string;
}

const FIELDS_BY_NAME = new Map(
  Object.entries(FIELD_NAMES).flatMap(([field, names]) =>
    names.split(' ').map((name, rank) => [name, { field: field as Field, rank }]),
  ),
);

const CHOICE_COLUMN = /^(?:option|opt|choice|answer|ans|alternative)?([a-j]|\d|10)$/;
const WRONG_COLUMN = /^(incorrect|wrong|distractor)(answer|option|choice)?([a-j]|\d+)?$/;
/** What templates have for their own use. */
const IGNORED = /^(question(#|no|number)|#|no|time(limit.*|inseconds)?)$/;
const NO_CHOICE = /^$|id$|^(categor|topic|subject|tag|author|source|date|level|point|mark|round|note)/;
const CARD_FRONTS = ['front', 'term', 'word'];

/** A header without its notes: "Answer 3 (Optional)" and "Answer 3 - max 75 characters" are "answer3". */
export function columnName(header: string): string {
  return fieldName(header.normalize('NFKC')).replace(/\([^()]*\)|[–—:]?(max\d|chooseat).*|[:*?.]$/g, '');
}

export const isWrongColumn = (name: string): boolean => WRONG_COLUMN.test(name);

/** What each of a table's columns, or of an object's keys, holds. */
export interface Columns {
  single: Partial<Record<Field, string>>;
  /** In the order of their labels. */
  choices: string[];
  wrong: string[];
  unknown: string[];
}

/** `holdsChoices` is for a key such as "answers", where only its value can tell. */
export function columnsOf(names: readonly string[], holdsChoices?: string): Columns {
  const labelOf = (name: string): string => CHOICE_COLUMN.exec(name)?.[1]?.padStart(2) ?? '';
  const labelled = names.filter(labelOf).sort((one, other) => (labelOf(one) < labelOf(other) ? -1 : 1));
  // "a" by itself is the answer, and "answer2" by itself is no list.
  const choices = labelled.length > 1 && /[a01]/.test(labelOf(labelled[0] ?? '')) ? labelled : [];
  const columns: Columns = { single: {}, choices, wrong: names.filter(isWrongColumn), unknown: [] };
  const rankOf = (name = ''): number => FIELDS_BY_NAME.get(name)?.rank ?? Number.POSITIVE_INFINITY;
  for (const name of names) {
    if (choices.includes(name) || isWrongColumn(name) || IGNORED.test(name)) continue;
    const field = name === holdsChoices ? 'choices' : FIELDS_BY_NAME.get(name)?.field;
    if (!field) columns.unknown.push(name);
    else if (rankOf(name) < rankOf(columns.single[field])) columns.single[field] = name;
  }
  return columns;
}

export const fieldCalled = (name: string): Field | undefined => FIELDS_BY_NAME.get(name)?.field;

const TEXT_KEYS = ['text', 'answer', 'option', 'choice', 'content', 'value', 'label'];

/** A JSON object stands for its text. Nothing if it has none. */
function textOf(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return `${value ?? ''}`.trim();
  const fields = fieldsOf(value);
  const key = TEXT_KEYS.find((each) => each in fields);
  return key === undefined ? undefined : textOf(fields[key]);
}

/** Choices in one cell are on lines of their own, or are parted by the first of these marks that the cell has. */
function choicesInCell(cell: string): string[] {
  const mark = ['\n', '|', ';'].find((each) => cell.includes(each)) ?? /,(?!\d{3}\b)/;
  const isQuotedList = /^\[\s*(["']).*\1\s*\]$/s.test(cell);
  return isQuotedList
    ? cell
        .slice(1, -1)
        .trim()
        .slice(1, -1)
        .split(/["'],\s*["']/)
    : cell.split(mark);
}

function itemsOf(value: unknown, field: Field, name: string): unknown[] {
  if (Array.isArray(value)) return value;
  const isChoices = field === 'choices' || (field === 'wrong' && name.endsWith('s'));
  if (isRecord(value) && isChoices) {
    const byLabel = Object.entries(value).sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }));
    return byLabel.map(([, item]) => item);
  }
  if (typeof value !== 'string') return [value];
  if (isChoices) return choicesInCell(value);
  return field === 'tip1' && name.endsWith('s') ? value.split('|') : [value];
}

/** The question in a table's row or a JSON object, whose keys are spelt as `columnName` gives them. */
export function questionIn(row: Record<string, unknown>, columns: Columns, position: string): Question {
  const { single, choices, wrong } = columns;
  const question: Question = { position, fields: {} };
  const add = (field: Field, name: string, items: unknown[]): void => {
    const texts = items.map(textOf);
    if (texts.includes(undefined)) question.fault = `"${name}" must be text`;
    else question.fields[field] = [...(question.fields[field] ?? []), ...(texts as string[])];
  };
  for (const [field, name] of Object.entries(single) as [Field, string][]) {
    if ((row[name] ?? '') !== '') add(field, name, itemsOf(row[name], field, name));
  }
  for (const name of wrong) add('wrong', name, itemsOf(row[name], 'wrong', name));
  for (const name of choices) add('choices', name, [row[name]]);

  const label = CHOICE_COLUMN.exec(choices[0] ?? '')?.[1];
  const { riddle = '', answer = '' } = single;
  if (label === '0' || label === '1') question.firstNumber = Number(label);
  if (/index|number|letter/.test(answer)) question.answerBy = 'place';
  if (answer.endsWith('s') && typeof row[answer] === 'string') question.isAnswerList = true;
  const unread = columns.unknown.filter((name) => row[name] && !NO_CHOICE.test(name));
  if (unread.length > 1 || unread.some((name) => typeof row[name] === 'object')) question.unread = unread;
  if (CARD_FRONTS.includes(riddle)) question.isCard = true;
  return question;
}
