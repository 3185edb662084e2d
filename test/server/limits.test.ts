import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GuestList } from '../../src/server/guest-list.ts';
import { GuestStore } from '../../src/server/guest-store.ts';
import { startSshServer } from '../../src/server/ssh/door.ts';
import { loadHostKey } from '../../src/server/ssh/keys.ts';
import { pacedClock } from '../../src/server/ssh/paced-clock.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { result, savesOfAda } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';
import { ssh } from './clients.ts';
import { logIn, newKey, openGame } from './server-process.ts';

/** A game that echoes each key, pours out text at `!`, and fails at `?`. */
function echoGame(_guest, { stdin, stdout, watch }) {
  return new Promise((resolve, reject) => {
    watch({ stop: async () => resolve(), announce() {} });
    stdout.write('ready');
    stdin.on('data', (keys) => {
      if (`${keys}` === '?') reject(new Error('a bug'));
      else if (`${keys}` === '!') for (let block = 0; block < 100; block++) stdout.write('x'.repeat(50_000));
      else stdout.write(`${keys}`);
    });
  });
}

async function serverWith(limits) {
  const [saves, lines] = [scratchFolder(), []];
  const log = (line) => lines.push(line);
  const guests = new GuestList(new FolderStore(saves), saves, log);
  const hostKey = (await loadHostKey(saves)).text;
  const server = await startSshServer({ bind: '127.0.0.1', port: 0, hostKey, guests, playAs: echoGame, limits, log });
  onTestFinished(() => void server.close());
  return { port: server.address.port, log: () => lines.join('\n') };
}

const privateKey = newKey();
const enter = (server, name, login = { privateKey }) => logIn(server, name, login);

/** What OpenSSH's client prints as it gives up. */
async function reasonFor(server, name) {
  const client = ssh(server, name);
  expect((await client.exited).exitCode).toBe(255);
  return client.sees('Permission denied');
}

async function playing(server, name) {
  const game = await openGame(await enter(server, name));
  await game.sees('ready');
  return game;
}

test.each([
  [{ connections: 2 }, 'This server is full'],
  [{ connectionsPerAddress: 2 }, 'too many connections from your address'],
  [{ names: 2 }, 'no room for more names'],
  [{ newNamesPerAddressPerDay: 2 }, 'Too many new names'],
])('past %j the next guest is told why, and a known one gets in once there is room', async (limits, reason) => {
  const server = await serverWith(limits);
  const [ada] = [await playing(server, 'Ada'), await playing(server, 'Bob')];
  expect(await reasonFor(server, 'Eve')).toContain(reason);
  await expect.poll(server.log).toContain(reason);
  ada.client.end();
  await vi.waitFor(async () => (await enter(server, 'Ada')).end(), 30_000);
});

test('a name that cannot be used is refused with the reason', async () => {
  expect(await reasonFor(await serverWith({}), 'x'.repeat(25))).toContain('at most 24 columns');
});

test("wrong passwords shut out that name for a while, but not a classmate's", async () => {
  const server = await serverWith({ guessesPerName: 2 });
  for (const name of ['Ada', 'Bob']) (await enter(server, name, { password: 'the-right-one' })).end();
  for (let visit = 0; visit < 3; visit++) (await enter(server, 'Ada', { password: 'the-right-one' })).end();
  for (const password of ['a-wrong-one', 'another-one', 'the-right-one'])
    await expect(enter(server, 'ADA', { password })).rejects.toThrow('methods failed');
  expect(await reasonFor(server, 'Ada')).toContain('too many wrong tries');
  (await enter(server, 'Bob', { password: 'the-right-one' })).end();
});

test('a connection that never logs in, or never starts the game, is cut off', async () => {
  const server = await serverWith({ loginMs: 1500 });
  await Promise.all([
    once(connect(server.port, '127.0.0.1').resume(), 'close'),
    once(await enter(server, 'Ada'), 'close'),
  ]);
  await expect.poll(() => server.log().match(/took too long to log in/g)).toHaveLength(2);
});

test('an idle guest is saved and told', async () => {
  await (await playing(await serverWith({ idleMs: 300 }), 'Ada')).sees(/No key was pressed[\s\S]*saved/);
});

test('one visit too many under a name closes the oldest', async () => {
  const server = await serverWith({ visitsPerName: 1 });
  const oldest = await playing(server, 'Ada');
  await playing(server, 'Ada');
  await oldest.sees('connected again');
});

test("a stalled connection is cut off, and one game's fault ends that game alone", async () => {
  const server = await serverWith({});
  const [ada, stalled, faulty] = [
    await playing(server, 'Ada'),
    await playing(server, 'Stalled'),
    await playing(server, 'Faulty'),
  ];
  stalled.channel.pause();
  stalled.type('!');
  faulty.type('?');
  await faulty.sees('stopped on a fault');
  await expect.poll(server.log).toContain('"Stalled" cut off: stalled');
  await expect.poll(server.log).toContain('"Faulty" left (fault: a bug)');
  ada.type('still here');
  await ada.sees('still here');
});

test("a guest's store changes nobody else", async () => {
  const { store, id } = savesOfAda();
  const bob = await store.findOrCreatePlayer('Bob');
  const own = new GuestStore(store, { id, name: 'Ada' }, () => [bob], 2000);
  await expect(own.selectPlayer('Bob')).rejects.toThrow('play as yourself');
  await expect(own.addResults(bob.id, [result('forged')])).rejects.toThrow('play as yourself');
  await expect(own.changeProfile(bob.id, (profile) => profile)).rejects.toThrow('play as yourself');
  expect([await own.rename(bob.id, 'Eve'), await own.delete(bob.id)]).toEqual(
    Array(2).fill(expect.stringContaining('cannot change')),
  );
});

test('short timers stretch while many are set, and come back to length afterwards', () => {
  const asked = [];
  const clock = pacedClock({ after: (ms) => asked.push(ms) && (() => {}) });
  const cancels = Array.from({ length: 200 }, () => clock.after(80, () => {}));
  clock.after(1000, () => {})();
  for (const cancel of cancels) cancel();
  clock.after(80, () => {});
  expect([asked[0], asked[39], ...asked.slice(199)]).toEqual([80, 160, 500, 1000, 80]);
});
