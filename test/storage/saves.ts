import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFolder } from '../support/files.ts';

export const result = (id, changes = {}) => ({
  id,
  game: 'riddles',
  mode: 'easy',
  finishedAt: '2026-03-01T10:00:00.000Z',
  score: 3,
  details: { riddles: [] },
  ...changes,
});

export const inAmber = (profile) => ({ ...profile, settings: { ...profile.settings, theme: 'amber' } });

/** A folder that holds Ada, with one result and the amber theme. */
export function savesOfAda() {
  const folder = scratchFolder();
  const store = new FolderStore(folder);
  const { id } = store.selectPlayer('Ada');
  store.addResults(id, [result('first')]);
  store.changeProfile(id, inAmber);
  return { folder, store, id, pathOf: (ending) => join(folder, `${id}.${ending}`) };
}

/** By file name. */
export function contentsOf(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export function asNewerVersion(path) {
  const text = JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), version: 99, wings: 2 }, null, 1);
  writeFileSync(path, text);
  return text;
}

/** Takes results by player name. The last one named is the last player. */
export function savesWith(players) {
  const folder = scratchFolder();
  const store = new FolderStore(folder);
  for (const [name, results] of Object.entries(players)) store.addResults(store.selectPlayer(name).id, results);
  return folder;
}
