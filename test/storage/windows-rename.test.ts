import { readdirSync, readFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAtomically } from '../../src/storage/files.ts';
import { scratchFile } from '../support/files.ts';

vi.mock('node:fs/promises', { spy: true });

function refuseRenames(count) {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  rename.mockReset();
  for (let refusal = 0; refusal < count; refusal++)
    rename.mockRejectedValueOnce(Object.assign(new Error('in use'), { code: 'EPERM' }));
}

test('a rename that Windows refuses for a moment is tried again, after a fresh check', async () => {
  const [path, beforeRename] = [scratchFile('save.json', 'old'), vi.fn()];
  refuseRenames(3);
  await writeAtomically(path, 'new', { beforeRename });
  expect([readFileSync(path, 'utf8'), beforeRename.mock.calls.length]).toEqual(['new', 4]);
});

test('one that is refused for good leaves the old file, and nothing else', async () => {
  const path = scratchFile('save.json', 'old');
  refuseRenames(10);
  await expect(writeAtomically(path, 'new')).rejects.toThrow('in use');
  expect([readFileSync(path, 'utf8'), readdirSync(dirname(path))]).toEqual(['old', ['save.json']]);
});
