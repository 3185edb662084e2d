import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GuestList } from '../../src/server/guest-list.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFolder } from '../support/files.ts';

test('a change of login that could not be saved does not take effect later', async () => {
  const saves = scratchFolder();
  const folder = join(saves, 'ssh');
  const guests = new GuestList(new FolderStore(saves), saves, () => {});
  const ada = await guests.create('Ada', { keys: ['first'] });

  const aside = join(saves, 'aside');
  renameSync(folder, aside);
  writeFileSync(folder, '');
  await expect(guests.change(ada, (login) => ({ ...login, passwordHash: 'refused' }))).rejects.toThrow(
    'cannot be saved',
  );
  rmSync(folder);
  renameSync(aside, folder);

  await guests.change(ada, (login) => ({ ...login, keys: [...login.keys, 'second'] }));
  expect((await guests.find('Ada')).login).toEqual({ keys: ['first', 'second'] });
});
