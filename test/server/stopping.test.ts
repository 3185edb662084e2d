import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { seated } from '../support/online.ts';
import { LAUNCHER, pause } from '../support/pty.ts';
import { inPty } from '../support/real-game.ts';
import { guest, keyOf, MENU, ssh, startServer, withOpenSsh } from './clients.ts';

withOpenSsh.each(['SIGTERM', 'SIGHUP'])(
  'on %s everyone is saved and told, and has their terminal back',
  async (signal) => {
    const server = await startServer();
    const key = await keyOf(server, 'ada');
    const game = ssh(server, 'ada', { key });
    await game.sees(MENU);
    game.type('xn');
    await game.sees('Level 3');
    game.type('half-typed');
    await game.sees('half-typed');
    expect(await server.kill(signal)).toBe(0);
    await game.sees('The server is closing. Your play is saved.');
    expect(game.screen()).not.toContain('Level 3');
    const next = ssh(await startServer([], server.saves), 'ada', { key });
    await next.sees('resume');
    next.type('x');
    await next.sees('half-typed');
  },
);

test("when the server's own terminal is closed, its guests are saved and told", async () => {
  const saves = scratchFolder();
  const terminal = inPty(process.execPath, [LAUNCHER, 'serve', '--port', '0', '--ssh', '0', '--saves', saves]);
  await terminal.sees('fingerprint');
  const game = await guest({ port: Number(/ssh -p (\d+)/.exec(terminal.screen())[1]) }, 'Ada');
  terminal.child.destroy();
  await game.sees('The server is closing. Your play is saved.');
  expect(await terminal.exited).toMatchObject({ exitCode: 0, signal: 0 });
});

test("each room's results are written, and the log says where", async () => {
  const server = await startServer();
  const clients = await seated({ address: server.roomsAddress }, { game: 'race', passages: ['night mail'] }, [
    'Zoë',
    '=Bob',
  ]);
  for (const client of clients) client.send({ type: 'ready', ready: true });
  const { play } = await clients[0].seesRoom((room) => room.play);
  await pause(500 - play.elapsedMs);
  for (const client of clients) {
    client.send({ type: 'keys', round: 1, from: 0, keys: 'night mail' });
    await client.seesRoom(({ result }) => result);
    await pause(300);
  }
  await clients[0].seesRoom(({ results }) => results);
  expect(await server.kill('SIGTERM')).toBe(0);
  const [, path] = new RegExp(`results of room ${clients.code} are in (.*)`).exec(server.log());
  expect(path).toContain(join(server.saves, 'rooms'));
  expect(readFileSync(path, 'utf8')).toMatch(/^\ufeffround,game.*\n1,race,.*,1,Zoë,.*\n1,race,.*,2,"?'=Bob/);
});

test('the log tells of the first write that fails, and the status is 1 if play is lost', async () => {
  const server = await startServer([], join(scratchFolder(), 'saves'));
  const game = await guest(server, 'Ada');
  // A file in the folder's place fails every write, even for root.
  renameSync(server.saves, `${server.saves}-aside`);
  writeFileSync(server.saves, '');
  game.type('rh');
  await expect.poll(server.log).toContain("Ada's play is not saved");
  expect(await server.kill('SIGTERM')).toBe(1);
  expect(server.log()).toContain('Not everything could be saved');
  await game.sees('could not be saved');
  expect(game.screen()).not.toContain('Your play is saved');
});
