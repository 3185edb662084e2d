import { InputError } from '../common/errors.ts';
import { quoted } from '../common/text.ts';
import { type Header, LIST_MARKER, matchColumns, type Row, readTable, type Table } from '../content/table.ts';
import { textOfFile } from '../content/text.ts';

/** The headings of each kind of column, without spaces or punctuation. A bare "Name" may be half of a name. */
const HEADINGS = {
  username: /^(usernames?|logins?|loginname)$/,
  first: /^(firstnames?|first|forenames?|givennames?|prénom|vorname|adı)$/,
  last: /^(lastnames?|last|surnames?|familynames?|nachname|apellidos?|soyadı?)$/,
  full: /^(fullnames?|displayname|(student|pupil|learner|player)s?|lastfirst|lastnamefirstname|adı?soyadı?)$/,
  name: /^(names?|nom|nombre|isim)$/,
};
type ColumnKind = keyof typeof HEADINGS;
const HEADING_PREFIX = /^((student|pupil|learner|child|player)s?|legal|preferred)(?=.{4})/;

/** The columns that make a name. The first of these that a table has is used. */
const NAME_COLUMNS: readonly (readonly ColumnKind[])[] = [
  ['username'],
  ['first', 'last'],
  ['full'],
  ['first', 'name'],
  ['name', 'last'],
  ['name'],
  ['first'],
];

const COMMENT = /^#|:$/;
const TITLE_WORD = /\b(class|year|grade|form|period|room|group|list|roster|register|students|pupils)\b/i;
const TOTAL = /^((grand )?totals?\b|count\W*\d*$)/i;
const ADD_HEADER = 'Add a header row that says Username, Name, or First name and Last name.';

/** Something that the reader will not guess at. */
type Doubt = (line: number, cause: string) => InputError;

const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);
const isComment = (row: Row): boolean => filledCells(row).length === 1 && COMMENT.test(row.cells[0] ?? '');

/**
 * The names in a class list, in its order and as it spells them: one to a line, or a table with a column of usernames,
 * of names, or of first names and last names. Throws an InputError that names the line and the cause of any doubt.
 */
export function readClassList(bytes: Uint8Array, fileName = 'The class list'): string[] {
  const doubt: Doubt = (line, cause) => new InputError(`${fileName}, line ${line}: ${cause}`);
  const table = readTable(textOfFile(bytes, fileName), fileName, (names) => names.some(kindOf));
  const rows = table.rows.filter((row) => !isComment(row));
  if (TOTAL.test(rows.at(-1)?.cells.find(Boolean) ?? '')) rows.pop();
  if (rows.length === 0) throw new InputError(`${fileName} holds no names.`);
  const columns = table.header ? headedColumns(table.header, rows, doubt) : [onlyColumn(table.titles, rows, doubt)];
  const lineOfName = new Map<string, number>();
  for (const row of rows) {
    const name = nameIn(row, columns, table, doubt);
    const earlier = lineOfName.get(name);
    if (earlier) throw doubt(row.line, `${quoted(name)} is also on line ${earlier}. Give each pupil a different name.`);
    lineOfName.set(name, row.line);
  }
  return [...lineOfName.keys()];
}

function kindOf(heading: string): ColumnKind | undefined {
  const bare = heading.replace(/[^\p{L}\p{N}]/gu, '').replace(HEADING_PREFIX, '');
  return (Object.keys(HEADINGS) as ColumnKind[]).find((kind) => HEADINGS[kind].test(bare));
}

/** A template's columns that nobody filled in are passed over. */
function headedColumns({ line, names }: Header, rows: readonly Row[], doubt: Doubt): number[] {
  const columnsOf = (kind: ColumnKind): number[] =>
    names.flatMap((name, column) => (kindOf(name) === kind && rows.some(({ cells }) => cells[column]) ? column : []));
  const chosen = NAME_COLUMNS.map((kinds) => kinds.map(columnsOf)).find((each) => each.every(({ length }) => length));
  if (!chosen) throw doubt(line, 'no column headed Username, Name or First name has names in it.');
  const twins = chosen.find(({ length }) => length > 1);
  if (twins) {
    const numbers = twins.map((column) => column + 1).join(' and ');
    throw doubt(line, `columns ${numbers} may each hold the names. Keep one of them.`);
  }
  return chosen.flat();
}

/** With no header, one column must hold all the text, and nothing may be both a title and a name. */
function onlyColumn(titles: readonly Row[], rows: readonly Row[], doubt: Doubt): number {
  const [first, second] = rows as [Row, ...Row[]];
  const withLetters = new Set<number>();
  for (const { line, cells } of rows) {
    for (const [column, cell] of cells.entries()) if (/\p{L}/u.test(cell)) withLetters.add(column);
    if (withLetters.size > 1) throw doubt(line, `more than one column may hold the names. ${ADD_HEADER}`);
  }
  const soundsLikeTitle = (row: Row | undefined): boolean => TITLE_WORD.test(row?.raw ?? '');
  const unsure =
    titles.find((row) => !isComment(row) && !soundsLikeTitle(row)) ??
    (soundsLikeTitle(first) && !soundsLikeTitle(second) ? first : undefined);
  if (unsure) {
    const text = quoted(filledCells(unsure).join(' '));
    throw doubt(unsure.line, `${text} may be a title or a name. Put a line that says Name above the first name.`);
  }
  const [column = 0] = withLetters;
  return column;
}

function nameIn(row: Row, columns: readonly number[], { header, delimiter }: Table, doubt: Doubt): string {
  const fault = header && matchColumns(row, header.names, delimiter ?? '\t').fault;
  if (fault) throw doubt(row.line, `${fault}.`);
  const text = columns.map((column) => row.cells[column] ?? '').join(' ');
  const name = text.replace(LIST_MARKER, '').replace(/\s+/g, ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(name)) throw doubt(row.line, 'this row has no name. Fill it in, or delete the row.');
  // "Lovelace, Ada" is one name, but "Ada,Ben" and "Ada, Ben, Cy" are not, unless they stand in quotes.
  const isSeveral = /\n/.test(text) || (!row.raw.includes('"') && /[;|]|,\S|,.*,/.test(name));
  if (isSeveral) throw doubt(row.line, `${quoted(name)} may be more than one name. Put one on each line.`);
  return name;
}
