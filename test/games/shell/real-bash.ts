// Runs lines in the real bash, on a world of the game's. They can reach no real file, process or host.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LineEffect } from '../../../src/games/shell/machine/judge.ts';
import type { World } from '../../../src/games/shell/world.ts';
import { missingGnu, missingOf } from '../../support/programs.ts';

interface Trial {
  world: World;
  /** Typed one after another into one shell. */
  lines: string[];
  /** A task's `test`. */
  test?: string;
}

const NAMESPACES =
  '--map-user=1000 --map-group=1000 --keep-caps --mount --pid --net --ipc --uts --kill-child --mount-proc';

function contained(trials: Trial[]) {
  const worlds = [...new Set(trials.map(({ world }) => world))];
  const input = JSON.stringify({
    worlds,
    trials: trials.map((each) => ({ ...each, world: worlds.indexOf(each.world) })),
  });
  const root = mkdtempSync(join(tmpdir(), 'real-bash-'));
  const script = fileURLToPath(new URL('real-bash.sh', import.meta.url));
  const env = { PATH: '/usr/bin:/bin' };
  const args = [...NAMESPACES.split(' '), 'bash', script, root, process.execPath];
  const result = spawnSync('unshare', args, { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  rmdirSync(root);
  return result;
}

/** The effect of each trial. What is inside a .git folder is left out. */
export function inRealBash(trials: Trial[]): LineEffect[] {
  const { status, stdout, stderr } = contained(trials);
  if (status !== 0) throw new Error(`The real bash could not be run: ${stderr}`);
  return JSON.parse(stdout);
}

/** What this machine lacks for that, to be given to `testUnless`. */
export const missingForBash = (): string[] => [
  ...missingGnu('sort', 'grep', 'sed', 'find', 'tar', 'diff', 'strings'),
  ...missingOf('bash', 'setpriv', 'awk', 'git', 'gzip', 'file', 'pgrep', 'killall', 'column', 'rev', 'less'),
  ...(contained([]).status === 0 ? [] : ['user namespaces']),
];
