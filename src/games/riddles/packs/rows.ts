import { InputError } from '../../../common/errors.ts';
import type { Findings } from '../../../content/faults.ts';
import { fieldName, fieldsOf, isRecord, parseJson } from '../../../content/json.ts';
import {
  findLayout,
  matchColumns,
  type NamedRow,
  rowsUnder,
  splitRows,
  withoutSepLine,
} from '../../../content/table.ts';

/** Each field's names in packs, as `fieldName` spells them. Where a row has two of them, the earlier wins. */
export const FIELD_NAMES = {
  riddle: ['riddle', 'riddles', 'question', 'questions', 'puzzle', 'prompt', 'front', 'text', 'q'],
  answer: ['answer', 'answers', 'solution', 'solutions', 'correctanswer', 'back', 'a'],
  name: ['name', 'names', 'title', 'titles'],
  tip1: ['tip1', 'hint1', 'clue1', 'tip', 'tips', 'hint', 'hints', 'clue', 'clues'],
  tip2: ['tip2', 'hint2', 'clue2'],
  also: ['also', 'alternatives', 'aliases'],
  close: ['close'],
  grade: ['grade', 'difficulty'],
  kind: ['kind'],
  why: ['why', 'explanation'],
  wrongChoices: ['incorrectanswers'],
} as const;
export type FieldName = keyof typeof FIELD_NAMES;

const KNOWN_NAMES: readonly string[] = Object.values(FIELD_NAMES).flat();

/** One riddle as its file has it, whatever the file's format. */
interface PackRow {
  /** For messages: "line 4", or "riddle 2". */
  position: string;
  fields: Record<string, unknown>;
  /** The file does not say that these are a riddle and its answer. */
  isUnnamed?: boolean;
  /** Why it cannot be played. */
  fault?: string | undefined;
  /** Why it may have been misread, though it is played. */
  doubt?: string | undefined;
}

const REQUIRED = [FIELD_NAMES.riddle, FIELD_NAMES.answer];
const QUIZ_BOT_MARKS = ['`', '*'];
/** The least likely to be part of a riddle come first. */
const SEPARATORS = ['\t', ...QUIZ_BOT_MARKS, '|', ';', ','];
const SAMPLE_LENGTH = 20_000;
/** A comment or a flash-card setting. "#1" may begin a riddle. */
const NOT_A_ROW = /^(#(?!\d)|\/\/).*/gm;

const FLASH_CARD_SEPARATORS = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
]);

const packRow = ({ line, fields, fault, doubt }: NamedRow): PackRow => ({
  position: `line ${line}`,
  fields,
  fault,
  doubt,
});

