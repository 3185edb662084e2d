// The files and the shell's memory, as plain data. A worker runs a line on a world, and returns what changed.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';

export const USER = 'you';
export const HOME = `/home/${USER}`;

export const LIMITS = {
  seconds: 2,
  outputBytes: 200_000,
  /** Of what one command hands to the next. */
  pipeBytes: 4_000_000,
  /** Of all files with their names, and of the variables. */
  worldBytes: 500_000,
  files: 2000,
  lineLength: 2000,
};

/** A file has `bytes`, one to a character, and a link has a `target`. A folder has neither. */
const entrySchema = v.object({
  mode: v.number(),
  time: v.number(),
  bytes: v.optional(v.string()),
  target: v.optional(v.string()),
});
export type Entry = v.InferOutput<typeof entrySchema>;

export const processSchema = v.object({
  pid: whole(300, 30_000),
  name: v.pipe(v.string(), v.regex(/^[\w.-]{1,15}$/)),
  /** It ignores every signal but KILL. */
  stubborn: v.optional(v.boolean()),
});
export type Process = v.InferOutput<typeof processSchema>;

const shellSchema = v.object({
  folder: v.string(),
  /** Commands that bring back the aliases, variables and options. */
  memory: v.string(),
  /** The source of each function, as a name and its definition. */
  functions: v.array(v.tuple([v.string(), v.string()])),
  status: v.number(),
  processes: v.array(processSchema),
});
export type Shell = v.InferOutput<typeof shellSchema>;

/** Files are keyed by absolute path. */
export const worldSchema = v.object({ shell: shellSchema, files: v.record(v.string(), entrySchema) });
export type World = v.InferOutput<typeof worldSchema>;

/** Only the files that differ; null is one that is gone. */
export const changeSchema = v.object({ shell: shellSchema, files: v.record(v.string(), v.nullable(entrySchema)) });
export type Change = v.InferOutput<typeof changeSchema>;

export const isFolder = (entry: Entry | undefined): boolean =>
  entry !== undefined && entry.bytes === undefined && entry.target === undefined;

export const withStatus = (world: World, status: number): World => ({ ...world, shell: { ...world.shell, status } });

/** Entries are never altered, so one that is the same object is unchanged. */
export function changeBetween(before: World, after: World): Change {
  const files: Change['files'] = {};
  for (const path of Object.keys(before.files)) if (!after.files[path]) files[path] = null;
  for (const [path, entry] of Object.entries(after.files)) if (before.files[path] !== entry) files[path] = entry;
  return { shell: after.shell, files };
}

export function changed(world: World, change: Change): World {
  const entries = Object.entries({ ...world.files, ...change.files });
  const kept = entries.filter((pair): pair is [string, Entry] => pair[1] !== null);
  return { shell: change.shell, files: Object.fromEntries(kept) };
}

export const isUnder = (path: string, folder: string): boolean => path === folder || path.startsWith(`${folder}/`);
export const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/')) || '/';
export const baseName = (path: string): string => path.replace(/\/+$/, '').split('/').at(-1) || '/';

export function absolute(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of (path.startsWith('/') ? path : `${folder}/${path}`).split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

export const withoutTilde = (path: string): string => path.replace(/^~(?=\/|$)/, HOME);

/** As a player in `folder` would write it. */
export function shortPath(path: string, folder = ''): string {
  if (folder !== '' && path.startsWith(`${folder}/`)) return path.slice(folder.length + 1);
  return isUnder(path, HOME) ? `~${path.slice(HOME.length)}` : path;
}
