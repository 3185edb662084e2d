import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { Admission } from '../../src/server/admission.ts';
import { GuestStore } from '../../src/server/guest-store.ts';
import { LIMITS, Limiter } from '../../src/server/limits.ts';
import { startServer } from '../../src/server/server.ts';
import { pacedClock } from '../../src/server/ssh/guest-game.ts';
import { serverDependencies } from '../../src/server-dependencies.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { result, savesOfAda } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';
import { bareClient } from '../support/online.ts';
import { ssh, withOpenSsh } from './clients.ts';
import { logIn, openGame } from './server-process.ts';

/** A game that echoes each key, pours out text at `!`, and fails at `?`. */
function echoGame(_guest, { stdin, stdout, watch }) {
  return new Promise((resolve, reject) => {
    watch({ stop: async () => resolve(), announce() {} });
    stdout.write('ready');
    stdin.on('data', (keys) => {
      if (`${keys}` === '?') reject(new Error('a bug'));
      else stdout.write(`${keys}`);
    });
  });
}

async function serverWith(limits, joinCode = undefined) {
  const [savesFolder, lines] = [scratchFolder(), []];
  const note = (line) => lines.push(line);
  const dependencies = await serverDependencies(GAMES, {
    clock: { now: Date.now, steady: () => performance.now() },
    store: new FolderStore(savesFolder),
    savesFolder,
    log: { event: note, fault: note },
  });
  const options = { bind: '127.0.0.1', port: 0, joinCode, limits, ssh: { port: 0, play: echoGame } };
  const server = await startServer(options, dependencies);
  onTestFinished(() => void server.close());
  return { port: server.ssh.port, address: server.address, log: () => lines.join('\n') };
}

const connectError = async ({ socket }) => (await once(socket, 'connect_error'))[0].message;

/** What OpenSSH's client prints as it gives up. */
async function reasonFor(server, name) {
  const client = ssh(server, name);
  expect((await client.exited).exitCode).toBe(255);
  return client.sees('Permission denied');
}

async function playing(server, name) {
  const game = await openGame(await logIn(server, name));
  await game.sees('ready');
  return game;
}

withOpenSsh.each([
  [{ connections: 2 }, 'This server is full'],
  [{ sshConnections: 2 }, 'This server is full'],
  [{ names: 2 }, 'no room for more names'],
  [{ newNamesPerAddressPerDay: 2 }, 'Too many new names'],
])('past %j the next guest is told why, and a known one gets in once there is room', async (limits, reason) => {
  const server = await serverWith(limits);
  const [ada] = [await playing(server, 'Ada'), await playing(server, 'Bob')];
  expect(await reasonFor(server, 'Eve')).toContain(reason);
  await expect.poll(server.log).toContain(reason);
  ada.client.end();
  await vi.waitFor(async () => (await logIn(server, 'Ada')).end(), 30_000);
});

test('both doors count against one limit', async () => {
  const server = await serverWith({ connections: 1 });
  await playing(server, 'Ada');
  expect(await connectError(bareClient(server))).toContain('server is full');
});

test('one address may bring a whole school, but not fill the server', () => {
  const admission = new Admission(undefined, LIMITS, undefined);
  const admitted = (address) => {
    let count = 0;
    for (; count < 400 && !admission.crowding(address, 'socket'); count++) admission.enter(address, 'socket');
    return count;
  };
  expect(['192.0.2.1', '192.0.2.2', '127.0.0.1'].map(admitted)).toEqual([300, 300, 400]);
  expect(admission.crowding('192.0.2.1', 'ssh')).toContain('too many connections from your address');
});

test('wrong join codes at one door use up the tries at the other, and the log is rationed', async () => {
  const server = await serverWith({ guessesPerAddress: 2, logLinesPerAddressPerMinute: 2 }, 'otter');
  const withCode = (joinCode) => connectError(bareClient(server, { protocol: 1, joinCode }));
  for (const code of ['badger', 'stoat']) expect(await withCode(code)).toContain('not the join code');
  expect(await withCode('otter')).toContain('too many wrong tries');
  await expect(logIn(server, 'Ada', { answers: { join: 'otter' } })).rejects.toThrow('methods failed');
  expect(server.log().split('\n').slice(2)).toEqual(['127.0.0.1 causes too many lines, and some are left out']);
});

test('a limiter never gives more than its burst and its rate allow, and gives all of that', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 50 }), fc.array(fc.nat(999), { maxLength: 30 }), (most, pauses) => {
      let [now, taken] = [0, 0];
      const limiter = new Limiter(most, 1000, () => now);
      for (const ms of [0, ...pauses]) {
        now += ms;
        while (limiter.take('one')) taken++;
      }
      expect(taken).toBeLessThanOrEqual(most + (most * now) / 1000);
      expect(taken).toBeGreaterThanOrEqual(most + pauses.reduce((sum, ms) => sum + Math.floor((most * ms) / 1000), 0));
      expect(limiter.left('other')).toBe(most);
    }),
  );
});

withOpenSsh('a name that cannot be used is refused with the reason', async () => {
  expect(await reasonFor(await serverWith({}), 'x'.repeat(25))).toContain('at most 24 columns');
});

withOpenSsh("wrong passwords shut out that name for a while, but not a classmate's", async () => {
  const server = await serverWith({ guessesPerName: 2 });
  for (const name of ['Ada', 'Bob']) (await logIn(server, name, { password: 'the-right-one' })).end();
  for (let visit = 0; visit < 3; visit++) (await logIn(server, 'Ada', { password: 'the-right-one' })).end();
  for (const password of ['a-wrong-one', 'another-one', 'the-right-one'])
    await expect(logIn(server, 'ADA', { password })).rejects.toThrow('methods failed');
  expect(await reasonFor(server, 'Ada')).toContain('too many wrong tries');
  (await logIn(server, 'Bob', { password: 'the-right-one' })).end();
});

test('a connection that never logs in, or never starts the game, is cut off', async () => {
  const server = await serverWith({ loginMs: 5000 });
  await Promise.all([
    once(connect(server.port, '127.0.0.1').resume(), 'close'),
    once(await logIn(server, 'Ada'), 'close'),
  ]);
  await expect.poll(() => server.log().match(/took too long to log in/g)).toHaveLength(2);
});

test('an idle guest is saved and told', async () => {
  await (await playing(await serverWith({ idleMs: 300 }), 'Ada')).sees(/No key was pressed[\s\S]*saved/);
});

test('one visit too many under a name closes the oldest', async () => {
  const server = await serverWith({ windowsPerName: 1 });
  const oldest = await playing(server, 'Ada');
  await playing(server, 'Ada');
  await oldest.sees('connected again');
});

test("one game's fault ends that game alone", async () => {
  const server = await serverWith({});
  const [ada, faulty] = [await playing(server, 'Ada'), await playing(server, 'Faulty')];
  faulty.type('?');
  await faulty.sees('stopped on a fault');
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
