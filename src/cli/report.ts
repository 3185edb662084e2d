import { resolve, sep } from 'node:path';
import { InputError } from '../common/errors.ts';
import { sameName } from '../common/names.ts';
import { plainText } from '../common/text.ts';
import { csvText, forSpreadsheet } from '../content/csv.ts';
import type { CourseEntry, CourseRequest, Syllabus } from '../core/course.ts';
import type { GameEntry } from '../core/game.ts';
import { oldestFirst, type Result } from '../core/result.ts';
import { isBegun, type Section, sectionsOf } from '../course/report.ts';
import { readExport, shareAResult } from '../storage/export.ts';
import type { Arguments, Tools } from './command.ts';
import { assertAllRead, assertOneFormat, forEachFile, isListed, jsonText } from './output.ts';
import { reportText } from './report-text.ts';

interface Pupil {
  name: string;
  /** The full path of their first export. */
  file?: string;
  results: readonly Result[];
}

const CSV_COLUMNS = ['player', 'course', 'number', 'title', 'done', 'best', 'tries', 'hints', 'parSeen'];
const PLAIN_WIDTH = 80;

/** Exports that share a name are one pupil's only if they share a result too. */
function withExport(pupils: readonly Pupil[], added: Pupil): Pupil[] {
  const isSame = ({ name, file, results }: Pupil): boolean =>
    sameName(name, added.name) && (file === added.file || shareAResult(results, added.results));
  const same = [...pupils.filter(isSame), added];
  const results = new Map(same.flatMap((pupil) => pupil.results).map((result) => [result.id, result]));
  return [...pupils.filter((pupil) => !same.includes(pupil)), { ...added, ...same[0], results: [...results.values()] }];
}

/** Adds the file to a name that several pupils have, without the folders that all their files are in. */
function labelOf({ name, file }: Pupil, pupils: readonly Pupil[]): string {
  const files = pupils.flatMap((other) => (other.file && sameName(other.name, name) ? other.file : []));
  if (!file || files.length === 1) return name;
  const parts = file.split(sep);
  const firstOwn = parts.findIndex((part, index) => files.some((other) => other.split(sep)[index] !== part));
  return `${name} (${plainText(parts.slice(firstOwn).join(sep))})`;
}

/** A course or another syllabus, with the game whose results count towards it. */
interface Subject {
  game: string;
  entry: CourseEntry<Syllabus>;
}

const coursesOf = ({ id, courses = [] }: GameEntry): Subject[] => courses.map((entry) => ({ game: id, entry }));
const othersOf = ({ id, syllabus }: GameEntry): Subject[] => (syllabus ? [{ game: id, entry: syllabus }] : []);

async function sectionsIn(
  { game, entry }: Subject,
  request: CourseRequest,
  pupils: readonly Pupil[],
): Promise<Section[]> {
  const read = await entry.load();
  const histories = pupils.map(({ name, results }) => ({
    name,
    results: results.filter((result) => result.game === game).sort(oldestFirst),
  }));
  return sectionsOf(read(request), histories);
}

/** The sections of the first subject that can read the pack. */
async function packSections(
  subjects: readonly Subject[],
  request: CourseRequest,
  pupils: readonly Pupil[],
): Promise<Section[]> {
  const faults: string[] = [];
  for (const subject of subjects) {
    try {
      return await sectionsIn(subject, request, pupils);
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
  const [courses, others] = [asked.flatMap(coursesOf), asked.flatMap(othersOf)];
  if (typeof pack === 'string') {
    // Courses are tried first, as almost anything can be read as riddles.
    const readers = [...courses, ...others].filter(({ entry }) => entry.takesPacks);
    if (readers.length === 0) throw new InputError(`The game ${game} has no packs: leave out --pack.`);
    return packSections(readers, { library, pack }, pupils);
  }
  const subjects = named ? [...courses, ...others] : courses;
  const all = (await Promise.all(subjects.map((subject) => sectionsIn(subject, { library }, pupils)))).flat();
  if (named) return all;
  const begun = all.filter(({ rows }) => rows.some(({ items }) => items.some(isBegun)));
  return begun.length > 0 ? begun : all.slice(0, 1);
}

export async function printReport(args: Arguments, tools: Tools, exports: readonly string[]): Promise<void> {
  const { store, globals, print } = tools;
  assertOneFormat(args);
  let found: Pupil[] = [];
  const fault = await forEachFile(exports, tools, (file) => {
    const { profile, results } = readExport(file);
    found = withExport(found, { name: profile.name, file: resolve(file), results });
  });
  if (exports.length === 0)
    for (const { id, name } of await store.players()) found.push({ name, results: await store.results(id) });
  const pupils = found
    .map((pupil) => ({ ...pupil, name: labelOf(pupil, found) }))
    .filter(({ name }, index) => isListed(name, tools) || isListed((found[index] as Pupil).name, tools))
    .sort((one, other) => one.name.localeCompare(other.name));
  const sections = await sectionsFor(args, pupils, tools);
  const records = pupils.map(({ name }, row) => ({
    player: name,
    items: sections.flatMap(({ syllabus, rows }) =>
      (rows[row]?.items ?? []).map((item, index) => ({ ...item, course: syllabus.title, number: index + 1 })),
    ),
  }));

  if (args.json) print(jsonText(records));
  else if (args.csv)
    tools.write(
      forSpreadsheet(
        csvText(
          records.flatMap(({ player, items }) => items.map((item) => ({ player, ...item }))),
          CSV_COLUMNS,
        ),
      ),
    );
  else if (pupils.length > 0) print(reportText(sections, tools.width ?? PLAIN_WIDTH));
  else if (!fault)
    print(
      globals.player === undefined
        ? `Nobody has played in ${tools.savesFolder} yet.`
        : `There is no player called ${globals.player}.`,
    );
  if (fault) throw fault;
  assertAllRead(tools);
}
