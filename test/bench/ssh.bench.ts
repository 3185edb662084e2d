import { execFileSync } from 'node:child_process';
import { FolderStore } from '../../src/storage/store.ts';
import { logIn, openGame, spawnServer } from '../server/server-process.ts';
import { pause } from '../support/pty.ts';
import { atMost, type Figure, percentile, round } from './figure.ts';

const CLASS = 40;
/** 60 words of 5 keys a minute. */
const KEY_MS = 200;
/** No screen has these, so one in the output is the echo of that key. */
const LETTERS = 'αβγδεζηθικλμνξοπρστυφχψω';
const KEYS_PER_ANSWER = 10;

type Server = Awaited<ReturnType<typeof spawnServer>>;
type Game = Awaited<ReturnType<typeof openGame>>;

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, index) => from + index);
const megabytesOf = ({ child }: Server): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`])) / 1024;

async function arrive(server: Server, name: string, keys: string, shown: RegExp): Promise<Game> {
  const game = await openGame(await logIn(server, name));
  game.type(keys);
  await game.sees(shown);
  return game;
}

async function inBatches<Value>(numbers: number[], work: (number: number) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (let at = 0; at < numbers.length; at += 10)
    values.push(...(await Promise.all(numbers.slice(at, at + 10).map(work))));
  return values;
}

/** Odd guests are in Type Race, whose clock redraws the screen; even ones in Riddles, where each answer is saved. */
function seat(server: Server, numbers: number[]): Promise<Game[]> {
  return inBatches(numbers, async (number) => {
    const game = await (number % 2
      ? arrive(server, `guest${number}`, 't\r', /wpm/)
      : arrive(server, `guest${number}`, 're', /1 of 5/));
    game.stopReading();
    return game;
  });
}

/** Returns the times from key to echo in Riddles. A race shows no typed letter, so the racers are only load. */
async function echoTimes(games: readonly Game[], keys: number): Promise<number[]> {
  const times: number[] = [];
  const typists = games.map(async (game, number) => {
    const sentAt = new Map<string, number>();
    const hear = (bytes: Buffer): void => {
      for (const [letter, at] of sentAt)
        if (bytes.includes(letter) && sentAt.delete(letter)) times.push(performance.now() - at);
    };
    game.channel.on('data', hear);
    await pause(Math.random() * KEY_MS);
    for (const key of range(number, number + keys)) {
      const letter = LETTERS[key % LETTERS.length] as string;
      if (number % 2) game.type(key % 2 ? 'x' : '\x7f');
      else if (key % KEYS_PER_ANSWER === KEYS_PER_ANSWER - 1 && key > number) game.enter();
      else {
        sentAt.set(letter, performance.now());
        game.type(letter);
      }
      await pause(KEY_MS * (0.5 + Math.random()));
    }
    // An echo that never came counts for all the time that it has been missing.
    await pause(KEY_MS);
    times.push(...[...sentAt.values()].map((at) => performance.now() - at));
    game.channel.off('data', hear);
  });
  await Promise.all(typists);
  return times;
}

/** A cold server's first echoes are slow, which would flatter the ratio to one guest. */
async function warmUp(server: Server): Promise<void> {
  const games = await seat(server, [CLASS]);
  await echoTimes(games, 40);
  for (const { client } of games) client.end();
}

/** Kills the server when half of a class has been shown a result. */
async function resultsLostInKill(server: Server): Promise<{ shown: number; lost: number }> {
  const games = await inBatches(range(0, CLASS), (number) => arrive(server, `racer${number}`, 'rh', /1 of 5/));
  const finished = (): number[] => range(0, CLASS).filter((number) => games[number]?.screen().includes('You solved'));
  for (const [number, game] of games.entries()) setTimeout(() => game.type('\r'.repeat(10)), 20 * number);
  while (finished().length < CLASS / 2) await pause(2);
  await server.kill();
  await pause(200);
  const store = new FolderStore(server.saves);
  const stored = await Promise.all(
    finished().map(async (number) => store.results((await store.findOrCreatePlayer(`racer${number}`)).id)),
  );
  return { shown: stored.length, lost: stored.filter(({ length }) => length === 0).length };
}

export default async function (folder: string): Promise<Figure[]> {
  const server = await spawnServer(folder);
  try {
    await warmUp(server);
    const games = await seat(server, [0]);
    const alone = percentile(await echoTimes(games, 115), 0.99);
    games.push(...(await seat(server, range(1, CLASS))));
    const inClass = percentile(await echoTimes(games, 40), 0.99);
    const megabytes = megabytesOf(server);
    for (const { client } of games) client.end();
    const { shown, lost } = await resultsLostInKill(server);
    return [
      { what: 'key echo at p99, one guest', measured: `${round(alone)} ms` },
      { what: `the same with ${CLASS} guests (${round(inClass)} ms)`, measured: `${round(inClass / alone)} x one` },
      { what: `the server's resident memory with ${CLASS} guests`, measured: `${round(megabytes)} MB` },
      atMost(`results lost in a SIGKILL, of ${shown} shown`, lost, 0, ''),
    ];
  } finally {
    await server.kill();
  }
}
