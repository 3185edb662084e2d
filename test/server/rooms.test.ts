import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { play } from '../support/play.ts';
import { guest, startServer } from './clients.ts';
import { newKey } from './server-process.ts';

const [UP, RIGHT] = ['\x1b[A', '\x1b[C'];

async function atHostForm(server, name) {
  const host = await guest(server, name);
  host.type('o');
  await host.sees('Rooms on this server');
  host.type('h');
  await host.sees('Booking office');
  expect(host.screen()).not.toContain('Server ');
  return host;
}

async function codeOf(host) {
  await host.sees(/[A-Z\d]{5}-[A-Z\d]{5}/);
  return /[A-Z\d]{5}-[A-Z\d]{5}/.exec(host.screen())[0];
}

test('an open room is entered with one key, and a dropped line keeps its seat in the game', async () => {
  const [server, privateKey] = [await startServer(), newKey()];
  const host = await atHostForm(server, 'Ada');
  host.enter();
  await codeOf(host);
  const bob = await guest(server, 'Bob', { privateKey });
  bob.type('o');
  await bob.sees(/\[1\] Type Race +Ada +1 of 2/);
  bob.type('1');
  await host.sees('Bob');
  await bob.sees('Ada');
  for (const game of [host, bob]) game.enter();
  await bob.sees('wpm');
  bob.client.destroy();
  await expect.poll(server.log).toContain('"Bob" left (dropped)');
  const back = await guest(server, 'bob', { privateKey });
  back.type('o');
  await back.sees('your seat is kept');
  back.type('1');
  await back.sees(/wpm/);
  expect(back.screen()).not.toMatch(/watching/i);
});

test('a private room is not listed, and an installed client joins it by its code', async () => {
  const server = await startServer();
  const host = await atHostForm(server, 'Ada');
  host.type(UP + RIGHT);
  await host.sees('< private >');
  host.enter();
  const code = await codeOf(host);
  const bob = await guest(server, 'Bob');
  bob.type('o');
  await bob.sees('No room is open yet');
  const installed = await play(['join', `${server.roomsAddress}/${code}`, '--player', 'Eve']);
  await installed.sees('Ada');
  await host.sees('Eve');
  expect(bob.screen()).toContain('No room is open yet');
});

test("a host chooses among the operator's files, and types no path", async () => {
  const content = dirname(scratchFile('poem.txt', 'The slow train sleeps beside the sea.\n'));
  const host = await atHostForm(await startServer(['--content', content]), 'Ada');
  expect(host.screen()).not.toContain('path');
  const rowsDown = host
    .screen()
    .split('\n')
    .filter((row) => /│ [> ] \w/.test(row))
    .findIndex((row) => /file|text/i.test(row));
  host.type('\x1b[B'.repeat(rowsDown) + RIGHT);
  await host.sees('< poem.txt >');
  host.enter();
  await codeOf(host);
});
