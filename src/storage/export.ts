import { realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../common/errors.ts';
import { DEFAULT_NAME, isBlank, nameProblem, tidyName } from '../common/names.ts';
import { truncate } from '../common/text.ts';
import { MOST_LISTED } from '../content/faults.ts';
import { isRecord, parseJson, unicodeEscaped } from '../content/json.ts';
import { afterLearningAll, type Game } from '../core/game.ts';
import { type Profile, profileSchema, settingsSchema } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import { mergedStudy, type StudyRecord } from '../core/study.ts';
import { describeFileError, writeDurably } from './files.ts';
import { readUserFile } from './library.ts';
import { exportToVersion2, withStudy } from './migration.ts';

const EXPORT_MARK = 'riddle-express-profile';
const VERSION = 2;

/** Only these fields are exported. The voice commands are left out, as they would run a program. */
const exportedProfileSchema = v.object({
  ...v.pick(profileSchema, ['name', 'progress', 'suspended', 'finished', 'study']).entries,
  settings: v.pick(settingsSchema, ['theme', 'ascii', 'animation', 'mouse', 'caretKey']),
});

/** Drops any other field, and gives every time the one form in which times sort as text. */
const importedResultSchema = v.object({
  id: v.string(),
  game: v.string(),
  finishedAt: v.pipe(
    v.string(),
    v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/),
    v.check((time) => !Number.isNaN(Date.parse(time))),
    v.transform((time) => new Date(time).toISOString()),
  ),
  mode: v.string(),
  score: v.pipe(v.number(), v.finite()),
  details: v.custom<object>(isRecord),
});

export interface Export {
  profile: v.InferOutput<typeof exportedProfileSchema>;
  results: readonly Result[];
}

/** The folders of a pack are no business of whoever is handed the export. */
function withoutFolders(record: StudyRecord): StudyRecord {
  const { pack } = record;
  return pack?.file ? { ...record, pack: { ...pack, file: basename(pack.file) } } : record;
}

/** JSON in plain ASCII, which no mail program or editor can spoil, with a line for each result. */
export function exportText(profile: Profile, results: readonly Result[]): string {
  const head = JSON.stringify({
    format: EXPORT_MARK,
    version: VERSION,
    profile: v.parse(exportedProfileSchema, { ...profile, study: profile.study.map(withoutFolders) }),
  });
  const lines = results.map((result) => `\n${JSON.stringify(result)}`);
  return `${head.slice(0, -1)},"results":[${lines.join(',')}\n]}\n`.replace(/[^\n -~]/g, unicodeEscaped);
}

/** Checks all of an export, or throws an InputError that names what is wrong. */
export function parseExport(text: string, path: string): Export {
  const damaged = (cause: string): InputError => new InputError(`${path} is damaged: ${cause}.`);
  const foreign = new InputError(`${path} is not a profile that riddle-express export wrote.`);
  if (!text.includes(EXPORT_MARK)) throw foreign;
  const stored = parseJson(text, path);
  if (!isRecord(stored) || stored.format !== EXPORT_MARK) throw foreign;
  const { version } = stored;
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError(`${path} is from a newer Riddle Express (format ${version}). Update this one to import it.`);
  }
  if (version !== 1 && version !== VERSION) throw damaged(`its version must be the number 1 or ${VERSION}`);
  const { profile, results } = version === 1 ? exportToVersion2(stored) : stored;

  const parsed = v.safeParse(exportedProfileSchema, isRecord(profile) ? withStudy(profile) : profile);
  if (!parsed.success)
    throw damaged(`"${truncate(v.getDotPath(parsed.issues[0]) ?? 'profile', 40)}" is missing or wrong`);
  const written = tidyName(parsed.output.name);
  // A stored name may be all invisible characters, which a new player's may not.
  const name = written !== '' && isBlank(written) ? DEFAULT_NAME : written;
  const problem = nameProblem(name);
  if (problem) throw new InputError(`${path} has a name that cannot be used. ${problem}`);

  if (!Array.isArray(results)) throw damaged('it has no list of results');
  const faulty = results.flatMap((result, index) => (v.is(importedResultSchema, result) ? [] : [index + 1]));
  if (faulty.length > 0) {
    const others = `; so do results ${faulty.slice(1, MOST_LISTED).join(', ')}${faulty.length > MOST_LISTED ? ' and more' : ''}`;
    throw damaged(
      `result ${faulty[0]} needs an id, a game, a mode, an ISO time, a score and details${faulty.length > 1 ? others : ''}`,
    );
  }
  return { profile: { ...parsed.output, name }, results: v.parse(v.array(importedResultSchema), results) };
}

