import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAUNCHER, openPty, pause } from '../support/pty.ts';
import { atMost, type Figure, percentile, round } from './figure.ts';

const KEYS = 1000;
const SLOW_PATTERNS = 8;
const PATIENCE_MS = 10_000;

const lesson = {
  title: 'Bench',
  description: 'Ten words a side.',
  type: 'search',
  match: 'ticket freight depot post exit buffet permit transit airport outpost'.split(' '),
  skip: [...'track steam station tunnel route trains porter timetable platform'.split(' '), `${'a'.repeat(40)}!`],
  par: 't$',
  hint: '',
};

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

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  const pack = join(folder, 'pack.json');
  writeFileSync(pack, JSON.stringify([lesson]));
  const game = openPty(process.execPath, [LAUNCHER, 'regex', '--pack', pack, '--saves', folder]);
  try {
    await game.sees('Bench');
    await timeUntil(game, 't', "Don't match 1/10");
    const paints: number[] = [];
    while (paints.length < KEYS) {
      await pause(15);
      paints.push(await timeUntil(game, '$', "Don't match 10/10"));
      await pause(15);
      paints.push(await timeUntil(game, '\x7f', "Don't match 1/10"));
    }
    const refusals: number[] = [];
    while (refusals.length < SLOW_PATTERNS) {
      refusals.push(await timeUntil(game, '\x15(a+)+$', 'too slow'));
      await timeUntil(game, '\x15t$', 'Solved!');
    }
    return [
      { what: 'Regex: key to highlighted paint, median', measured: `${round(percentile(paints, 0.5))} ms` },
      atMost('Regex: key to highlighted paint, p99', percentile(paints, 0.99), 16, ' ms'),
      atMost('Regex: key to "too slow", worst', Math.max(...refusals), 500, ' ms'),
    ];
  } finally {
    await game.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}
