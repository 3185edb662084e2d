import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FolderStore } from '../../src/storage/store.ts';
import { result } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';
import { pause } from '../support/pty.ts';
import { guest, startServer } from './clients.ts';

const [ESCAPE, LIMIT] = ['\x1b[27u', 5_000_000];

/** Adds one result to Ada's saves, which leaves `spareBytes` free. Returns what reads her other results. */
async function fillSaves(saves, spareBytes) {
  const store = new FolderStore(saves);
  const { id } = await store.findByName('Ada');
  const used = statSync(join(saves, `${id}.profile.json`)).size + statSync(join(saves, `${id}.results.json`)).size;
  const large = (padding) => result('large', { details: { riddles: [], padding } });
  await store.addResults(id, [large('x'.repeat(LIMIT - used - spareBytes - JSON.stringify(large('')).length))]);
  return async () => (await store.results(id)).filter((each) => each.id !== 'large');
}

async function finishRiddles(game) {
  for (const deadline = Date.now() + 20_000; !game.screen().includes('ext game'); ) {
    expect(Date.now(), game.screen()).toBeLessThan(deadline);
    const before = game.screen();
    game.enter(`zebra${deadline - Date.now()}`);
    await expect.poll(game.screen, { interval: 100, timeout: 10_000 }).not.toBe(before);
  }
}

test('a game that has begun keeps its moves and its result past the limit, and the next is refused', async () => {
  const saves = scratchFolder();
  const game = await guest(await startServer([], saves), 'Ada');
  game.type('rh');
  await game.sees('1 of 5');
  const results = await fillSaves(saves, -1000);
  game.type(ESCAPE);
  await expect.poll(game.screen).not.toContain('Your answer');
  game.type(`${ESCAPE} `);
  await game.sees('Resumed where you stopped');
  await finishRiddles(game);
  await expect.poll(results).toHaveLength(1);
  // The summary takes no keys until the typing has paused.
  await pause(1500);
  game.type('n');
  await game.sees("Your saves are at this server's limit of 5 MB");
  expect(game.screen()).not.toContain('1 of 5');
});

test('a word list too large to save is refused before it starts, and other games still start', async () => {
  const [saves, content] = [scratchFolder(), scratchFolder()];
  const word = (number) => `${number}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]).padEnd(50, 'z');
  writeFileSync(join(content, 'words.txt'), Array.from({ length: 140_000 }, (_, index) => word(index)).join('\n'));
  const game = await guest(await startServer(['--content', content], saves), 'Ada');
  game.type('f');
  await game.sees(/words.txt +Last Letter/);
  game.type('\x1b[F\r');
  await game.sees("too large to save within this server's limit of 5 MB");
  game.type(`${ESCAPE}rh`);
  await game.sees('1 of 5');
  const store = new FolderStore(saves);
  const { id } = await store.findByName('Ada');
  await expect.poll(async () => Object.keys((await store.profile(id)).suspended)).toEqual(['riddles']);
});

test("a room's result is kept past the limit, and its player then leaves and cannot go back", async () => {
  const [saves, content] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(content, 'poem.txt'), 'The slow train sleeps.\n');
  const server = await startServer(['--content', content], saves);
  const [ada, bob] = [await guest(server, 'Ada'), await guest(server, 'Bob')];
  ada.type('o');
  await ada.sees('Rooms on this server');
  ada.type('h');
  await ada.sees('Booking office');
  const rows = ada.screen().match(/│ [> ] \w.*/g);
  ada.type(`${'\x1b[B'.repeat(rows.findIndex((row) => /file|text/i.test(row)))}\x1b[C`);
  await ada.sees('< poem.txt >');
  ada.enter();
  bob.type('o');
  await bob.sees('[1] Type Race');
  bob.type('1');
  await ada.sees('Bob');
  await bob.sees('Ada');
  const results = await fillSaves(saves, 0);
  for (const game of [ada, bob]) game.enter();
  // Keys before the countdown ends are ignored.
  for (const game of [ada, bob]) await game.sees('Departing');
  for (const game of [ada, bob]) await expect.poll(game.screen).not.toContain('Departing');
  for (const letter of 'The slow train sleeps.') {
    for (const game of [ada, bob]) game.type(letter);
    await pause(70);
  }
  await ada.sees('no new game can start', 15_000);
  expect(await results()).toMatchObject([{ game: 'race' }]);
  ada.type('s');
  await ada.sees('SCORES');
  ada.type(`${ESCAPE}o`);
  await ada.sees('no new game can start');
  expect(ada.screen()).not.toContain('Rooms on this server');
});
