import { createServer as createHttpServer } from 'node:http';
import { createConnection, createServer } from 'node:net';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { startServer } from '../../src/server/server.ts';
import { serverDependencies } from '../../src/server-dependencies.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFolder } from './files.ts';
import { pause } from './pty.ts';

export async function until(condition, describe = () => '') {
  for (const deadline = Date.now() + 30_000; ; await pause(5)) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Never came true: ${condition}\n${describe()}`);
  }
}

/** A real server on loopback, in this process, on a clock that `skip` moves. It deals on threads only if given `GAMES` itself. */
export async function testServer({ limits = {}, saves = scratchFolder(), seed = 'test', games = [...GAMES] } = {}) {
  let now = 0;
  const faults = [];
  const log = { event: () => {}, fault: (text) => faults.push(text) };
  const dependencies = await serverDependencies(games, {
    clock: { now: Date.now, steady: () => now },
    store: new FolderStore(saves),
    savesFolder: saves,
    seed,
    log,
  });
  const server = await startServer({ bind: '127.0.0.1', port: 0, limits }, dependencies);
  onTestFinished(async () => {
    await server.close();
    if (faults.length > 0) throw new Error(faults.join('\n'));
  });
  return { ...server, saves, skip: (ms) => (now += ms) };
}

export async function listening(server) {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

export async function mockServer(configure) {
  const http = createHttpServer();
  configure(new Server(http));
  return listening(http);
}

/** A client written from the manual's protocol alone. */
export function bareClient({ address }, auth = { protocol: 1 }) {
  const socket = io(`http://${address}`, { auth, forceNew: true, reconnection: false, transports: ['websocket'] });
  onTestFinished(() => void socket.disconnect());
  const inbox = [];
  const client = {
    socket,
    inbox,
    send: (message) => socket.emit('message', message),
    all: (type) => inbox.filter((message) => message.type === type),
    room: () => client.all('room').at(-1)?.room,
    seesRoom: (condition) =>
      until(
        () => client.room() && condition(client.room()) && client.room(),
        () => JSON.stringify(inbox.slice(-3)),
      ),
    /** Sends, and waits for the next message of a type. */
    async ask(message, type) {
      const before = client.all(type).length;
      client.send(message);
      return until(
        () => client.all(type)[before],
        () => JSON.stringify(inbox.slice(-3)),
      );
    },
  };
  socket.on('message', (message) => inbox.push(message));
  return client;
}

/** Seats the named players in a new room. */
export async function seated(server, setup, names = ['Ada', 'Bob'], seats = names.length, create = {}) {
  const clients = names.map(() => bareClient(server));
  const { code } = await clients[0].ask({ type: 'create', name: names[0], seats, setup, ...create }, 'seated');
  for (let index = 1; index < names.length; index++)
    await clients[index].ask({ type: 'join', code, name: names[index] }, 'seated');
  return Object.assign(clients, { code });
}

/** Seats them, readies them and runs the countdown out. */
export async function playing(server, setup, names = ['Ada', 'Bob'], options = {}) {
  const clients = await seated(server, setup, names, names.length + (options.computers ?? 0), options);
  for (const client of clients) client.send({ type: 'ready', ready: true });
  for (const client of clients) await client.seesRoom(({ play }) => play);
  server.skip(-clients[0].room().play.elapsedMs);
  return clients;
}

/** Passes connections on to a loopback port, each piece `delayMs` late, until `cut` breaks those that are open. */
export async function flakyLine(port, delayMs = 0) {
  const open = new Set();
  const proxy = createServer((inbound) => {
    const outbound = createConnection(port, '127.0.0.1');
    for (const [from, to] of [
      [inbound, outbound],
      [outbound, inbound],
    ]) {
      open.add(from);
      from
        .on('error', () => to.destroy())
        .on('close', () => to.destroy())
        .on('data', (data) => setTimeout(() => to.write(data), delayMs));
    }
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  const cut = () => {
    for (const socket of open) socket.destroy();
  };
  onTestFinished(() => {
    proxy.close();
    cut();
  });
  return { address: `127.0.0.1:${proxy.address().port}`, cut };
}
