// Packs that name no columns: flash cards, two columns, and a quiz bot's lines.
import { groupedBy } from '../../../common/lists.ts';
import type { Findings } from '../../../content/faults.ts';
import { fieldName } from '../../../content/json.ts';
import { findLayout, matchColumns, type Row, splitRows, withoutSepLine } from '../../../content/table.ts';
import { isCode } from './code.ts';
import { MEDIA_FAULT, NEEDS_MEDIA, withoutMarkup, withoutNotes } from './markup.ts';
import type { Question } from './question.ts';

const QUIZ_BOT_MARKS = ['`', '*'];
/** The least likely to be part of a riddle come first. */
const SEPARATORS = ['\t', ...QUIZ_BOT_MARKS, '|', ';', ','];
const ANKI_SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':' };
const ANKI_SETTING = /^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):.*/gim;
/** "#1" may begin a riddle. */
const COMMENT = /^(#(?!\d)|\/\/).*/gm;

export const isFromAnki = (sample: string): boolean => /^#(separator|html):/im.test(sample);

/** Anki's plain-text export. Its `#` lines give the separator, and the columns that are not sides of a card. */
export function ankiQuestions(text: string, sample: string, fileName: string, findings: Findings): Question[] {
  const named = /^#separator:(.+)/im.exec(sample)?.[1] ?? 'tab';
  const delimiter = new Map(Object.entries(ANKI_SEPARATORS)).get(fieldName(named)) ?? named.charAt(0);
  const otherColumns = [...sample.matchAll(/^#\w+ column: ?(\d+)/gim)].map(([, column]) => Number(column) - 1);
  const tidy = /^#html:\s*false/im.test(sample) ? String : withoutMarkup;
  const rows = withoutComments(splitRows(text.replace(ANKI_SETTING, ''), delimiter, fileName), delimiter, findings);
  const questions = rows.map(({ line, cells }): Question => {
    const [front = '', back = ''] = cells.filter((_, column) => !otherColumns.includes(column));
    const fault = NEEDS_MEDIA.test(`${front} ${back}`) ? MEDIA_FAULT : undefined;
    return { position: `line ${line}`, fields: { riddle: [tidy(front)], answer: [tidy(back)] }, fault, isCard: true };
  });
  return withBrokenRowsLeftOut(questions, rows);
}

/** Nothing if most lines are not a riddle and its answer. */
export function unnamedQuestions(text: string, fileName: string, findings: Findings): Question[] | undefined {
  const body = withoutSepLine(text);
  const isRow = ({ length }: readonly string[], separator: string): boolean =>
    length === 2 || (length > 2 && QUIZ_BOT_MARKS.includes(separator));
  const separator = findLayout(body.replace(COMMENT, ''), { delimiters: SEPARATORS, isRow })?.delimiter;
  if (!separator) return undefined;
  const isQuizBot = QUIZ_BOT_MARKS.includes(separator);
  const rows = withoutComments(
    isQuizBot ? botRows(body, separator) : splitRows(body, separator, fileName),
    separator,
    findings,
  );
  const questions = isQuizBot ? rows.map(botQuestion) : twoColumnQuestions(rows, separator);
  return withBrokenRowsLeftOut(questions, rows).map((question) => ({ ...question, isUnnamed: true }));
}

/** A card may begin with "#include". Any other comment that could be a riddle is named. */
function withoutComments(rows: readonly Row[], separator: string, findings: Findings): Row[] {
  return rows.filter(({ line, raw, cells }) => {
    if (raw.search(COMMENT) !== 0) return true;
    if (!cells[1]) return false;
    if (separator === '\t' && /^(#|\/\/)[^\s#]/.test(raw)) return true;
    findings.warnings.push(`line ${line} is taken for a comment, as it begins with ${raw[0] === '#' ? '#' : '//'}.`);
    return false;
  });
}

function botRows(text: string, mark: string): Row[] {
  return text.split('\n').flatMap((raw, index) => {
    if (raw.trim() === '') return [];
    // The mark may stand in the question too, as in "What is 2*3?*6".
    const end = raw.indexOf(mark, raw.lastIndexOf('?', raw.lastIndexOf(mark)));
    const rest = raw.slice(end + 1);
    // An answer of signs alone may hold the mark as well.
    const answers = /[\p{L}\p{N}]/u.test(rest) ? rest.split(mark) : [rest];
    return {
      line: index + 1,
      raw,
      cells: (end < 0 ? [raw] : [raw.slice(0, end), ...answers]).map((cell) => cell.trim()),
    };
  });
}

function botQuestion({ line, cells: [riddle = '', ...answer] }: Row): Question {
  const mayBeOne = answer.length > 1 && answer.some((each) => isCode(each, riddle));
  const doubt = mayBeOne ? 'its answer is code, and is split at a mark that may be part of it. Use a table' : undefined;
  return { position: `line ${line}`, fields: { riddle: [riddle], answer }, doubt };
}

function twoColumnQuestions(rows: readonly Row[], delimiter: string): Question[] {
  const questionsIn = (column: number): number => rows.filter(({ cells }) => cells[column]?.endsWith('?')).length;
  const names =
    questionsIn(1) > Math.max(questionsIn(0), rows.length / 2) ? ['answer', 'riddle'] : ['riddle', 'answer'];
  const [first, ...rest] = rows;
  return rows.flatMap((row): Question[] => {
    if (row === first && row.cells.length > 1 && row.cells.every((cell) => HEADING.test(cell))) return [];
    const { fields, fault, doubt } = matchColumns(row, names, delimiter);
    const card = {
      position: `line ${row.line}`,
      fields: { riddle: [fields.riddle ?? ''], answer: [fields.answer ?? ''] },
    };
    return [{ ...card, fault, doubt, isCard: true, ...(row === first && asPossibleHeader(row, rest)) }];
  });
}

/** What people write over the two sides of their cards. */
const HEADING =
  /^(english|french|german|spanish|italian|portuguese|dutch|latin|greek|russian|polish|turkish|welsh|irish|swedish|finnish|chinese|japanese|korean|arabic|hindi|français|deutsch|español|italiano|türkçe|(term|definition|word|meaning|translation|description|command|capital|element|symbol|date|event)s?|country|side ?[12ab])$/i;

/** A first row of two capitalised words is suspect where no row below it looks like that. */
function asPossibleHeader({ cells }: Row, rest: readonly Row[]): Pick<Question, 'fault' | 'doubt'> {
  const isTitle = (cell = ''): boolean => /^\p{Lu}\p{L}+$/u.test(cell);
  if (rest.length === 0 || !isTitle(cells[0]) || !isTitle(cells[1])) return {};
  const areAll = (form: RegExp): boolean =>
    [0, 1].some((column) => rest.slice(0, 50).every((row) => form.test(row.cells[column] || 'a b c')));
  if (areAll(/\S+ \S+ \S|\?$/)) return { fault: 'it looks like a header, with names that the game does not know' };
  return areAll(/^\p{Ll}/u)
    ? { doubt: 'it may be a header. If so, delete it, or write question and answer there' }
    : {};
}

/** A line with no separator, just above a row, may be the start of that row's riddle. Half a riddle is not played. */
export function withBrokenRowsLeftOut(
  questions: Question[],
  rows: readonly Pick<Row, 'line' | 'raw' | 'cells'>[],
): Question[] {
  const faults = new Map<string, string>();
  for (const [index, { line, cells }] of rows.entries()) {
    const above = rows[index - 1];
    if (above?.cells.length !== 1 || above.line !== line - 1 || /[?:]$/.test(above.raw.trim())) continue;
    // At the top, such a line is more likely a title.
    if (cells.length === 1 || (index === 1 && !/^\p{Ll}\S* \S+ \S/u.test(cells[0] ?? ''))) continue;
    faults.set(
      `line ${line}`,
      `it may begin on line ${above.line}. Join the two lines, or put a blank line between them`,
    );
  }
  return questions.map((each) => (faults.has(each.position) ? { ...each, fault: faults.get(each.position) } : each));
}

const COMMAND_LINE = /^[a-z]\S* (.* )?(--?\w|[|<>])/;
const wordsIn = (text: string): number => text.split(' ', 20).length;

interface Card {
  front: string;
  back: string;
}

function cardIn({ fields: { riddle, answer, choices, wrong }, isCard }: Question): Card | undefined {
  const [front, back] = [riddle?.[0], answer?.[0]];
  return isCard && front && back && answer?.length === 1 && !choices && !wrong ? { front, back } : undefined;
}

const couldBeAnswer = (front: string, mostWords: number): boolean =>
  wordsIn(front) <= mostWords && !front.endsWith('?');

function hasLongBack({ front, back }: Card, fewestWords: number): boolean {
  const words = wordsIn(withoutNotes(back));
  return words >= fewestWords && words > wordsIn(front) && !COMMAND_LINE.test(back);
}

/** Flash cards are asked by their long side, so that the short one is typed. A deck faces the way that most cards do. */
export function withLongSidesAsked(questions: readonly Question[]): Question[] {
  const cards = questions.map(cardIn);
  const deck = cards.filter((card) => card !== undefined);
  const isDeckTurned =
    deck.filter((card) => couldBeAnswer(card.front, 5) && hasLongBack(card, 4)).length > deck.length / 2;
  const isTurned = (card: Card): boolean =>
    isDeckTurned ? couldBeAnswer(card.front, 5) : couldBeAnswer(card.front, 3) && hasLongBack(card, 6);
  // Two terms may have one definition, and then either is right.
  const byBack = groupedBy(deck.filter(isTurned), ({ back }) => back);
  return questions.map((question, index) => {
    const card = cards[index];
    if (!card || !isTurned(card)) return question;
    const synonyms = (byBack.get(card.back) ?? []).slice(0, 10).filter(({ front }) => front !== card.front);
    const answer = [card, ...synonyms].map(({ front }) => front);
    return { ...question, fields: { ...question.fields, riddle: [withoutNotes(card.back)], answer } };
  });
}
