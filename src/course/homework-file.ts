// Reads the table in which a teacher sets homework. docs/class.md describes it.
import { InputError, messageOf } from '../common/errors.ts';
import { groupedBy } from '../common/lists.ts';
import { counted, foldCase, plainText, quoted } from '../common/text.ts';
import { dateReader } from '../content/dates.ts';
import { findLayout, type NamedRow, rowsUnder, withoutSepLine } from '../content/table.ts';
import type { Assignable, CourseItem, Homework } from '../core/course.ts';
import type { GameEntry } from '../core/game.ts';
import { coursesIn, syllabusesIn } from '../core/game.ts';
import type { Library } from '../core/library.ts';

const MOST_ROWS = 500;
const LONGEST_TITLE = 100;

/** Each column's headings, as `fieldName` spells them. */
const HEADINGS = {
  title: ['title', 'homework', 'name'],
  course: ['course', 'pack'],
  items: ['items', 'item', 'lessons', 'chapters'],
  due: ['due', 'duedate', 'deadline'],
};
type Cells = Record<keyof typeof HEADINGS, string>;
const HEADER = 'title, course, items and due';

interface HomeworkSource {
  games: readonly GameEntry[];
  /** Reads the table and the packs, by their names in the folder. */
  library: Library;
  /** The names of the files that may be packs, such as `week2.json` and `regex/week3.json`. */
  files: readonly string[];
}

interface HomeworkFile {
  /** Without the rows that have a fault. */
  homework: Homework[];
  /** Each names the file and the line. */
  faults: string[];
}

interface FoundCourse {
  name: string;
  game: string;
  versions: Assignable[];
}

function rowsOf(text: string, fileName: string): (NamedRow & { cells: Cells })[] {
  const headingOf = (column: keyof Cells, names: readonly string[]): string | undefined =>
    HEADINGS[column].find((heading) => names.includes(heading));
  const body = withoutSepLine(text);
  const isHeader = (names: readonly string[]): boolean =>
    Boolean(headingOf('course', names) && headingOf('due', names));
  const { header, delimiter = ',' } = findLayout(body, { isHeader }) ?? {};
  if (!header) throw new InputError(`${fileName}, line 1: the table needs a header row of ${HEADER}.`);
  const columns = Object.keys(HEADINGS) as (keyof Cells)[];
  const absent = columns.find((column) => !headingOf(column, header.names));
  if (absent)
    throw new InputError(`${fileName}, line ${header.line}: there is no ${absent} column. It needs ${HEADER}.`);
  const rows = rowsUnder(header, body, delimiter, fileName).filter(
    ({ fields }) => !Object.values(fields)[0]?.startsWith('# '),
  );
  if (rows.length > MOST_ROWS) throw new InputError(`${fileName} has more than ${MOST_ROWS} rows.`);
  return rows.map((row) => {
    const cells = columns.map((column) => [column, row.fields[headingOf(column, header.names) ?? ''] ?? '']);
    return { ...row, cells: Object.fromEntries(cells) };
  });
}

