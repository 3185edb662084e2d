// Tells a pack's form by what it holds, and reads the tables that have a header.
import { InputError } from '../../../common/errors.ts';
import { plainText, quoted, truncate } from '../../../common/text.ts';
import type { Findings } from '../../../content/faults.ts';
import { findLayout, type Header, readTable, rowsUnder } from '../../../content/table.ts';
import { ankiQuestions, isFromAnki, unnamedQuestions, withBrokenRowsLeftOut } from './cards.ts';
import { giftQuestions, looksLikeGift } from './gift.ts';
import { jsonQuestions } from './json-rows.ts';
import { hasLabelledLines, labelledQuestions, listsChoices } from './labelled-lines.ts';
import { columnName, columnsOf, fieldCalled, isWrongColumn, type Question, questionIn } from './question.ts';

const SAMPLE_LENGTH = 20_000;
const JSON_START = /^\s*(\[\s*($|[[\]{"\d])|\{(?!\s*[=~]))/;
const UNREAD_FORMS: [form: RegExp, name: string][] = [
  [/^\s*<(\?xml|!doctype|html|quiz|questestinterop)\b/i, 'XML or HTML'],
  [/^ *- (question|riddle|q): /im, 'YAML'],
];

export function questionsIn(text: string, fileName: string, findings: Findings): Question[] {
  if (JSON_START.test(text) || /\.json$/i.test(fileName)) return jsonQuestions(text, fileName, findings);
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (isFromAnki(sample)) return ankiQuestions(text, sample, fileName, findings);
  const unread = UNREAD_FORMS.find(([form]) => form.test(sample))?.[1];
  if (unread)
    throw new InputError(
      `${fileName} is ${unread}, which the game does not read. Export it as GIFT, Aiken, CSV or JSON.`,
    );
  const { header, delimiter = '' } = findLayout(text, { isHeader: (names) => missingFrom(names).length === 0 }) ?? {};
  if (header) return tableQuestions(header, text, delimiter, fileName, findings);
  if (/\.gift$/i.test(fileName) || (looksLikeGift(sample) && !hasCardLines(sample))) return giftQuestions(text);
  if (hasLabelledLines(sample.split('\n').map((line) => plainText(line).trim())) && !hasCardLines(sample))
    return labelledQuestions(text, findings);
  refuseIncompleteHeader(text, fileName);
  if (listsChoices(sample) && !sample.includes('"')) return labelledQuestions(text, findings);
  return unnamedQuestions(text, fileName, findings) ?? refuseUnknownForm(text, fileName);
}

/** Most lines have a tab or a quiz bot's mark before an answer, so one that looks like another form is only a card. */
function hasCardLines(sample: string): boolean {
  const lines = sample.split('\n').filter((line) => line.trim() !== '');
  const isCard = (line: string): boolean => /[^\s:.)][\t*`](?!A(nswer)?:)\S/.test(line) && !line.endsWith('}');
  return lines.filter(isCard).length > lines.length / 2;
}

/** The required fields that none of these names stands for. */
function missingFrom(names: readonly string[]): string[] {
  const { single } = columnsOf(names.map(columnName));
  return (['riddle', 'answer'] as const).filter((field) => !single[field]);
}

/** The row of hints under the header of Quizizz's template, and the rule under that of a Markdown table. */
const NO_RIDDLE = /^(Text of the question\b|:?-{3,}:?$)/;

function tableQuestions(
  header: Header,
  text: string,
  delimiter: string,
  fileName: string,
  findings: Findings,
): Question[] {
  const names = header.names.map(columnName).map((name, column) => (isWrongColumn(name) ? `wrong${column}` : name));
  const columns = columnsOf(names);
  findings.noteUnknownFields(columns.unknown, [], `line ${header.line}`);
  // The templates of Kahoot, Blooket and Quizizz ask for the right choice's number.
  const isTemplate = header.names.some((name) => /^correctanswer\(s\)|^timeinseconds/.test(name));
  const named = rowsUnder(header, text, delimiter, fileName, names);
  const questions = named.flatMap(({ line, fields, fault, doubt }): Question[] => {
    const question = questionIn(fields, columns, `line ${line}`);
    const { riddle, answer, choices, name } = question.fields;
    const isUnused = !riddle && !answer && !name && !choices?.some(Boolean);
    if (isUnused || NO_RIDDLE.test(riddle?.[0] ?? '')) return [];
    if (isTemplate) question.answerBy = 'place';
    if (columns.choices.length > 0) question.firstNumber ??= 1;
    return [Object.assign(question, { fault, doubt })];
  });
  return withBrokenRowsLeftOut(questions, named);
}

const listed = (cells: readonly string[]): string =>
  truncate(cells.flatMap((cell) => (cell ? quoted(cell, 20) : [])).join(', '), 200);

function refuseIncompleteHeader(text: string, fileName: string): void {
  const isHeader = (names: readonly string[]): boolean =>
    /^(riddle|question|answer|solution)s?$/.test(names[0] ?? '') ||
    names.map(columnName).filter(fieldCalled).length > 1;
  const header = findLayout(text, { isHeader })?.header;
  if (!header) return;
  const missing = missingFrom(header.names);
  // Further down, a row that has "name" and "close" is more likely a flash card.
  if (header.line > 1 && (missing.length > 1 || header.names.filter(Boolean).length < 3)) return;
  throw new InputError(
    `${fileName}, line ${header.line}: the header has no column for ${missing.join(', ')}. It has ${listed(header.names)}. Name one column question, and one answer.`,
  );
}

function refuseUnknownForm(text: string, fileName: string): never {
  const { delimiter, rows } = readTable(text, fileName);
  const [first] = rows;
  if (delimiter && first) {
    throw new InputError(
      `${fileName}, line ${first.line}: no column is named as the question or the answer. The columns begin ${listed(first.cells)}. In a header row, name one column question, and one answer.`,
    );
  }
  throw new InputError(
    `${fileName}: nothing parts its questions from their answers. Put a tab between them, or begin their lines with Q: and A:.`,
  );
}
