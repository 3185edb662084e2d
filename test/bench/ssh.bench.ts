import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FolderStore } from '../../src/storage/store.ts';
import { pause } from '../support/pty.ts';
import { atMost, type Figure, median, percentile, round } from './figure.ts';
import { listOf, packOf } from './files.bench.ts';
import { playMix } from './ssh/mix.ts';
import { arrive, type Game, GUESTS, namesOf, openSchool, RESULTS_EACH, type School } from './ssh/school.ts';

const WORST = 25;
const WARM_UP_MS = 15_000;
const MIX_MS = 40_000;
/** What follows a burst is timed too: its saves, and anything that outlasts its guests. */
const AFTERMATH_MS = 1500;
const LIST = { 'words.txt': listOf(1_000_000, '', (word) => `${word}\n`) };

const p99 = (times: readonly number[]): number => percentile(times, 0.99);

function echoFigure(what: string, ms: number, idleMs: number, most: number): Figure {
  return atMost(`${what} (${round(ms)} ms, and ${round(idleMs)} idle)`, ms / idleMs, most, ' x');
}

async function all(games: readonly Game[], keys: string, shown: string | RegExp): Promise<void> {
  for (const game of games) game.type(keys);
  for (const game of games) await game.sees(shown, 180_000);
}

async function leave(games: readonly Game[]): Promise<void> {
  for (const { client } of games) client.end();
  await pause(AFTERMATH_MS);
}

/** A cold server's echoes are slow, which would flatter every ratio. This starts no worker, and reads no file or result. */
async function warmUp(school: School): Promise<void> {
  const games = await school.seat(['guest178', 'guest184', 'guest190', 'guest196']);
  await all(games, 'rh', '1 of 5');
  for (let key = 0; key < 600; key++) {
    for (const game of games) game.type(key % 20 < 10 ? 'a' : '\x7f');
    await pause(10);
  }
  await leave(games);
}

/** `measure` gets a new server, and the bystander's echoes once it is warm and idle. */
async function inSchool(
  folder: string,
  files: Record<string, string>,
  measure: (school: School, idle: number[]) => Promise<Figure[]>,
): Promise<Figure[]> {
  const school = await openSchool(folder, files);
  try {
    await warmUp(school);
    return await measure(school, await school.echoesDuring(() => pause(15_000)));
  } finally {
    await school.close();
  }
}

/** The worst echo is set against the idle p99, as the idle worst is one stray pause that would flatter it. */
async function burst(school: School, idle: number[], what: string, work: () => Promise<unknown>): Promise<Figure> {
  const times = await school.echoesDuring(() => work().then(() => pause(AFTERMATH_MS)));
  return echoFigure(`${what}, the worst`, Math.max(...times), p99(idle), WORST);
}

/** Kills the server in mid-play, when half of a class has been shown a result. */
async function resultsLostInKill(school: School): Promise<Figure> {
  const names = namesOf(GUESTS).filter((_, number) => number % 6 === 1);
  const games = await school.seat(names);
  await all(games, 'rh', '1 of 5');
  const shown = (): string[] => names.filter((_, number) => games[number]?.screen().includes('You solved'));
  for (const [number, game] of games.entries()) setTimeout(() => game.type('\r'.repeat(10)), 100 * number);
  while (shown().length < names.length / 2) await pause(20);
  await school.server.kill();
  await pause(500);
  const store = new FolderStore(school.server.saves);
  let lost = 0;
  for (const name of shown())
    if ((await store.results(name)).filter(({ game }) => game === 'riddles').length <= RESULTS_EACH) lost++;
  for (const { id } of await store.players()) await store.results(id);
  const damaged = store.takeNotices().filter((notice) => !notice.startsWith('The spare'));
  return atMost(
    `in a SIGKILL under that load: results lost of ${shown().length} shown, and files damaged`,
    lost + damaged.length,
    0,
    '',
  );
}