async function findCourse(cell: string, { games, library, files }: HomeworkSource): Promise<FoundCourse> {
  const wanted = foldCase(cell).replaceAll('\\', '/');
  const courses = coursesIn(games);
  const builtIn = courses.find(({ entry }) => entry.id === wanted);
  if (builtIn) return { name: wanted, game: builtIn.game, versions: (await builtIn.entry.load())({ library }) };

  const exact = files.filter((name) => foldCase(name) === wanted);
  const [pack, twin] = exact.length > 0 ? exact : files.filter((name) => foldCase(name).endsWith(`/${wanted}`));
  if (twin) throw new InputError(`${quoted(cell)} may be ${pack} or ${twin}. Name it in full`);
  if (pack === undefined) {
    const ids = courses.map(({ entry }) => entry.id).join(', ');
    throw new InputError(`the course ${quoted(cell)} is none of ${ids}, nor a pack that the folder offers`);
  }
  for (const { game, entry } of syllabusesIn(games)) {
    if (!entry.takesPacks || (pack.includes('/') && !pack.startsWith(`${game}/`))) continue;
    try {
      return { name: pack, game, versions: (await entry.load())({ library, pack }) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  throw new InputError(`no game can read ${pack} as a pack. The check command says why`);
}

function allUnits({ items, isChapterPassed }: Assignable): (readonly CourseItem[])[] {
  return isChapterPassed ? [...groupedBy(items, ({ chapter }) => chapter).values()] : items.map((item) => [item]);
}

/** The numbers in a cell such as "1-5, 8", or nothing for all of them. */
function numbersIn(cell: string, { name, versions }: FoundCourse): number[] | undefined {
  if (/^(all)?$/i.test(cell)) return undefined;
  const last = Math.max(...versions.map((course) => allUnits(course).length));
  const noun = versions[0]?.isChapterPassed ? 'chapter' : 'item';
  const parts = cell
    .replace(/^'|^(lesson|chapter|item)s? */gi, '')
    .replace(/ *(\p{Dash}|\.\.|to) */giu, '-')
    .split(/(?:[\s,;&+]|and)+/)
    .filter(Boolean);
  if (parts.length === 0) parts.push(cell);
  return parts.flatMap((part) => {
    const [, start, end = start] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [from, to] = [Number(start), Number(end)];
    if (!(from <= to) || from > 9999) {
      const isDate = /\d[-/. ][a-z]{3}|[a-z]{3}[-/. ]\d|\d[-/.]\d+[-/.]\d|^\d{5}$/i.test(cell);
      const cause = isDate ? 'look like a date, as a spreadsheet makes of 1-15' : 'are not numbers or ranges';
      throw new InputError(`the items ${quoted(cell)} ${cause}. Write them as in "1 to 15" or "1 3 5"`);
    }
    if (from < 1 || to > last)
      throw new InputError(`${name} has no ${noun} ${from < 1 ? from : to}: it has ${counted(last, noun)}`);
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
}

function dayOf(cell: string, readDate: (cell: string) => string[]): string {
  const [day, other] = readDate(cell);
  if (other) throw new InputError(`the due date ${quoted(cell)} may be ${day} or ${other}. Write it as one of those`);
  if (!day) throw new InputError(`the due date ${quoted(cell)} is not a day with its year. Write it as in 2027-01-15`);
  return day;
}

/** One homework as its rows are read. An item that two of them set counts once. */
interface Draft {
  title: string;
  due: string;
  line: number;
  numbers: Map<FoundCourse, Set<number>>;
}

/** Such as "1-5 8". */
function rangesText(numbers: ReadonlySet<number>): string {
  const sorted = [...numbers].sort((one, other) => one - other);
  const ends = sorted.filter((number) => !numbers.has(number + 1));
  return sorted
    .filter((number) => !numbers.has(number - 1))
    .map((start, index) => (start === ends[index] ? `${start}` : `${start}-${ends[index]}`))
    .join(' ');
}

function finished({ title, due, numbers }: Draft): Homework {
  const assignments = [...numbers].map(([{ name, game, versions }, set]) => ({
    label: versions.every((version) => allUnits(version).length <= set.size) ? name : `${name} ${rangesText(set)}`,
    game,
    versions: versions.map((version) => ({
      course: version,
      units: allUnits(version).filter((_, index) => set.has(index + 1)),
    })),
  }));
  return { title, due, assignments };
}

/** Throws an InputError if the file cannot be read as such a table at all. */
export async function readHomework(fileName: string, source: HomeworkSource): Promise<HomeworkFile> {
  const rows = rowsOf(source.library.userFile(fileName), fileName);
  const readDate = dateReader(rows.map(({ cells }) => cells.due));
  const found = new Map<string, FoundCourse>();
  const drafts = new Map<string, Draft>();
  const faults: string[] = [];
  let titleAbove = '';
  for (const { line, cells, fault } of rows) {
    // A spreadsheet saves merged cells as one that is filled and others that are empty.
    const title = plainText(cells.title).replace(/\s+/g, ' ') || titleAbove;
    titleAbove = title;
    try {
      if (fault) throw new InputError(fault);
      if (title === '' || cells.course === '') throw new InputError(`the ${title ? 'course' : 'title'} is missing`);
      if (title.length > LONGEST_TITLE) throw new InputError(`the title is longer than ${LONGEST_TITLE} characters`);
      const read = found.get(cells.course) ?? (await findCourse(cells.course, source));
      const course = [...found.values()].find(({ name }) => name === read.name) ?? read;
      found.set(cells.course, course);
      const all = (): number[] => course.versions.flatMap((version) => allUnits(version).map((_, index) => index + 1));
      const numbers = numbersIn(cells.items, course) ?? all();
      const known = drafts.get(foldCase(title));
      if (cells.due === '' && !known) throw new InputError('the due date is missing');
      const due = known && cells.due === '' ? known.due : dayOf(cells.due, readDate);
      if (known && known.due !== due)
        throw new InputError(`${quoted(title)} is due on ${known.due} in line ${known.line}. Give it one day`);
      const draft = known ?? { title, due, line, numbers: new Map() };
      draft.numbers.set(course, new Set([...(draft.numbers.get(course) ?? []), ...numbers]));
      drafts.set(foldCase(title), draft);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(`${fileName}, line ${line}: ${messageOf(error)}.`);
    }
  }
  return { homework: [...drafts.values()].map(finished), faults };
}
