import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { inAmber, result, savesOfAda } from './saves.ts';

const ids = (results) => results.map(({ id }) => id);
const names = async (folder) => (await new FolderStore(folder).players()).map(({ name }) => name);

test('names are one player in any case, and the last selected comes first', async () => {
  const folder = scratchFolder();
  for (const name of ['Straße', 'İpek', 'Bob', 'STRASSE', 'ipek']) await new FolderStore(folder).selectPlayer(name);
  expect(await names(folder)).toEqual(['İpek', 'Straße', 'Bob']);
});

test('a name never becomes part of a path', async () => {
  const parent = scratchFolder();
  await new FolderStore(join(parent, 'saves')).selectPlayer('../x');
  expect(readdirSync(parent)).toEqual(['saves']);
  for (const name of readdirSync(join(parent, 'saves'))) expect(name).toMatch(/^[a-z0-9]{16,}\.(profile|results)\./);
});

test('a result is inserted once, however often it is offered', async () => {
  const { store, id } = savesOfAda();
  expect(ids(await store.addResults(id, [result('first'), result('second'), result('second')]))).toEqual(['second']);
  expect(ids(await store.results(id))).toEqual(['first', 'second']);
});

test('a rename in one terminal holds while another plays on', async () => {
  const { folder, store, id } = savesOfAda();
  expect(await new FolderStore(folder).rename(id, 'Eve')).toBeUndefined();
  await store.addResults(id, [result('second')]);
  await store.changeProfile(id, inAmber);
  expect(store.knownProfile(id).name).toBe('Eve');
  expect(await names(folder)).toEqual(['Eve']);
  expect(ids(await new FolderStore(folder).results(id))).toEqual(['first', 'second']);
});

test('a rename to a name that is taken is refused', async () => {
  const { store } = savesOfAda();
  expect(await store.rename((await store.findOrCreatePlayer('Bob')).id, 'ADA')).toBe(
    'There is already a player called Ada.',
  );
});

test('a deleted player stays deleted while another terminal only looks', async () => {
  const { folder, store, id } = savesOfAda();
  expect(await new FolderStore(folder).delete(id)).toBeUndefined();
  await store.profile(id);
  await store.results(id);
  await store.flush();
  expect(await store.rename(id, 'Eve')).toContain('deleted');
  expect([await store.players(), readdirSync(folder)]).toEqual([[], []]);
});

test('a game finished by a player whom another terminal deleted is still saved, with a notice', async () => {
  const { folder, store, id } = savesOfAda();
  await store.players();
  await new FolderStore(folder).delete(id);
  await store.addResults(id, [result('second')]);
  expect(store.takeNotices()).toEqual([expect.stringContaining("Ada's saves were removed")]);
  const next = new FolderStore(folder);
  expect([await next.players(), (await next.profile(id)).settings.theme]).toEqual([[{ id, name: 'Ada' }], 'amber']);
  expect([ids(await next.results(id)).at(-1), next.takeNotices()]).toEqual(['second', []]);
});

test('changes wait in memory under a warning, and are written once the folder can be made', async () => {
  const folder = scratchFile('saves', 'in the way');
  const store = new FolderStore(folder);
  const { id } = await store.selectPlayer('Ada');
  expect(ids(await store.addResults(id, [result('first')]))).toEqual(['first']);
  await store.changeProfile(id, inAmber);
  expect(store.knownProfile(id).settings.theme).toBe('amber');
  expect(await store.players()).toEqual([{ id, name: 'Ada' }]);
  expect(store.warning()).toMatch(/in the way|not a folder/);
  rmSync(folder);
  expect(await store.players()).toEqual([{ id, name: 'Ada' }]);
  await store.flush();
  expect([store.warning(), store.takeNotices()]).toEqual([undefined, []]);
  const next = new FolderStore(folder);
  expect([ids(await next.results(id)), (await next.profile(id)).settings.theme]).toEqual([['first'], 'amber']);
});

test('a profile does not move on while its result cannot be written', async () => {
  const { store, id, pathOf } = savesOfAda();
  const before = readFileSync(pathOf('profile.json'), 'utf8');
  renameSync(pathOf('results.json'), pathOf('away'));
  mkdirSync(pathOf('results.json'));
  await store.addResults(id, [result('second')]);
  await store.changeProfile(id, (profile) => ({ ...profile, finished: ['second'] }));
  expect([store.warning(), readFileSync(pathOf('profile.json'), 'utf8')]).toEqual(['it is a folder', before]);
});

test('a writer that stalls and loses its lock does not undo the next one', async () => {
  const { store, id, pathOf } = savesOfAda();
  const overtaking = { ...JSON.parse(readFileSync(pathOf('profile.json'), 'utf8')), finished: ['theirs'] };
  // The first call is the one in memory, and the second the one under the lock.
  let calls = 0;
  await store.changeProfile(id, (profile) => {
    if (++calls === 2) writeFileSync(pathOf('profile.json'), JSON.stringify(overtaking));
    return { ...profile, finished: [...profile.finished, 'ours'] };
  });
  expect([store.knownProfile(id).finished, store.warning()]).toEqual([['theirs', 'ours'], undefined]);
});

test.each([
  ['past', -3600],
  ['future', 3600],
])("a killed process's lock dated in the %s is taken over, and its temporary file swept", async (_, seconds) => {
  const { folder, id, pathOf } = savesOfAda();
  mkdirSync(pathOf('profile.json.lock/1-a@elsewhere'), { recursive: true });
  utimesSync(pathOf('profile.json.lock/1-a@elsewhere'), 0, Date.now() / 1000 + seconds);
  writeFileSync(pathOf('profile.json.abc.tmp'), '{"half');
  const store = new FolderStore(folder);
  await store.changeProfile(id, inAmber);
  expect(store.warning()).toBeUndefined();
  expect(readdirSync(folder)).toHaveLength(4);
});
