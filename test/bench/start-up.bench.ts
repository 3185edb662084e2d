import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { GAMES } from '../../src/game-list.ts';
import { atMost, type Figure, percentile, round } from './figure.ts';
import { runNode, timeBareNode } from './station/run.ts';
import { copyOf, savesWith } from './station/saves.ts';

const STARTS = 31;
const ROOT = join(import.meta.dirname, '../..');

/** Each command, text that only its first frame writes, and its limit in bare Node starts. */
const CASES = [
  { args: [], text: 'arriving', limit: 1.8 },
  ...GAMES.map(({ id }) => ({ args: [id], text: 'Esc', limit: 2.6 })),
  // Any flag loads yargs.
  { args: ['riddles', '--mode', 'easy'], text: 'Esc', limit: undefined },
];

/** Starts the packaged files at `installed` under `node`, with a cache that only this function's starts fill. */
async function firstFrames(node: string, whose: string, installed: string, saves: string): Promise<Figure[]> {
  const HOME = mkdtempSync(`${installed}-home-`);
  async function timeStart({ args, text }: (typeof CASES)[number]): Promise<number> {
    // A copy each time, so that each start deals a new game instead of resuming one.
    const env = { HOME, RIDDLE_EXPRESS_SAVES: copyOf(saves) };
    const game = runNode([join(installed, 'bin/riddle-express.js'), ...args], env, node);
    const ms = (await game.writes(text)) - game.startedAt;
    await game.press('ctrl-c');
    await game.exited;
    return ms;
  }

  const firsts: number[] = [];
  for (const each of CASES) firsts.push(await timeStart(each));
  // In turns, so that a busy spell falls on all alike.
  const bare: number[] = [];
  const times: number[][] = CASES.map(() => []);
  for (let count = 0; count < STARTS; count++) {
    for (const [index, each] of CASES.entries()) {
      if (index % 2 === 0) bare.push(await timeBareNode(node));
      times[index].push(await timeStart(each));
    }
  }
  const bareMs = percentile(bare, 0.5);
  const label = `${whose} ${execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()}`;
  return [
    { what: `${label}, one start with no cache yet`, measured: `${round(firsts[0] / bareMs)} x bare Node` },
    ...CASES.map(({ args, limit }, index) => {
      const ms = percentile(times[index], 0.5);
      const what = `${label}, first frame, ${args.join(' ') || 'no arguments'} (${round(ms)} ms)`;
      return limit
        ? atMost(what, ms / bareMs, limit, ' x bare Node')
        : { what, measured: `${round(ms / bareMs)} x bare Node` };
    }),
  ];
}

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  try {
    const installed = join(folder, 'installed');
    for (const path of ['package.json', ...manifest.files]) {
      cpSync(join(ROOT, path), join(installed, path), { recursive: true });
    }
    const saves = savesWith(folder, 0);
    const { OTHER_NODE } = process.env;
    return [
      ...(await firstFrames(process.execPath, 'this Node', installed, saves)),
      ...(OTHER_NODE
        ? await firstFrames(OTHER_NODE, 'another Node', installed, saves)
        : [{ what: 'another Node', measured: 'not measured; set OTHER_NODE to the path of one' }]),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
