import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { spawnServer } from '../server/server-process.ts';
import { pause } from '../support/pty.ts';
import { atMost, type Figure, round } from './figure.ts';
import { connect } from './racer-link.ts';

const RACERS = 1000;
const MS_PER_KEY = 12_000 / 80;
const ROUND_LIMIT_MS = 90_000;

/** Counts whole milliseconds, as a room of 40 yields millions of timings. */
class Histogram {
  counts = new Uint32Array(ROUND_LIMIT_MS);

  add(ms) {
    this.counts[Math.ceil(ms)]++;
  }

  percentile(share) {
    let left = share * this.counts.reduce((total, count) => total + count, 0);
    return this.counts.findIndex((count) => {
      left -= count;
      return left <= 0;
    });
  }
}

async function seatRoom(address, seats) {
  const racers = await Promise.all(Array.from({ length: seats }, () => connect(address)));
  let code = '';
  for (const { send, next } of racers) {
    send(
      code
        ? { type: 'join', code, name: 'Racer' }
        : { type: 'create', name: 'Racer', seats, setup: { game: 'race', words: 20 } },
    );
    ({ code } = await next(({ type }) => type === 'seated'));
  }
  return racers;
}

/** Times every key from its sending until each other racer has been told of it. */
function raceIn(racers, tally) {
  const sentAt = racers.map(() => []);
  return racers.map(async ({ send, onMessage, next }, seat) => {
    const seen = racers.map(() => 0);
    onMessage(({ lanes, room }) => {
      const now = performance.now();
      const told = lanes ?? room?.play?.lanes ?? [];
      for (let other = 0; other < told.length; other++) {
        const done = Array.isArray(told[other]) ? told[other][2] : told[other].done;
        for (; other !== seat && seen[other] < done; seen[other]++) tally.delays.add(now - sentAt[other][seen[other]]);
      }
    });
    const ended = next(({ room }) => room?.results);
    send({ type: 'ready', ready: true });
    const { match, elapsedMs } = (await next(({ room }) => room?.play)).room.play;
    const start = performance.now() - elapsedMs + (1 + seat / racers.length) * MS_PER_KEY;
    for (const [from, keys] of [...match.course.text].entries()) {
      await pause(start + from * MS_PER_KEY - performance.now());
      sentAt[seat].push(performance.now());
      send({ type: 'keys', round: 1, from, keys });
    }
    const { results, result } = (await ended).room;
    if (result && results.standings.filter(({ score }) => score).length === racers.length) tally.results++;
  });
}

async function raceRound(address, seats) {
  const rooms = [];
  while (rooms.length * seats < RACERS)
    rooms.push(...(await Promise.all(Array.from({ length: 5 }, () => seatRoom(address, seats)))));
  const tally = { delays: new Histogram(), results: 0 };
  const limit = new Promise((resolve) => setTimeout(resolve, ROUND_LIMIT_MS).unref());
  await Promise.race([Promise.all(rooms.flatMap((racers) => raceIn(racers, tally))), limit]);
  for (const { send, close } of rooms.flat()) {
    send({ type: 'leave' });
    close();
  }
  return { p99: tally.delays.percentile(0.99), lost: RACERS - tally.results };
}

async function measureRooms(saves: string, seats: number): Promise<Figure[]> {
  const server = await spawnServer(saves);
  const sizes: Promise<number>[] = [];
  const weigh = async () =>
    Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${server.child.pid}`])).stdout) / 1024;
  const sampler = setInterval(() => sizes.push(weigh()), 2000);
  try {
    const { p99, lost } = await raceRound(server.roomsAddress, seats);
    return [
      { what: `${RACERS / seats} rooms of ${seats}: key to the others, p99`, measured: `${p99} ms` },
      { what: "  the server's peak resident memory", measured: `${round(Math.max(...(await Promise.all(sizes))))} MB` },
      atMost(`  results lost, of ${RACERS}`, lost, 0, ''),
    ];
  } finally {
    clearInterval(sampler);
    await server.kill();
  }
}

export default async function (folder: string): Promise<Figure[]> {
  return [...(await measureRooms(join(folder, 'small'), 5)), ...(await measureRooms(join(folder, 'large'), 40))];
}
