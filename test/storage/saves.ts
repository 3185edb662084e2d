import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newProfile } from '../../src/core/profile.ts';
import { uniqueId } from '../../src/storage/files.ts';
import { profileFormat, resultsFormat } from '../../src/storage/player-files.ts';
import { encode } from '../../src/storage/safe-adapter.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFolder } from '../support/files.ts';

export const result = (id, changes = {}) => ({
  id,
  game: 'riddles',
  mode: 'easy',
  finishedAt: '2026-03-01T10:00:00.000Z',
  score: 3,
  details: { riddles: [], points: 600 },
  ...changes,
});

export const inAmber = (profile) => ({ ...profile, settings: { ...profile.settings, theme: 'amber' } });

/** Writes a player's four files, and returns the id. */
export function writePlayer(folder, profile, results = []) {
  const id = uniqueId();
  const texts = {
    profile: encode(profileFormat, profile),
    results: encode(resultsFormat, { name: profile.name, results }),
  };
  for (const [kind, text] of Object.entries(texts))
    for (const ending of ['json', 'json.bak']) writeFileSync(join(folder, `${id}.${kind}.${ending}`), text);
  return id;
}

/** A folder that holds Ada, with one result and the amber theme. */
export function savesOfAda() {
  const folder = scratchFolder();
  const id = writePlayer(folder, inAmber(newProfile('Ada')), [result('first')]);
  return { folder, store: new FolderStore(folder), id, pathOf: (ending) => join(folder, `${id}.${ending}`) };
}

/** The last player's profile, as it is on disk. */
export async function storedProfile(folder) {
  const store = new FolderStore(folder);
  return store.knownProfile((await store.players())[0].id);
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
  for (const [index, [name, results]] of Object.entries(players).entries())
    writePlayer(folder, { ...newProfile(name), selectionNumber: index + 1 }, results);
  return folder;
}
