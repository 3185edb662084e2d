import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeNewFile } from '../../src/storage/files.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { openTopTen } from '../../src/storage/top-ten.ts';
import { scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';
import { savesOfAda } from './saves.ts';

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const pathsIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

/** Saves that every account can read. */
function openSaves() {
  const { folder, pathOf } = savesOfAda();
  mkdirSync(join(folder, 'ssh'), 0o700);
  mkdirSync(join(folder, 'rooms'), 0o755);
  writeFileSync(join(folder, 'rooms', 'evening.csv'), 'Ada');
  const names = ['top-ten.json', 'certificate.json', 'ssh/guests.json', 'ssh/guests.json.bak', 'ssh/join-code'];
  const others = names.map((name) => join(folder, name));
  for (const path of [...others, pathOf('profile.json.bak.damaged-abc1')]) writeFileSync(path, '{}');
  const files = [...pathsIn(folder), ...others].filter((path) => statSync(path).isFile());
  for (const path of files) chmodSync(path, 0o644);
  chmodSync(folder, 0o755);
  return { folder, files };
}

test('everything that the game writes is private', async () => {
  const saves = join(scratchFolder(), 'saves');
  const store = new FolderStore(saves);
  await store.keepCopy((await store.selectPlayer('Ada')).id);
  const topTen = openTopTen(saves, () => {});
  topTen.submit([{ player: 'Ada', game: 'race', score: 1 }]);
  await topTen.flush();
  await writeNewFile(join(saves, 'room'), 'csv', 'Ada');
  expect([modeOf(saves), ...pathsIn(saves).map(modeOf)]).toEqual(['700', ...Array(8).fill('600')]);
  const exported = join(scratchFolder(), 'ada.json');
  await run(['export', exported], { saves });
  expect(modeOf(exported)).toBe('600');
});

test('existing saves are closed at the next start, with a folder that holds nothing else', async () => {
  const { folder, files } = openSaves();
  expect((await run(['scores'], { saves: folder })).stdout).toContain('Ada');
  expect([modeOf(folder), ...new Set(files.map(modeOf))]).toEqual(['700', '600']);
  expect(modeOf(join(folder, 'rooms'))).toBe('700');
});

test('a named folder that holds other files stays open, and so do they', async () => {
  const { folder, files } = openSaves();
  const others = ['notes.txt', 'players', 'top-ten.json.txt'].map((name) => join(folder, name));
  for (const path of others) {
    writeFileSync(path, '');
    chmodSync(path, 0o644);
  }
  symlinkSync(others[0], join(folder, 'top-ten.json.bak'));
  await run(['scores'], { saves: folder });
  expect([modeOf(folder), ...new Set(files.map(modeOf)), ...new Set(others.map(modeOf))]).toEqual([
    '755',
    '600',
    '644',
  ]);
});