async function mixes(school: School, idle: number[]): Promise<Figure[]> {
  const stops: (() => Promise<unknown>)[] = [];
  let coreShare = 0;
  const echoesWith = async (names: string[]): Promise<number[]> => {
    stops.push(playMix(await school.seat(names)));
    await pause(WARM_UP_MS);
    const before = school.cpuSeconds();
    const times = await school.echoesDuring(() => pause(MIX_MS));
    coreShare = (school.cpuSeconds() - before) / (MIX_MS / 1000);
    return times;
  };
  try {
    const inClass = await echoesWith(namesOf(40));
    const inCrowd = await echoesWith(namesOf(GUESTS).slice(40));
    const { own, all } = school.megabytes();
    return [
      echoFigure('40 guests play a mix, at p99', p99(inClass), p99(idle), 4),
      echoFigure(`${GUESTS} guests play a mix, at the median`, median(inCrowd), median(idle), 3),
      { what: 'the same at p99', measured: `${round(p99(inCrowd))} ms` },
      { what: "the server's own use of one core then", measured: `${Math.round(100 * coreShare)}%` },
      { what: 'memory then', measured: `${round(own)} MB, and ${round(all)} with the workers` },
      await resultsLostInKill(school),
    ];
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
}

async function bursts(school: School, idle: number[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  const time = async (what: string, work: () => Promise<unknown>) =>
    figures.push(await burst(school, idle, what, work));
  let games: Game[] = [];
  await time('40 guests log in at once', async () => {
    games = await Promise.all(namesOf(40).map((name) => arrive({ ...school, keys: {} }, name)));
  });
  await all(games.slice(0, 30), 'x', 'a fresh puzzle');
  await time('30 guests deal a regex puzzle at once', () => all(games.slice(0, 30), 'n', 'Your regex'));
  await leave(games);

  games = await school.seat(namesOf(20));
  const count = GUESTS * RESULTS_EACH;
  await time(`20 guests open Scores on ${count} results`, () => all(games, 's', `of ${count}`));
  await leave(games);

  const wide = await arrive(school, 'guest0');
  wide.stopReading();
  wide.channel.setWindow(100, 300, 0, 0);
  await pause(500);
  await time('one guest sends 1,000 Ctrl-L in a 300x100 window', async () => {
    wide.type('\f'.repeat(1000));
    await pause(1000);
    await leave([wide]);
  });

  const pack = packOf(19_000_000, (rows) => JSON.stringify(rows));
  await time('a 19 MB pack is copied into the content folder', async () => {
    await writeFile(join(school.content, 'large.json'), pack);
    while (!school.server.log().includes('offering large.json for riddles')) await pause(100);
  });
  return figures;
}

async function shell(school: School, idle: number[]): Promise<Figure[]> {
  const enter = async (names: string[]): Promise<Game[]> => {
    const games = await school.seat(names);
    await all(games, 'e\r', 'F4 undo');
    await all(games, 'echo $((6 * 1234))\r', '7404');
    return games;
  };
  const [other] = (await enter([`guest${GUESTS - 1}`])) as [Game];
  const before = school.megabytes().all;
  const games = await enter(namesOf(40));
  await pause(AFTERMATH_MS);
  const added = (school.megabytes().all - before) / games.length;
  let waitedMs = 0;
  const runaway = await burst(school, idle, '30 guests run a runaway shell command', async () => {
    const stopped = all(games.slice(0, 30), 'while true; do ls -R / | sort; done > /dev/null\r', /stopped/i);
    await pause(1000);
    const start = performance.now();
    await all([other], 'echo $((7 * 1234))\r', '8638');
    waitedMs = performance.now() - start;
    await stopped;
  });
  return [
    runaway,
    { what: "another guest's shell line meanwhile", measured: `${round(waitedMs)} ms` },
    atMost('memory for each of 40 guests in the shell, workers included', added, 5, ' MB'),
  ];
}

/** On two servers, so that the list is unread on each. */
async function wordList(folder: string): Promise<Figure[]> {
  const growth: { own: number; all: number }[] = [];
  const opening = (count: number) => async (school: School, idle: number[]) => {
    const games = await school.seat(namesOf(30));
    await all(games, 'f', /words\.txt +Last Letter/);
    await all(games, '\x1b[B', /> words\.txt +Last Letter/);
    const before = school.megabytes();
    const what = `${count} guests open a 1 MB word list`;
    const figure = await burst(school, idle, what, () => all(games.slice(0, count), '\r', 'Your turn'));
    const after = school.megabytes();
    growth.push({ own: after.own - before.own, all: after.all - before.all });
    return [figure];
  };
  await inSchool(folder, LIST, opening(1));
  const figures = await inSchool(folder, LIST, opening(30));
  const growthOf = (what: string, part: 'own' | 'all'): Figure => {
    const [one, many] = growth.map((each) => each[part]) as [number, number];
    return atMost(`${what} (${round(many)} MB, and ${round(one)} for one guest)`, many / one, 2, ' x');
  };
  return [
    ...figures,
    growthOf('the growth of the server and its workers', 'all'),
    growthOf('of the server alone', 'own'),
  ];
}

export default async function (folder: string): Promise<Figure[]> {
  return [
    ...(await inSchool(folder, {}, mixes)),
    ...(await inSchool(folder, {}, bursts)),
    ...(await wordList(folder)),
    ...(await inSchool(folder, {}, shell)),
  ];
}