/** A table with a header or of two columns, flash cards, or a quiz bot's lines. */
export function textRows(text: string, fileName: string, findings: Findings): PackRow[] {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (/^#(separator|html):/im.test(sample)) return flashCardRows(text, sample, fileName);
  const { header, delimiter = '' } = findLayout(text, { isHeader: (names) => missingFrom(names).length === 0 }) ?? {};
  if (header) {
    findings.noteUnknownFields(header.names, KNOWN_NAMES, `line ${header.line}`);
    return rowsUnder(header, text, delimiter, fileName).map(packRow);
  }
  refuseIncompleteHeader(text, fileName);
  const body = withoutSepLine(text).replace(NOT_A_ROW, '');
  const separator = findLayout(body, { delimiters: SEPARATORS, isRow: isRiddleAndAnswer })?.delimiter;
  if (!separator) {
    throw new InputError(
      `${fileName}, line 1: there is no header row. Name the columns, such as riddle and answer, or keep to those two.`,
    );
  }
  const rows = QUIZ_BOT_MARKS.includes(separator)
    ? quizBotRows(body, separator)
    : twoColumnRows(body, separator, fileName);
  return rows.map((row) => ({ ...row, isUnnamed: true }));
}

/** The required fields that none of these names stands for. */
function missingFrom(names: readonly string[]): string[] {
  return REQUIRED.filter((spellings) => !spellings.some((name) => names.includes(name))).map(([name]) => name);
}

function refuseIncompleteHeader(text: string, fileName: string): void {
  const isKnown = (name = ''): boolean => KNOWN_NAMES.includes(name);
  const header = findLayout(text, {
    isHeader: (names) => isKnown(names[0]) || names.filter(isKnown).length > 1,
  })?.header;
  if (!header) return;
  const missing = missingFrom(header.names);
  // Further down, a row that begins with "name" or "close" is more likely a flash card.
  if (header.line === 1 || missing.length < REQUIRED.length)
    throw new InputError(`${fileName}, line ${header.line}: the header has no column for ${missing.join(', ')}.`);
}

/** A quiz bot's line may go on with other answers. */
function isRiddleAndAnswer({ length }: readonly string[], separator: string): boolean {
  return length === 2 || (length > 2 && QUIZ_BOT_MARKS.includes(separator));
}

function twoColumnRows(text: string, delimiter: string, fileName: string): PackRow[] {
  const cellRows = splitRows(text, delimiter, fileName);
  const questionsIn = (column: number): number => cellRows.filter(({ cells }) => cells[column]?.endsWith('?')).length;
  const names =
    questionsIn(1) > Math.max(questionsIn(0), cellRows.length / 2) ? ['answer', 'riddle'] : ['riddle', 'answer'];
  const rows = cellRows.map((row) => packRow(matchColumns(row, names, delimiter)));
  const [first, second] = rows;
  // One word over a column of sentences is a heading, perhaps in another language.
  if (first && /^\p{L}+$/u.test(String(first.fields.riddle)) && String(second?.fields.riddle).includes(' ')) {
    return rows.with(0, { ...first, fault: 'it looks like a header, with names that the game does not know' });
  }
  return rows;
}

function quizBotRows(text: string, mark: string): PackRow[] {
  const rows: PackRow[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    // The mark may stand in the question too, as in "What is 2*3?*6".
    const end = line.indexOf(mark, line.lastIndexOf('?', line.lastIndexOf(mark)));
    const fields = end < 0 ? { riddle: line } : { riddle: line.slice(0, end), answer: line.slice(end + 1).split(mark) };
    rows.push({ position: `line ${index + 1}`, fields });
  }
  return rows;
}

/** Anki's plain-text export. Its `#` lines give the separator, and the columns that are not sides of a card. */
function flashCardRows(text: string, sample: string, fileName: string): PackRow[] {
  const named = /^#separator:(.+)/im.exec(sample)?.[1] ?? 'tab';
  const delimiter = FLASH_CARD_SEPARATORS.get(fieldName(named)) ?? named.charAt(0);
  const otherColumns = [...sample.matchAll(/^#\w+ column: ?(\d+)/gim)].map(([, column]) => Number(column) - 1);
  const tidy = /^#html:\s*false/im.test(sample) ? String : withoutMarkup;
  return splitRows(text.replace(NOT_A_ROW, ''), delimiter, fileName).map(({ line, cells }) => {
    const [riddle, answer] = cells.filter((_, column) => !otherColumns.includes(column)).map(tidy);
    const fault = /\{\{c\d+::|<img\b|\[sound:/.test(`${riddle} ${answer}`)
      ? 'it has a cloze, a picture or a sound'
      : undefined;
    return { position: `line ${line}`, fields: { riddle, answer }, fault };
  });
}

function withoutMarkup(html: string): string {
  return html
    .replace(/<br ?\/?>|<\/(div|p|li)>/gi, '\n')
    .replace(/<\/?(a|b|i|u|em|strong|span|font|div|p|ul|ol|li)\b[^<>]*>/gi, '');
}

/** Open Trivia DB has these on every question, and they are no mistake of the pack's author. */
const OPEN_TRIVIA_NAMES = [...KNOWN_NAMES, 'type', 'category'];

/** A list of objects, bare or under one key. */
export function jsonRows(text: string, fileName: string, findings: Findings): PackRow[] {
  return listIn(parseJson(text, fileName), fileName).map((item, index) => {
    const position = `riddle ${index + 1}`;
    if (!isRecord(item)) return { position, fields: {}, fault: 'it must be an object, with a riddle and an answer' };
    const isOpenTrivia = 'incorrect_answers' in item;
    findings.noteUnknownFields(Object.keys(item), isOpenTrivia ? OPEN_TRIVIA_NAMES : KNOWN_NAMES, position);
    if (!isOpenTrivia) return { position, fields: fieldsOf(item) };
    try {
      return { position, fields: fieldsOf(withoutTransportEncoding(item)) };
    } catch {
      return { position, fields: {}, fault: 'its URL or Base64 encoding is damaged' };
    }
  });
}

function listIn(content: unknown, fileName: string): unknown[] {
  if (Array.isArray(content)) return content;
  const lists = Object.values(isRecord(content) ? content : {}).filter((value) => Array.isArray(value));
  const [list, another] = lists.length > 1 ? lists.filter((each) => each.some(isRecord)) : lists;
  if (!list) throw new InputError(`${fileName} must be a JSON list of riddles, in [ and ], bare or under one key.`);
  if (another) throw new InputError(`${fileName} holds several lists. Put all its riddles in one.`);
  return list;
}

const fromBase64 = (text: string): string =>
  new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));

/** Open Trivia DB can also send all its text in Base64 or URL encoding. */
function withoutTransportEncoding(item: Record<string, unknown>): Record<string, unknown> {
  const isBase64 = item.type === btoa('multiple') || item.type === btoa('boolean');
  const question = String(item.question);
  if (!isBase64 && (question.includes(' ') || !/%[\dA-F]{2}/.test(question))) return item;
  const decodeText = isBase64 ? fromBase64 : (text: string): string => decodeURIComponent(text.replaceAll('+', ' '));
  const decode = (value: unknown): unknown => (typeof value === 'string' ? decodeText(value) : value);
  return Object.fromEntries(
    Object.entries(item).map(([key, value]) => [key, Array.isArray(value) ? value.map(decode) : decode(value)]),
  );
}
