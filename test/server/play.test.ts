import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { storedResults } from '../support/play.ts';
import { FIVE_RIDDLES, riddleShown } from '../support/riddles.ts';
import { bytesOf, pasted } from '../support/screen-reader.ts';
import { guest, keyOf, MENU, ssh, startServer, withOpenSsh } from './clients.ts';
import { logIn, newKey, openGame } from './server-process.ts';

async function startRiddles(game) {
  await game.sees(MENU);
  game.type('rh');
  await game.sees(/1 of 5[\s\S]*F1/);
}

withOpenSsh('a guest plays, resizes, loses the line and resumes at the next riddle', async () => {
  const server = await startServer();
  const key = await keyOf(server, 'ada');
  const first = ssh(server, 'ada', { key });
  await startRiddles(first);
  first.resize(100, 30);
  await first.sees(/^┌.{98}┐$/m);
  first.enter(riddleShown(first).answer);
  await first.sees('Correct!');
  await first.kill();
  const second = ssh(server, 'ada', { key, env: { TERM: 'vt100' } });
  await second.sees('resume 2 of 5');
  expect(second.screen()).toMatch(/^[\n -~]*$/);
  await second.press('q');
  expect((await second.exited).exitCode).toBe(0);
  await expect.poll(server.log).toMatch(/"ada" left \(dropped\)[\s\S]*"ada" left\n/);
});

test('a move sent just before the line drops is kept', async () => {
  const [server, privateKey] = [await startServer(), newKey()];
  const first = await guest(server, 'ada', { privateKey });
  await startRiddles(first);
  first.enter(riddleShown(first).answer);
  first.client.end();
  await expect.poll(server.log).toContain('left (dropped)');
  await (await guest(server, 'ada', { privateKey })).sees('resume 2 of 5');
});

test("guests see each other's scores, and a result that was shown outlives a SIGKILL", async () => {
  const server = await startServer();
  const [ada, bob] = [await guest(server, 'Ada'), await guest(server, 'Bob')];
  for (const game of [ada, bob]) {
    await startRiddles(game);
    game.type('\r'.repeat(10));
    await game.sees('You solved');
  }
  const eve = await guest(server, 'Eve');
  eve.type('s');
  await eve.sees(/Bob[\s\S]*Ada|Ada[\s\S]*Bob/);
  await server.kill();
  expect(await storedResults(server.saves)).toMatchObject([{ player: 'Ada' }, { player: 'Bob' }]);
});

test("--content offers the operator's files by name, and notices a new one", async () => {
  const content = scratchFolder();
  cpSync(FIVE_RIDDLES, join(content, 'week-1.json'));
  writeFileSync(join(content, 'broken.json'), '[{"answer": "secret"');
  writeFileSync(join(content, 'story.txt'), 'It was late, and the train was later.\n');
  writeFileSync(join(content, 'quiz.txt'), 'What has keys but no lock?*piano\n');
  const server = await startServer(['--content', content]);
  await expect.poll(server.log).toMatch(/not offering broken.json[\s\S]*offering week-1.json for riddles: 5 riddles/);
  await expect
    .poll(() => server.log().match(/offering \w+.txt for \w+/g))
    .toEqual(expect.arrayContaining(['offering quiz.txt for riddles', 'offering story.txt for race']));
  expect(server.log()).not.toMatch(/quiz.txt for race|story.txt for riddles/);
  mkdirSync(join(content, 'race'));
  writeFileSync(join(content, 'race', 'poem.txt'), 'The slow train sleeps beside the sea.\n');
  await expect.poll(server.log).toContain('offering race/poem.txt for race');
  const game = await guest(server, 'ada');
  game.type('f');
  await game.sees(/week-1.json +Riddles +5 riddles[\s\S]*race\/poem.txt +Type Race/);
  expect(game.screen()).not.toContain('broken');
  game.type('\x1b[B\r');
  await game.sees(/1 of 5[\s\S]*F1/);
  expect(['Small Tables', 'Folded World', 'Quiet Lodger', 'Free Lunch', 'Autumn Post']).toContain(
    riddleShown(game).name,
  );
  const racer = await guest(server, 'bob');
  racer.type('t');
  await racer.sees('Race on');
  racer.type('\x1b[D\x1b[B\x1b[C');
  await racer.sees('< race/poem.txt >');
  racer.enter();
  await racer.sees('The slow train');
});

test("one guest's runaway patterns, huge paste and absurd terminal leave another playing", async () => {
  const server = await startServer();
  const [ada, runaway, paster] = [
    await guest(server, 'Ada'),
    await guest(server, 'Runaway'),
    await guest(server, 'Paster'),
  ];
  for (const game of [ada, runaway, paster]) {
    game.type('xn');
    await game.sees('Level 3');
  }
  runaway.enter('(((((.*)*)*)*)*)*\\1\\2\\3#');
  paster.type(pasted('x'.repeat(2_000_000)));
  const odd = await openGame(await logIn(server, 'Odd', { privateKey: newKey() }), {
    cols: 2e9,
    rows: 2e9,
    term: 'vt1/../../x',
  });
  for (let size = 0; size < 500; size++) odd.channel.setWindow(size * 1e6, size * 1e6);
  odd.channel.setWindow(24, 80);
  const unknown = await openGame(await logIn(server, 'Unknown', { privateKey: newKey() }), {
    cols: 0,
    rows: 0,
    term: 'vt999',
  });
  ada.enter('zzz');
  await ada.sees(/zzz[\s\S]*zzz|Try|miss/i);
  await runaway.sees(/too slow|too long/i);
  await paster.sees(/too much at once|room for/);
  for (const game of [odd, unknown]) await game.sees(MENU);
  expect(server.log()).not.toMatch(/fault|left/);
});

test("random keys on a guest's own screens cause no fault", async () => {
  const server = await startServer(['--content', dirname(FIVE_RIDDLES)]);
  const key = fc.oneof(
    fc.constantFrom('enter', 'tab', 'up', 'down', 'left', 'right', 'backspace', 'f1', 'ctrl-z', 'ctrl-u').map(bytesOf),
    fc.string({ unit: 'grapheme', maxLength: 5 }).map(pasted),
    fc.constantFrom(...'ahjt1'),
  );
  const games = fc.sample(fc.array(key, { minLength: 40, maxLength: 40 }), 9).map(async (keys, index) => {
    const game = await guest(server, `guest${index}`);
    const closed = once(game.channel, 'close');
    game.type(`${'pfo'[index % 3]}${keys.join('')}\x03`);
    return (await closed)[0];
  });
  expect(await Promise.all(games), server.log()).toEqual(Array(9).fill(0));
});