/** Room for 100,000 races, which are the largest results. */
const LIMIT_MEGABYTES = 200;

export function readExport(path: string): Export {
  return parseExport(readUserFile(path, LIMIT_MEGABYTES), path);
}

function isAnExport(path: string): boolean {
  try {
    return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${EXPORT_MARK}"`).test(readUserFile(path, LIMIT_MEGABYTES));
  } catch {
    return false;
  }
}

/** Replaces only an earlier export or an empty file. */
export async function writeExport(path: string, text: string): Promise<void> {
  if (text.length > LIMIT_MEGABYTES * 1024 * 1024) {
    throw new Error(`This profile is larger than the limit of ${LIMIT_MEGABYTES} MB for an export.`);
  }
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !(existing.isFile() && (existing.size === 0 || isAnExport(path)))) {
      throw new InputError(`${path} already exists and is not an export, so it is left alone. Choose another name.`);
    }
    await writeDurably(existing ? realpathSync(path) : path, text);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot write ${path}: ${describeFileError(error)}.`);
  }
}

interface Merging {
  imported: Export['profile'];
  /** The player was created for this import. */
  isNew: boolean;
  /** The results that this machine did not have. */
  added: readonly Result[];
  /** The ids of all the player's results, from both machines. */
  resultIds: ReadonlySet<string>;
  games: ReadonlyMap<string, Game>;
}

/** Two histories are one person's only if they share a result. A name proves nothing, as many are "Player One". */
export function shareAResult(one: readonly Result[], other: readonly Result[]): boolean {
  const ids = new Set(one.map(({ id }) => id));
  return other.some(({ id }) => ids.has(id));
}

function withResultsLearnt(profile: Profile, { added, games }: Merging): Profile {
  // A game that this machine finished has been learnt already, even if its result was lost.
  const unlearnt = added.filter(({ id }) => !profile.finished.includes(id));
  return afterLearningAll(profile, games, unlearnt);
}

function unfinished(slots: Profile['suspended'], { finished }: Profile, { resultIds }: Merging): Profile['suspended'] {
  return Object.fromEntries(Object.entries(slots).filter(([, { id }]) => !resultIds.has(id) && !finished.includes(id)));
}

/** The games whose suspended play stayed in the export, because the merged profile has another. */
export function leftBehind(profile: Profile, merging: Merging): string[] {
  const offered = Object.entries(unfinished(merging.imported.suspended, profile, merging));
  return offered.filter(([game, { id }]) => profile.suspended[game]?.id !== id).map(([game]) => game);
}

/** The profile with an export merged into it. */
export function merged(profile: Profile, merging: Merging): Profile {
  const { imported, isNew } = merging;
  const suspended = {
    ...unfinished(imported.suspended, profile, merging),
    ...unfinished(profile.suspended, profile, merging),
  };
  const both = { suspended, study: mergedStudy(profile.study, imported.study), isScheduled: false };
  if (!isNew) return { ...withResultsLearnt(profile, merging), ...both };
  const { progress, finished, settings } = imported;
  return { ...profile, ...both, progress, finished, settings: { ...profile.settings, ...settings } };
}
