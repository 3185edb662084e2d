import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { inAmber, result, savesOfAda } from './saves.ts';

const ids = (results) => results.map(({ id }) => id);
const names = (folder) => new FolderStore(folder).players().map(({ name }) => name);

test('names are one player in any case, and the last to board comes first', () => {
  const folder = scratchFolder();
  for (const name of ['Straße', 'İpek', 'Bob', 'STRASSE', 'ipek']) new FolderStore(folder).selectPlayer(name);
  expect(names(folder)).toEqual(['İpek', 'Straße', 'Bob']);
});

test('a name never becomes part of a path', () => {
  const parent = scratchFolder();
  new FolderStore(join(parent, 'saves')).selectPlayer('../x');
  expect(readdirSync(parent)).toEqual(['saves']);
  for (const name of readdirSync(join(parent, 'saves'))) expect(name).toMatch(/^[a-z0-9]{16,}\.(profile|results)\./);
});

test('a result is inserted once, however often it is offered', () => {
  const { store, id } = savesOfAda();
  expect(ids(store.addResults(id, [result('first'), result('second'), result('second')]))).toEqual(['second']);
  expect(ids(store.results(id))).toEqual(['first', 'second']);
});

test('a rename in one terminal holds while another plays on', () => {
  const { folder, store, id } = savesOfAda();
  expect(new FolderStore(folder).rename(id, 'Eve')).toBeUndefined();
  store.addResults(id, [result('second')]);
  expect(store.changeProfile(id, inAmber).name).toBe('Eve');
  expect(names(folder)).toEqual(['Eve']);
  expect(ids(new FolderStore(folder).results(id))).toEqual(['first', 'second']);
});

test('a rename to a name that is taken is refused', () => {
  const { store } = savesOfAda();
  expect(store.rename(store.findOrCreatePlayer('Bob').id, 'ADA')).toBe('There is already a player called Ada.');
});

test('a deleted player stays deleted while another terminal only looks', () => {
  const { folder, store, id } = savesOfAda();
  expect(new FolderStore(folder).delete(id)).toBeUndefined();
  store.profile(id);
  store.results(id);
  store.flush();
  expect(store.rename(id, 'Eve')).toContain('deleted');
  expect([store.players(), readdirSync(folder)]).toEqual([[], []]);
});

test('a game finished by a player whom another terminal deleted is still saved, with a notice', () => {
  const { folder, store, id } = savesOfAda();
  new FolderStore(folder).delete(id);
  store.addResults(id, [result('second')]);
  expect(store.takeNotices()).toEqual([expect.stringContaining("Ada's saves were removed")]);
  const next = new FolderStore(folder);
  expect([next.players(), next.profile(id).settings.theme]).toEqual([[{ id, name: 'Ada' }], 'amber']);
  expect([ids(next.results(id)).at(-1), next.takeNotices()]).toEqual(['second', []]);
});

test('changes wait in memory under a warning, and are written once the folder can be made', () => {
  const folder = scratchFile('saves', 'in the way');
  const store = new FolderStore(folder);
  const { id } = store.selectPlayer('Ada');
  expect(ids(store.addResults(id, [result('first')]))).toEqual(['first']);
  expect(store.changeProfile(id, inAmber).settings.theme).toBe('amber');
  expect(store.players()).toEqual([{ id, name: 'Ada' }]);
  expect(store.warning()).toMatch(/in the way|not a folder/);
  rmSync(folder);
  expect(store.players()).toEqual([{ id, name: 'Ada' }]);
  store.flush();
  expect([store.warning(), store.takeNotices()]).toEqual([undefined, []]);
  const next = new FolderStore(folder);
  expect([ids(next.results(id)), next.profile(id).settings.theme]).toEqual([['first'], 'amber']);
});

test('a profile does not move on while its result cannot be written', () => {
  const { store, id, pathOf } = savesOfAda();
  const before = readFileSync(pathOf('profile.json'), 'utf8');
  renameSync(pathOf('results.json'), pathOf('away'));
  mkdirSync(pathOf('results.json'));
  store.addResults(id, [result('second')]);
  store.changeProfile(id, (profile) => ({ ...profile, finished: ['second'] }));
  expect([store.warning(), readFileSync(pathOf('profile.json'), 'utf8')]).toEqual(['it is a folder', before]);
});

test('a writer that stalls and loses its lock does not undo the next one', () => {
  const { store, id, pathOf } = savesOfAda();
  const overtaking = { ...JSON.parse(readFileSync(pathOf('profile.json'), 'utf8')), finished: ['theirs'] };
  let stalls = 1;
  const changed = store.changeProfile(id, (profile) => {
    if (stalls-- > 0) writeFileSync(pathOf('profile.json'), JSON.stringify(overtaking));
    return { ...profile, finished: [...profile.finished, 'ours'] };
  });
  expect([changed.finished, store.warning()]).toEqual([['theirs', 'ours'], undefined]);
});

test.each([
  ['past', -3600],
  ['future', 3600],
])("a killed process's lock dated in the %s is taken over, and its temporary file swept", (_, seconds) => {
  const { folder, id, pathOf } = savesOfAda();
  mkdirSync(pathOf('profile.json.lock'));
  utimesSync(pathOf('profile.json.lock'), 0, Date.now() / 1000 + seconds);
  writeFileSync(pathOf('profile.json.abc.tmp'), '{"half');
  const store = new FolderStore(folder);
  store.changeProfile(id, inAmber);
  expect(store.warning()).toBeUndefined();
  expect(readdirSync(folder)).toHaveLength(4);
});
