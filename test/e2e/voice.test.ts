import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fakeMicrophone, noSoundCard, voiceProgramsMissing } from '../support/fake-microphone.ts';
import { scratchFolder } from '../support/files.ts';
import { testUnless } from '../support/programs.ts';
import { realGame } from '../support/real-game.ts';

const voiceTest = testUnless(voiceProgramsMissing());

async function voiceGame(env, ...flags) {
  const game = realGame(['chain', '--voice', '--list', 'animals', '--first', 'cat', '--chance', '100', ...flags], {
    env,
  });
  await game.sees('begin with T');
  return game;
}

voiceTest('a spoken word goes through the recorder and the recogniser to the screen', async () => {
  const TMPDIR = scratchFolder();
  const game = await voiceGame({ ...fakeMicrophone({ say: 'tiger' }, scratchFolder()), TMPDIR });
  await game.press('f5');
  expect(await game.sees('Enter confirms')).toMatch(/> tiger[\s\S]*Heard: \[tiger\]/);
  expect(game.reader.raw).toContain('Listening');
  game.enter();
  await game.sees('tige[r]');
  expect(readdirSync(TMPDIR, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())).toEqual([]);
});

voiceTest('silence times out, and costs nothing', async () => {
  const game = await voiceGame(fakeMicrophone('silence', scratchFolder()));
  await game.press('f5');
  expect(await game.sees(/heard nothing|nothing was heard/i)).toContain('♥♥♥');
});

voiceTest('with no microphone, the game says so', async () => {
  const game = await voiceGame(noSoundCard(scratchFolder()));
  expect(await game.sees('goes on in text')).toContain('No microphone found');
});

test('with no programs, the game says what to install and goes on in text', async () => {
  const game = await voiceGame({ PATH: scratchFolder() });
  expect(await game.sees('goes on in text')).toMatch(/install sox[\s\S]*pocketsphinx/i);
  game.enter('tiger');
  expect(await game.sees('Computer Otto plays')).not.toContain('install');
  await game.press('f5');
  await game.sees(/install/i);
});

test('the screen says that Turkish needs a recognising command', async () => {
  const game = await voiceGame({ PATH: scratchFolder() }, '--list', 'names-tr', '--first', 'Ahmet');
  await game.sees('Recognising Turkish needs a command');
});
