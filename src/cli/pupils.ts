// Whom a report is about: the players in exports, or else in the saves folder.
import { resolve, sep } from 'node:path';
import type { InputError } from '../common/errors.ts';
import { groupedBy } from '../common/lists.ts';
import { nameKey } from '../common/names.ts';
import { plainText } from '../common/text.ts';
import { newProfile, type Profile } from '../core/profile.ts';
import { oldestFirst, type Result } from '../core/result.ts';
import { mergedStudy } from '../core/study.ts';
import type { Pupil } from '../course/report.ts';
import { readExport, shareAResult } from '../storage/export.ts';
import type { Tools } from './command.ts';
import { forEachFile, isListed } from './output.ts';

interface History {
  profile: Profile;
  results: readonly Result[];
  /** The full path of their first export. */
  file?: string;
}

const playerIds = ({ study }: Profile): Set<string> => new Set(study.flatMap(({ efforts }) => Object.keys(efforts)));

/** Exports of one name are one pupil's only if they have a result in common, or attempts made as the same player. */
function withExport(namesakes: readonly History[], added: History): History[] {
  const ids = playerIds(added.profile);
  const isSame = ({ file, results, profile }: History): boolean =>
    file === added.file || shareAResult(results, added.results) || [...playerIds(profile)].some((id) => ids.has(id));
  const same = [...namesakes.filter(isSame), added];
  const [first = added] = same;
  const results = new Map(same.flatMap((each) => each.results).map((result) => [result.id, result]));
  const study = same.map(({ profile }) => profile.study).reduce(mergedStudy);
  const joined = { ...first, profile: { ...first.profile, study }, results: [...results.values()] };
  return [...namesakes.filter((each) => !same.includes(each)), joined];
}

/** Adds the file to a name that several pupils have, without the folders that all their files are in. */
function labelOf({ profile: { name }, file }: History, namesakes: readonly History[]): string {
  if (!file || namesakes.length === 1) return name;
  const parts = file.split(sep);
  const firstOwn = parts.findIndex((part, index) => namesakes.some((other) => other.file?.split(sep)[index] !== part));
  return `${name} (${plainText(parts.slice(firstOwn).join(sep))})`;
}

/** In order of name. `fault` is the error to end with, if some exports could not be read. */
export async function readPupils(
  exports: readonly string[],
  tools: Tools,
): Promise<{ pupils: Pupil[]; fault: InputError | undefined }> {
  const { store } = tools;
  const byName = new Map<string, History[]>();
  const fault = await forEachFile(exports, tools, (file) => {
    const { profile: exported, results } = readExport(file);
    const { name, progress, study } = exported;
    const added = { profile: { ...newProfile(name), progress, study }, results, file: resolve(file) };
    byName.set(nameKey(name), withExport(byName.get(nameKey(name)) ?? [], added));
  });
  const groups = [...byName.values()];
  for (const { id } of exports.length === 0 ? await store.players() : [])
    groups.push([{ profile: store.knownProfile(id), results: await store.results(id) }]);
  const pupils = groups
    .flatMap((namesakes) => namesakes.map((history) => ({ ...history, name: labelOf(history, namesakes) })))
    .filter(({ name, profile }) => isListed(name, tools) || isListed(profile.name, tools))
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ name, profile, results }) => ({
      name,
      profile,
      results: groupedBy(results.toSorted(oldestFirst), ({ game }) => game),
    }));
  return { pupils, fault };
}
