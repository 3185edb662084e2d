import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAUNCHER, openPty, pause } from '../support/pty.ts';
import { atMost, type Figure, percentile, round } from './figure.ts';

const KEYS = 1000;
/** These are slower, as V8 has not yet optimised the code that paints. */
const FIRST_KEYS = 20;
const SANDBOX_KEYS = 30;
const MOST_PAINT_MS = 8;
const SLOW_PATTERNS = 8;
const PATIENCE_MS = 10_000;

const WORDS = 'ticket freight depot post exit buffet permit transit airport outpost'.split(' ');
const OTHERS = 'track steam station tunnel route trains porter timetable platform'.split(' ');
const common = { title: 'Bench', description: 'A full screen.', hint: '' };
const lines = WORDS.slice(1).map((word) => `the ${word}`);

/** `start` is typed first. Then `$` and Backspace take turns, and the screen shows `right` and `wrong` in turn. */
const CASES = [
  {
    lesson: { ...common, type: 'search', match: WORDS, skip: [...OTHERS, `${'a'.repeat(40)}!`], par: 't$' },
    ...{ start: 't', right: "Don't match 10/10", wrong: "Don't match 1/10" },
  },
  {
    lesson: {
      ...common,
      type: 'replace',
      pairs: lines.map((line) => [line, `${line}s`]),
      par: 't$',
      replacement: 'ts',
    },
    ...{ start: '\tts\tt', right: 'Yours 9/9', wrong: 'Yours 0/9' },
  },
  {
    lesson: { ...common, type: 'extract', pairs: lines.map((line) => [line, [line.slice(4)]]), par: '(\\w+)$' },
    ...{ start: '(\\w+)', right: 'Yours 9/9', wrong: 'Yours 0/9' },
  },
];

/** From sending keys until the emulated screen shows `text`, which only the matcher's reply can put there. */
function timeUntil(game, keys: string, text: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Never saw ${text}:\n${game.screen()}`)), PATIENCE_MS);
    const sent = performance.now();
    const listener = game.child.onData(async () => {
      const arrived = performance.now();
      await game.reader.settled();
      if (!game.screen().includes(text)) return;
      listener.dispose();
      clearTimeout(timer);
      resolve(arrived - sent);
    });
    game.type(keys);
  });
}

async function inGame<Value>(flag: string, content: string, measure: (game) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  const file = join(folder, 'content');
  writeFileSync(file, content);
  const game = openPty(process.execPath, [LAUNCHER, 'regex', flag, file, '--saves', folder]);
  try {
    await game.sees('Your regex');
    return await measure(game);
  } finally {
    await game.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

function paintFigures({ lesson, start, right, wrong }): Promise<Figure[]> {
  return inGame('--pack', JSON.stringify([lesson]), async (game) => {
    await timeUntil(game, start, wrong);
    const paints: number[] = [];
    while (paints.length < KEYS) {
      await pause(15);
      paints.push(await timeUntil(game, '$', right));
      await pause(15);
      paints.push(await timeUntil(game, '\x7f', wrong));
    }
    const what = `Regex: key to highlighted paint, ${lesson.type}`;
    return [
      { what: `${what}, median`, measured: `${round(percentile(paints, 0.5))} ms` },
      {
        what: `${what}, median of the first ${FIRST_KEYS}`,
        measured: `${round(percentile(paints.slice(0, FIRST_KEYS), 0.5))} ms`,
      },
      atMost(`${what}, p99`, percentile(paints, 0.99), MOST_PAINT_MS, ' ms'),
    ];
  });
}

function refusalFigure(): Promise<Figure> {
  return inGame('--pack', JSON.stringify([CASES[0].lesson]), async (game) => {
    await timeUntil(game, 't$', 'Solved!');
    const refusals: number[] = [];
    while (refusals.length < SLOW_PATTERNS) {
      refusals.push(await timeUntil(game, '\x15(a+)+$', 'too slow'));
      await timeUntil(game, '\x15t$', 'Solved!');
    }
    return atMost('Regex: key to "too slow", worst', Math.max(...refusals), 500, ' ms');
  });
}

/** The medians from a key to its echo, and to the new count, on a log of so many 50-byte lines. */
function sandboxTimes(count: number): Promise<{ echo: number; counted: number }> {
  const log = `${'08:02 INFO signal 4 is at red, train 17 is held'.padEnd(49, '.')}\n`.repeat(count);
  const matches = (perLine: number): string => ` ${(perLine * count).toLocaleString('en')} matches`;
  return inGame('--try', log, async (game) => {
    await timeUntil(game, '\\d', matches(7));
    const [echoes, counts]: number[][] = [[], []];
    while (echoes.length < SANDBOX_KEYS) {
      await pause(10);
      const recounted = timeUntil(game, '', matches(4));
      echoes.push(await timeUntil(game, '+', '> \\d+'));
      counts.push(await recounted);
      await timeUntil(game, '\x7f', matches(7));
    }
    return { echo: percentile(echoes, 0.5), counted: percentile(counts, 0.5) };
  });
}

export default async function (): Promise<Figure[]> {
  const figures: Figure[] = [];
  // Fills the bytecode cache, as any earlier game would have.
  await inGame('--pack', JSON.stringify([CASES[0].lesson]), (game) =>
    timeUntil(game, 't$', 'Solved!').then(() => pause(1500)),
  );
  for (const each of CASES) figures.push(...(await paintFigures(each)));
  const [small, large] = [await sandboxTimes(2000), await sandboxTimes(20_000)];
  return [
    ...figures,
    await refusalFigure(),
    atMost('Regex sandbox: key to echo on 1 MB, against 100 kB', large.echo / small.echo, 2, 'x'),
    atMost('Regex sandbox: key to count on 1 MB, against 100 kB', large.counted / small.counted, 10, 'x'),
    {
      what: 'Regex sandbox: key to echo and to count on 1 MB, medians',
      measured: `${round(large.echo)} ms, ${round(large.counted)} ms`,
    },
  ];
}
