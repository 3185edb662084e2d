import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { GAMES } from '../../src/game-list.ts';
import { atMost, type Figure, median, round } from './figure.ts';
import { copyOf, runNode, savesWith, timeBareNode } from './timed-game.ts';

const STARTS = 31;
const ROOT = join(import.meta.dirname, '../..');

/** In bare Node starts. Node 24 keeps compiled code from one start to the next. */
const LIMITS = Number.parseInt(process.versions.node, 10) >= 24 ? { station: 1.6, game: 2 } : { station: 2.7, game: 4 };

/** Each command, and text that only its first frame writes. */
const CASES = [
  { args: [], text: 'arriving', limit: LIMITS.station },
  ...GAMES.map(({ id }) => ({ args: [id], text: 'Esc', limit: LIMITS.game })),
];

export default async function (folder: string): Promise<Figure[]> {
  const installed = join(folder, 'installed');
  for (const path of ['package.json', ...manifest.files]) {
    cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  }
  const saves = savesWith(folder, 0);
  // Only these starts fill the cache in it.
  const HOME = mkdtempSync(join(folder, 'home-'));
  async function timeStart({ args, text }: (typeof CASES)[number]): Promise<number> {
    // A copy each time, so that each start deals a new game instead of resuming one.
    const env = { HOME, RIDDLE_EXPRESS_SAVES: copyOf(saves) };
    const game = runNode([join(installed, 'bin/riddle-express.js'), ...args], env);
    const ms = (await game.writes(text)) - game.startedAt;
    await game.kill('SIGTERM');
    return ms;
  }

  const firsts: number[] = [];
  for (const each of CASES) firsts.push(await timeStart(each));
  // In turns, so that a busy spell falls on all alike.
  const bare: number[] = [];
  const times: number[][] = CASES.map(() => []);
  for (let count = 0; count < STARTS; count++) {
    for (const [index, each] of CASES.entries()) {
      if (index % 2 === 0) bare.push(await timeBareNode());
      times[index].push(await timeStart(each));
    }
  }
  const bareMs = median(bare);
  return [
    { what: 'bare Node', measured: `${round(bareMs)} ms` },
    { what: 'the very first start', measured: `${round(firsts[0] / bareMs)} x bare Node` },
    ...CASES.map(({ args, limit }, index) => {
      const ms = median(times[index]);
      return atMost(`first frame, ${args[0] ?? 'no arguments'} (${round(ms)} ms)`, ms / bareMs, limit, ' x bare Node');
    }),
  ];
}
