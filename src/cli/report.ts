import { basename, dirname, join } from 'node:path';
import { InputError } from '../common/errors.ts';
import { counted } from '../common/text.ts';
import { csvText, forSpreadsheet } from '../content/csv.ts';
import { MOST_LISTED } from '../content/faults.ts';
import type { Assignable, CourseRequest, Homework, Syllabus } from '../core/course.ts';
import { coursesIn, type GameCourse, syllabusesIn } from '../core/game.ts';
import { readHomework } from '../course/homework-file.ts';
import { isPlayed, markOf, type Pupil, packSectionsOf, type Section, sectionsOf } from '../course/report.ts';
import { contentNames } from '../server/content.ts';
import type { Arguments, Tools } from './command.ts';
import { assertAllRead, assertOneFormat, jsonText } from './output.ts';
import { readPupils } from './pupils.ts';
import { markBookText, reportText } from './report-text.ts';

const CSV_COLUMNS = 'player course number title done best tries hints parSeen attempts lastAttempt lastAt'.split(' ');
const PLAIN_WIDTH = 80;

/** A report in each of its forms. */
interface Report {
  json(): unknown;
  csv(): string;
  text(): string;
}

/** The sections of the first that can read the pack. */
async function packSections(
  readers: readonly GameCourse<Assignable>[],
  request: CourseRequest,
  pupils: readonly Pupil[],
): Promise<Section[]> {
  const faults: string[] = [];
  for (const { game, entry } of readers) {
    try {
      return sectionsOf({ game, course: entry.id }, (await entry.load())(request), pupils);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  throw new InputError(
    new Set(faults).size === 1 ? `${faults[0]}` : `No game can read ${request.pack} as a pack. Add --game to see why.`,
  );
}

async function sectionsFor(
  { game, pack }: Arguments,
  pupils: readonly Pupil[],
  { games, library }: Tools,
): Promise<Section[]> {
  const named = games.find(({ id }) => id === game);
  const asked = named ? [named] : games;
  const readers = syllabusesIn(asked);
  if (typeof pack === 'string') {
    const takingPacks = readers.filter(({ entry }) => entry.takesPacks);
    if (takingPacks.length === 0) throw new InputError(`The game ${game} has no packs: leave out --pack.`);
    return packSections(takingPacks, { library, pack }, pupils);
  }
  const builtIn: Section[] = [];
  const packs: Section[] = [];
  for (const reader of readers) {
    const subject = { game: reader.game, course: reader.entry.id };
    const versions = (await reader.entry.load())({ library });
    if (named || coursesIn(asked).some(({ entry }) => entry === reader.entry))
      builtIn.push(...sectionsOf(subject, versions, pupils));
    packs.push(...packSectionsOf(subject, versions[0] as Syllabus, pupils));
  }
  const begun = [...(named ? builtIn : builtIn.filter(isPlayed)), ...packs.filter(isPlayed)];
  return begun.length > 0 ? begun : builtIn.slice(0, 1);
}

async function itemReport(args: Arguments, pupils: readonly Pupil[], tools: Tools): Promise<Report> {
  const sections = await sectionsFor(args, pupils, tools);
  const records = () =>
    pupils.map(({ name }, row) => ({
      player: name,
      items: sections.flatMap(({ title, rows }) =>
        (rows[row]?.items ?? []).map((item, index) => ({ ...item, course: title, number: index + 1 })),
      ),
    }));
  const courseIds = coursesIn(tools.games).map(({ entry }) => entry.id);
  return {
    json: records,
    csv: () =>
      csvText(
        records().flatMap(({ player, items }) => items.map((item) => ({ player, ...item }))),
        CSV_COLUMNS,
      ),
    text: () => reportText(sections, { width: tools.width ?? PLAIN_WIDTH, now: tools.clock.now(), courseIds }),
  };
}

/** Any fault refuses the file, as a homework that lacks a row would give wrong marks. */
async function homeworkIn(path: string, { games, library, warn }: Tools): Promise<Homework[]> {
  const folder = dirname(path);
  const { homework, faults } = await readHomework(basename(path), {
    games,
    library: { ...library, userFile: (name) => library.userFile(join(folder, name)) },
    files: await contentNames(folder, games).catch(() => []),
  });
  if (faults.length === 0) return homework;
  if (faults.length === 1) throw new InputError(faults[0]);
  for (const fault of faults.slice(0, MOST_LISTED)) warn(fault);
  throw new InputError(`${path} has ${counted(faults.length, 'fault')}.`);
}

function markBook(homework: readonly Homework[], pupils: readonly Pupil[], tools: Tools): Report {
  const rows = pupils.map((pupil) => ({ player: pupil.name, homework: homework.map((each) => markOf(each, pupil)) }));
  const columnsOf = (title: string): string[] => [`${title} done`, `${title} of`, `${title} on time`];
  return {
    json: () => rows,
    csv: () =>
      csvText(
        rows.map(({ player, homework }) => [player, ...homework.flatMap(({ done, of, onTime }) => [done, of, onTime])]),
        ['player', ...homework.flatMap(({ title }) => columnsOf(title))],
      ),
    text: () => markBookText(homework, rows, tools.width ?? PLAIN_WIDTH),
  };
}

export async function printReport(args: Arguments, tools: Tools, exports: readonly string[]): Promise<void> {
  const { globals, print } = tools;
  assertOneFormat(args);
  if (args.homework !== undefined && (args.game ?? args.pack) !== undefined)
    throw new InputError('--homework names its own courses: leave out --game and --pack.');
  const homework = args.homework === undefined ? undefined : await homeworkIn(String(args.homework), tools);
  const { pupils, fault } = await readPupils(exports, tools);
  const report = homework ? markBook(homework, pupils, tools) : await itemReport(args, pupils, tools);
  if (args.json) print(jsonText(report.json()));
  else if (args.csv) tools.write(forSpreadsheet(report.csv()));
  else if (pupils.length > 0) print(report.text());
  else if (!fault)
    print(
      globals.player === undefined
        ? `Nobody has played in ${tools.savesFolder} yet.`
        : `There is no player called ${globals.player}.`,
    );
  if (fault) throw fault;
  assertAllRead(tools);
}
