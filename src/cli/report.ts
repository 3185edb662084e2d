import { resolve, sep } from 'node:path';
import { InputError } from '../common/errors.ts';
import { sameName } from '../common/names.ts';
import { plainText } from '../common/text.ts';
import { csvText, forSpreadsheet } from '../content/csv.ts';
import type { GameEntry } from '../core/game.ts';
import type { Syllabus } from '../core/report.ts';
import { oldestFirst, type Result } from '../core/result.ts';
import { readExport } from '../storage/export-file.ts';
import { shareAResult } from '../storage/export-merge.ts';
import type { Arguments, Tools } from './command.ts';
import { forEachFile } from './each-file.ts';
import { assertAllRead, assertOneFormat, isListed } from './listing.ts';
import { jsonText } from './output.ts';
import { reportText, type Section } from './report-text.ts';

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

function sectionsOf(entry: GameEntry, syllabuses: readonly Syllabus[], pupils: readonly Pupil[]): Section[] {
  const histories = pupils.map(({ name, results }) => ({
    name,
    results: results.filter(({ game }) => game === entry.id).sort(oldestFirst),
  }));
  return syllabuses.map((syllabus) => ({
    syllabus,
    rows: histories.map(({ name, results }) => ({ player: name, items: syllabus.itemsOf(results) })),
  }));
}

async function sectionsFor(
  { game, pack }: Arguments,
  pupils: readonly Pupil[],
  { games, library }: Tools,
): Promise<Section[]> {
  const sectionsIn = async (entry: GameEntry): Promise<Section[]> => {
    const results = pupils.flatMap((pupil) => pupil.results.filter((result) => result.game === entry.id));
    const reporter = await entry.report?.load();
    return sectionsOf(entry, reporter?.({ pack: pack as string | undefined, library, results }) ?? [], pupils);
  };
  const chosen = games.find(({ id }) => id === game);
  if (chosen) return sectionsIn(chosen);
  if (pack !== undefined) {
    // A lesson pack is tried first, as almost anything can be read as riddles.
    const readers = games
      .filter(({ report, flags }) => report && 'pack' in flags)
      .sort((one, other) => Number(other.report?.isCourse) - Number(one.report?.isCourse));
    const faults: string[] = [];
    for (const entry of readers) {
      try {
        return await sectionsIn(entry);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error.message);
      }
    }
    throw new InputError(
      new Set(faults).size === 1 ? `${faults[0]}` : `No game can read ${pack} as a pack. Add --game to see why.`,
    );
  }
  const all = (await Promise.all(games.filter(({ report }) => report?.isCourse).map(sectionsIn))).flat();
  const begun = all.filter(({ rows }) => rows.some(({ items }) => items.some(({ done, tries }) => done || tries > 0)));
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
