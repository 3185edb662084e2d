import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LAUNCHER, pause } from '../support/pty.ts';
import { atMost, type Figure, percentile, round } from './figure.ts';
import { connect } from './online/racer-link.ts';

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
  await pause(4000);
  return { p99: tally.delays.percentile(0.99), lost: RACERS - tally.results };
}

async function withServer(measure) {
  const saves = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  const server = spawn(process.execPath, [LAUNCHER, 'serve', '--port', '0', '--saves', saves], {
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const megabytes = async () =>
    Number((await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${server.pid}`])).stdout) / 1024;
  try {
    const address = `${(await once(server.stdout, 'data'))[0]}`.trim().split(' ').at(-1);
    return await measure({ address, megabytes });
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(saves, { recursive: true, force: true });
  }
}

/** One round, with the server's highest memory in it, and its memory afterwards. */
async function measureRound({ address, megabytes }, seats) {
  let peak = 0;
  const sampler = setInterval(() => megabytes().then((size) => (peak = Math.max(peak, size))), 2000);
  const figures = await raceRound(address, seats);
  clearInterval(sampler);
  return { ...figures, peak, after: await megabytes() };
}

function overBoth([first, second]) {
  return {
    p99: Math.max(first.p99, second.p99),
    lost: first.lost + second.lost,
    peak: Math.max(first.peak, second.peak),
    growth: second.after / first.after,
  };
}

/** Each size of room has its own server. They take turns, so that a slow spell of the machine falls on both. */
function measureRaces() {
  return withServer((forSmall) =>
    withServer(async (forLarge) => {
      const [small, large] = [[], []];
      while (large.length < 2) {
        small.push(await measureRound(forSmall, 5));
        large.push(await measureRound(forLarge, 40));
      }
      return [small, large].map(overBoth);
    }),
  );
}

/** A bystander's replies, alone and while four clients in another process keep opening rooms of 20,000 words. */
function measureBystander() {
  return withServer(async ({ address }) => {
    const { send, next, close } = await connect(address);
    const replyTimes = async () => {
      const times = [];
      for (let count = 0; count < 150; count++) {
        await pause(40);
        const start = performance.now();
        send({ type: 'give-up', round: 1 });
        await next(({ type }) => type === 'refused');
        times.push(performance.now() - start);
      }
      return times;
    };
    const quiet = await replyTimes();
    const hosts = spawn(process.execPath, [join(import.meta.dirname, 'online/large-lists.js'), address], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await once(hosts.stdout, 'data');
    const busy = await replyTimes();
    hosts.kill();
    close();
    return (share) => percentile(busy, share) / percentile(quiet, share);
  });
}

export default async function (): Promise<Figure[]> {
  const bystander = await measureBystander();
  const [small, large] = await measureRaces();
  return [
    atMost("a bystander's replies beside four hosts of 20,000 words, over alone: median", bystander(0.5), 3, '×'),
    atMost('the same at p90', bystander(0.9), 3, '×'),
    atMost('200 rooms of 5: key to the others, p99, the worse of two rounds', small.p99, 200, ' ms'),
    atMost("200 rooms of 5: the server's peak resident memory", small.peak, 300, ' MB'),
    atMost("200 rooms of 5: memory after a second round over the first's", small.growth, 1, '×'),
    atMost(
      `25 rooms of 40: key to the others (${round(large.p99)} ms), over rooms of 5`,
      large.p99 / small.p99,
      1.5,
      '×',
    ),
    atMost(`25 rooms of 40: peak memory (${round(large.peak)} MB), over rooms of 5`, large.peak / small.peak, 1.3, '×'),
    atMost('results lost, of 4,000', small.lost + large.lost, 0, ''),
  ];
}
