import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noSoundCard } from '../support/fake-microphone.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { play } from '../support/play.ts';
import { realGame } from '../support/real-game.ts';

/** With an empty PATH, so that no voice program is found. */
async function doctor({ env = {}, ...options }) {
  const session = realGame(['doctor'], {
    columns: 200,
    ...options,
    env: { ...noSoundCard(scratchFolder()), PATH: scratchFolder(), ...env },
  });
  expect((await session.exited).exitCode).toBe(0);
  return session.sees('Recognising');
}

test('reports the terminal and what to install, and creates nothing', async () => {
  const parent = scratchFolder();
  const report = await doctor({ saves: join(parent, 'new', 'saves'), rows: 20, env: { NO_COLOR: '1', LANG: 'C' } });
  expect(report).toMatch(/!! Window +200x20/);
  expect(report).toMatch(/Colour +off \(NO_COLOR is set\)/);
  expect(report).toMatch(/Unicode +off/);
  expect(report).toMatch(/ok Writing +writable/);
  expect(report).toMatch(/!! Speaking .*\n.*!! Recording .*install sox.*\n.*!! Recognising .*pocketsphinx/i);
  expect(readdirSync(parent)).toEqual([]);
});

test('counts the players', async () => {
  const game = await play(['Ada']);
  await game.quit();
  expect(await doctor({ saves: game.saves })).toMatch(/ok Reading +1 player\b/);
});

test('says when the saves folder cannot be written', async () => {
  expect(await doctor({ saves: scratchFile('saves', 'a file') })).toMatch(/!! Writing .*is not a folder/);
});
