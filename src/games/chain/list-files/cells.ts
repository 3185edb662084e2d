import { InputError } from '../../../common/errors.ts';
import { truncate } from '../../../common/text.ts';
import type { Findings } from '../../../content/faults.ts';
import { fieldName } from '../../../content/json.ts';
import { tidy } from '../spelling.ts';

/** The texts of a file that should each be one word. Some may be blank. */
export interface Cells {
  texts: readonly string[];
  /** For messages: "line 4". */
  placeOf(index: number): string;
}

/** The file that is being read. */
export interface ListFile {
  fileName: string;
  /** As the player named it, or ''. */
  column: string;
  findings: Findings;
}

export interface Column {
  heading: string | undefined;
  /** Its first few values. */
  sample: readonly string[];
  /** In JSON, its values are lists. */
  holdsLists?: boolean;
}

export const SAMPLE_SIZE = 200;
export const ALL_COLUMNS = 'all';

const WORD_HEADING = /^(?:words?|names?|terms?|lemmas?|kelime(?:ler)?|isim(?:ler)?|ad)$/;
/** Lists under such a name are the words themselves, and a name beside them may be only their group's. */
const GROUP_HEADING = /^(?:members|items|entries|examples|list|values|children)$/;
const COLUMNS_NAMED = 6;

export const isWordHeading = (text: string): boolean => WORD_HEADING.test(fieldName(text));
export const hasLetters = (text: string): boolean => /\p{L}/u.test(text) && !/^[-+\d.,]+e[-+]?\d+$/i.test(text);

export function holdsText({ sample }: Column): boolean {
  return sample.filter(hasLetters).length > sample.length / 2;
}

export function isHeadedBy(heading: string | undefined, column: string): boolean {
  return heading !== undefined && column !== '' && fieldName(heading) === fieldName(column);
}

function isHeadedAsWords({ heading = '', holdsLists = false }: Column): boolean {
  return isWordHeading(heading) || (holdsLists && GROUP_HEADING.test(fieldName(heading)));
}

function listed(columns: readonly Column[]): string {
  const names = columns.map(
    ({ heading, sample }, index) => `${index + 1} "${truncate(tidy(heading ?? sample[0] ?? ''), 20)}"`,
  );
  return `${names.slice(0, COLUMNS_NAMED).join(', ')}${names.length > COLUMNS_NAMED ? ' and more' : ''}`;
}

/** The columns that hold the words: those asked for, else the only one of text, else the only one headed as words. */
export function chooseColumns(columns: readonly Column[], { fileName, column }: ListFile): number[] {
  const where = (test: (each: Column, index: number) => boolean): number[] =>
    columns.flatMap((each, index) => (test(each, index) ? index : []));
  const ofText = where(holdsText);
  if (column === '') {
    const headed = where((each) => isHeadedAsWords(each) && holdsText(each));
    if (ofText.length <= 1) return ofText;
    if (headed.length === 1) return headed;
    throw new InputError(
      `${fileName} has several columns of words: ${listed(columns)}. Name one, as in --column ${(ofText[0] ?? 0) + 1}, or take --column ${ALL_COLUMNS}.`,
    );
  }
  const [named] = [
    ...where(({ heading }) => isHeadedBy(heading, column)),
    ...where((_, index) => `${index + 1}` === column),
  ];
  if (named !== undefined) return [named];
  if (column === ALL_COLUMNS) return ofText;
  throw new InputError(`${fileName} has no column "${truncate(tidy(column), 20)}". It has ${listed(columns)}.`);
}
