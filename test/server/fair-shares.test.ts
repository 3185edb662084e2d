import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { untilReady } from '../../src/common/errors.ts';
import { loadLexicon } from '../../src/games/chain/lists.ts';
import { guestLibrary } from '../../src/server/guest-library.ts';
import { SharedThread } from '../../src/server/ssh/turns.ts';
import { WORKER_PROGRAM } from '../../src/storage/folders.ts';
import { library } from '../../src/storage/library.ts';
import { WorkerPool } from '../../src/workers/pool.ts';
import { scratchFile } from '../support/files.ts';
import { play } from '../support/play.ts';
import { pause } from '../support/pty.ts';
import { guest, startServer } from './clients.ts';

const WORDS = 'apple\nelder\nrowan\nnutmeg\ngrape\nelm\nmango\nolive\n';
const ESCAPE = '\x1b[27u';

test("a key's turn goes ahead of those that were waiting, and a paste's does not", async () => {
  const thread = new SharedThread();
  const [order, guests] = [[], ['Ada', 'Bob', 'Eve'].map((name) => ({ name, turns: thread.turns() }))];
  const taken = guests.map(({ name, turns }) => turns.take().then(() => order.push(name)));
  for (const _ of 'pasted') guests[1].turns.hurry();
  guests[2].turns.hurry();
  await Promise.all(taken);
  expect(order).toEqual(['Eve', 'Ada', 'Bob']);
});

test('a guest who has had more than their share waits, whatever they type', async () => {
  const thread = new SharedThread();
  const [order, greedy, other] = [[], thread.turns(), thread.turns()];
  await greedy.take();
  for (const start = performance.now(); performance.now() - start < 200; );
  await pause(0);
  await new Promise(setImmediate);
  greedy.hurry();
  await Promise.all([greedy.take().then(() => order.push('greedy')), other.take().then(() => order.push('other'))]);
  expect(order).toEqual(['other', 'greedy']);
});

function sharedList() {
  const path = scratchFile('trees.txt', WORDS);
  const offer = { folder: dirname(path), offered: [{ game: 'chain', name: 'trees.txt', summary: '' }], version: 1 };
  const workers = new WorkerPool(WORKER_PROGRAM);
  onTestFinished(() => workers.close());
  const shared = guestLibrary(library, workers, () => offer);
  const open = (signal = new AbortController().signal) =>
    untilReady(
      () => loadLexicon('trees.txt', 'en', shared),
      ({ fetch }) => fetch(signal),
    );
  return { path, offer, open, jobs: vi.spyOn(workers, 'run') };
}

test('a file is read once for all guests, and again when the folder has changed', async () => {
  const { path, offer, open, jobs } = sharedList();
  const opened = await Promise.all([open(), open(), open()]);
  expect([new Set(opened).size, opened[0].lines.length, jobs.mock.calls.length]).toEqual([1, 8, 1]);
  writeFileSync(path, `${WORDS}yew\n`);
  offer.version++;
  expect((await open()).lines).toHaveLength(9);
});

test('the job of a guest who leaves ends, and another who waited for it still gets the file', async () => {
  const { open, jobs } = sharedList();
  const leaving = new AbortController();
  const [left, stayed] = [open(leaving.signal), open()];
  await vi.waitFor(() => expect(jobs).toHaveBeenCalled(), { interval: 1 });
  leaving.abort();
  await expect(left).rejects.toThrow();
  expect(await jobs.mock.results[0].value).toBeUndefined();
  expect((await stayed).lines).toHaveLength(8);
});

test('a guest is told that a large list is coming, keeps the keys typed meanwhile, and resumes without the file', async () => {
  const many = Array.from({ length: 100_000 }, (_, index) => `e${index.toString(36)}e`).join('\n');
  const path = scratchFile('trees.txt', `${WORDS}${many.replace(/\d/g, (digit) => 'áéíóúàèìòù'[digit])}`);
  const server = await startServer(['--content', dirname(path)]);
  const ada = await guest(server, 'Ada');
  ada.type('f');
  await ada.sees(/trees.txt +Last Letter/);
  ada.type('\x1b[B\rahead');
  await ada.sees('Your turn');
  await ada.sees('ahead');
  expect(ada.reader.raw).toMatch(/On.{1,8}its.{1,8}way/);
  ada.type(ESCAPE + ESCAPE);
  await ada.sees('resume 1 word');
  rmSync(path);
  ada.type('l');
  await ada.sees('Resumed where you stopped');
});

test('a worker deals a guest the puzzle that the same seed deals locally', async () => {
  const ada = await guest(await startServer(['--seed', '7']), 'Ada');
  ada.type('xn');
  await ada.sees('Your regex');
  const local = await play(['regex', '--seed', '7', '--difficulty', '3', '--player', 'Ada']);
  const puzzleIn = (screen) => screen.split('\n').slice(1, 16);
  await expect.poll(() => puzzleIn(ada.screen())).toEqual(puzzleIn(local.screen()));
});

test("a guest's rewards, Scores and passport come from the worker, and follow keys and the window", async () => {
  const ada = await guest(await startServer(), 'Ada');
  ada.type(`rh${'\r'.repeat(10)}`);
  await ada.sees('Next stamp');
  ada.type(`${ESCAPE}${ESCAPE}sst`);
  await ada.sees('Top ten');
  ada.type(ESCAPE);
  await ada.sees('by points');
  ada.reader.terminal.resize(100, 30);
  ada.channel.setWindow(30, 100, 0, 0);
  await ada.sees(/┌─ Results 1-1.{80,}┐/);
  ada.type(`${ESCAPE}a`);
  await ada.sees(/PASSPORT[\s\S]*Riddles +1 /);
});

test("a pack's patterns are tried before it is offered", async () => {
  const lesson = (par) =>
    JSON.stringify([
      { title: 'Cats', description: 'Find it.', type: 'search', match: ['cat'], skip: ['dog'], hint: 'Look.', par },
    ]);
  const folder = dirname(scratchFile('good.json', lesson('c')));
  writeFileSync(join(folder, 'wrong.json'), lesson('d'));
  const server = await startServer(['--content', folder]);
  await expect.poll(server.log).toMatch(/Z offering good.json for regex[\s\S]*not offering wrong.json.*does not solve/);
});

test('nothing is painted for a terminal that is behind, which then gets the latest screen alone', async () => {
  let isBehind = false;
  const game = await play(['riddles'], { isBehind: () => isBehind });
  const painted = game.reader.raw;
  isBehind = true;
  await game.press('t', 'ctrl-l', 'r', 'ctrl-l', 'amway');
  expect(game.reader.raw).toBe(painted);
  isBehind = false;
  await game.wait(100);
  expect(game.screen()).toContain('tramway');
});
