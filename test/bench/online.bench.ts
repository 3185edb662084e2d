import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { io } from 'socket.io-client';
import { LAUNCHER, pause } from '../support/pty.ts';
import { atMost, type Figure, percentile, round } from './figure.ts';

const SEATS = 5;
const MS_PER_KEY = 12_000 / 80;
const ROUND_LIMIT_MS = 90_000;

function connect(address) {
  const socket = io(`http://${address}`, {
    auth: { protocol: 1 },
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
  });
  const next = (wanted) =>
    new Promise((resolve) => {
      const listener = (message) => {
        if (!wanted(message)) return;
        socket.off('message', listener);
        resolve(message);
      };
      socket.on('message', listener);
    });
  return { socket, next };
}

async function seatRoom(address) {
  const racers = Array.from({ length: SEATS }, () => connect(address));
  let code = '';
  for (const { socket, next } of racers) {
    socket.send(
      code
        ? { type: 'join', code, name: 'Racer' }
        : { type: 'create', name: 'Racer', seats: SEATS, setup: { game: 'race', words: 20 } },
    );
    ({ code } = await next(({ type }) => type === 'seated'));
  }
  return racers;
}

/** Times every key from its sending until each other racer has been told of it. */
function raceIn(racers, tally) {
  const sentAt = racers.map(() => []);
  return racers.map(async ({ socket, next }, seat) => {
    const seen = racers.map(() => 0);
    socket.on('message', ({ lanes, room }) => {
      const now = performance.now();
      for (const [other, { done }] of (lanes ?? room?.play?.lanes ?? []).entries()) {
        for (; other !== seat && seen[other] < done; seen[other]++) tally.delays.push(now - sentAt[other][seen[other]]);
      }
    });
    const ended = next(({ room }) => room?.results);
    socket.send({ type: 'ready', ready: true });
    const { match, elapsedMs } = (await next(({ room }) => room?.play)).room.play;
    const start = performance.now() - elapsedMs + (1 + seat / SEATS) * MS_PER_KEY;
    for (const [from, keys] of [...match.course.text].entries()) {
      await pause(start + from * MS_PER_KEY - performance.now());
      sentAt[seat].push(performance.now());
      socket.send({ type: 'keys', round: 1, from, keys });
    }
    const { results, result } = (await ended).room;
    if (result && results.standings.filter(({ outcome }) => outcome).length === SEATS) tally.results++;
  });
}

async function raceRound(address, racerCount) {
  const rooms = [];
  while (rooms.length * SEATS < racerCount)
    rooms.push(...(await Promise.all(Array.from({ length: 10 }, () => seatRoom(address)))));
  const tally = { delays: [], results: 0 };
  const limit = new Promise((resolve) => setTimeout(resolve, ROUND_LIMIT_MS).unref());
  await Promise.race([Promise.all(rooms.flatMap((racers) => raceIn(racers, tally))), limit]);
  for (const { socket } of rooms.flat()) socket.send({ type: 'leave' }).disconnect();
  await pause(4000);
  return { p99: percentile(tally.delays, 0.99), lost: racerCount - tally.results };
}

async function measure(racerCount): Promise<Figure[]> {
  const saves = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  const server = spawn(process.execPath, [LAUNCHER, 'serve', '--port', '0', '--saves', saves], {
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const megabytes = async () =>
    Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${server.pid}`])).stdout) / 1024;
  let peak = 0;
  const sampler = setInterval(() => megabytes().then((size) => (peak = Math.max(peak, size))), 4000);
  try {
    const address = `${(await once(server.stdout, 'data'))[0]}`.trim().split(' ').at(-1);
    const first = await raceRound(address, racerCount);
    const afterFirst = await megabytes();
    const second = await raceRound(address, racerCount);
    const afterSecond = await megabytes();
    const label = `${racerCount} racers in ${racerCount / SEATS} rooms`;
    return [
      atMost(`${label}: key to the others, p99, the worse of two rounds`, Math.max(first.p99, second.p99), 200, ' ms'),
      atMost(`${label}: results lost`, first.lost + second.lost, 0, ''),
      atMost(`${label}: the server's peak resident memory`, Math.max(peak, afterFirst, afterSecond), 300, ' MB'),
      atMost(
        `${label}: memory after a second round (${round(afterSecond)} MB) over the first's`,
        afterSecond / afterFirst,
        1,
        '×',
      ),
    ];
  } finally {
    clearInterval(sampler);
    server.kill();
    await once(server, 'exit');
    rmSync(saves, { recursive: true, force: true });
  }
}

export default async function (): Promise<Figure[]> {
  // The targets are set for 1,000 racers. With 100, the heap is still growing to its working size.
  const few = (await measure(100)).map(({ what, measured }) => ({ what, measured }));
  return [...few, ...(await measure(1000))];
}
