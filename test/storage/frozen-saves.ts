// These files are what players have on their disks. They are never edited: a change of format adds a migration.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/files.ts';

/** Both releases wrote version 1: f2c41cc the first folder, and 8a69e23 the second. */
export const [FIRST, LATER] = ['saves-1', 'saves-1-later'];

export const frozenPath = (release, name) => join(import.meta.dirname, '../fixtures', release, name);

const filesOf = (release, kind) => readdirSync(frozenPath(release, '')).filter((name) => name.endsWith(`${kind}.json`));

/** The content of every player's `profile` or `results` file. */
export const frozen = (release, kind) =>
  filesOf(release, kind).map((name) => JSON.parse(readFileSync(frozenPath(release, name), 'utf8')));

/** A saves folder as that release left it, spares included. */
export function frozenSaves(release) {
  const saves = scratchFolder();
  for (const name of [...filesOf(release, 'profile'), ...filesOf(release, 'results')]) {
    const path = join(saves, release === FIRST ? `frozen.${name}` : name);
    for (const ending of ['', '.bak']) cpSync(frozenPath(release, name), path + ending);
  }
  return saves;
}
