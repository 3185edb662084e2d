import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GuestStore } from '../../src/server/guest-store.ts';
import { withLock } from '../../src/storage/lock.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { inAmber, result, savesOfAda } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';

async function adaAsGuest() {
  const saves = savesOfAda();
  const guest = new GuestStore(saves.store, { id: saves.id, name: 'Ada' }, () => [], 5_000_000);
  await guest.players();
  await guest.results(saves.id);
  const log = [];
  saves.store.onProblem((text) => log.push(text));
  const finishGame = (resultId) =>
    Promise.all([guest.addResults(saves.id, [result(resultId)]), guest.changeProfile(saves.id, inAmber)]);
  return { ...saves, guest, log, finishGame };
}

/** Puts a file where the folder was. Returns what puts the folder back. */
function blockFolder(folder) {
  const aside = join(scratchFolder(), 'aside');
  renameSync(folder, aside);
  writeFileSync(folder, '');
  return () => {
    rmSync(folder);
    renameSync(aside, folder);
  };
}

async function expectGone({ store, guest, folder, id }) {
  expect(await store.filesOf(id).isGone()).toBe(true);
  expect(await store.players()).toEqual([]);
  await store.flush();
  expect(readdirSync(folder)).toEqual([]);
  expect([store.warning(), guest.warning(), ...guest.takeNotices()]).toEqual([undefined, undefined]);
}

test('the log hears once that writes fail, and once that they work again, with nothing lost', async () => {
  const { folder, store, id, log, finishGame } = await adaAsGuest();
  const unblock = blockFolder(folder);
  await finishGame('second');
  await finishGame('third');
  await store.flush();
  expect(log).toEqual([expect.stringContaining("Ada's play is not saved: part of the path is not a folder.")]);
  expect(await store.filesOf(id).isGone()).toBe(false);
  expect(store.warning()).toBeTruthy();
  unblock();
  await store.players();
  expect(store.warning()).toBeTruthy();
  await store.flush();
  await finishGame('fourth');
  expect(log.slice(1)).toEqual(["Ada's play is saved again."]);
  expect(store.warning()).toBeUndefined();
  expect(await new FolderStore(folder).results(id)).toHaveLength(4);
});

test.each(['another process', 'the server'])('a guest whom %s deleted stays deleted', async (deleter) => {
  const ada = await adaAsGuest();
  await (deleter === 'the server' ? ada.store : new FolderStore(ada.folder)).delete(ada.id);
  await ada.finishGame('second');
  await expectGone(ada);
  expect(ada.log).toEqual([]);
});

test('a write that waited for the lock during the deletion does not undo it', async () => {
  const ada = await adaAsGuest();
  let written = Promise.resolve([]);
  await withLock(ada.pathOf('results.json'), 10_000, async () => {
    written = ada.finishGame('second');
    await new Promise((resolve) => setTimeout(resolve, 100));
    for (const name of readdirSync(ada.folder)) if (/\.(json|bak)$/.test(name)) rmSync(join(ada.folder, name));
  });
  await written;
  await expectGone(ada);
});

test('play that a failed disk left in memory does not undo a deletion', async () => {
  const ada = await adaAsGuest();
  const unblock = blockFolder(ada.folder);
  await ada.finishGame('second');
  unblock();
  await new FolderStore(ada.folder).delete(ada.id);
  await expectGone(ada);
  expect(ada.log).toHaveLength(1);
});
