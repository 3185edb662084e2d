import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GuestList, makeSshFolder } from '../../src/server/guest-list.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFolder } from '../support/files.ts';

test('a change of login that could not be saved does not take effect later', async () => {
  const saves = scratchFolder();
  const folder = await makeSshFolder(saves);
  const guests = new GuestList(new FolderStore(saves), saves, () => {});
  await guests.claim('Ada', { keys: ['first'] });
  const { id } = await guests.find('Ada');

  const aside = join(saves, 'aside');
  renameSync(folder, aside);
  writeFileSync(folder, '');
  await expect(guests.change(id, (login) => ({ ...login, passwordHash: 'refused' }))).rejects.toThrow(
    'cannot be saved',
  );
  rmSync(folder);
  renameSync(aside, folder);

  await guests.change(id, (login) => ({ ...login, keys: [...login.keys, 'second'] }));
  expect((await guests.find('Ada')).login).toEqual({ keys: ['first', 'second'] });
});
