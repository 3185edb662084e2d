// The game's shell without its screens, for tests of what lines do.
import { readFileSync } from 'node:fs';
import { builtInTask, readChapters } from '../../../src/games/shell/chapters.ts';
import { contentOf, type LineEffect, pathsThatDiffer } from '../../../src/games/shell/machine/judge.ts';
import { runLine } from '../../../src/games/shell/machine/run.ts';
import { shellWorker } from '../../../src/games/shell/machine/worker.ts';
import { readManual } from '../../../src/games/shell/manual.ts';
import { withoutMarks } from '../../../src/games/shell/output.ts';
import type { Task } from '../../../src/games/shell/task.ts';
import type { World } from '../../../src/games/shell/world.ts';

export const library = {
  asset: (path) => readFileSync(new URL(`../../../assets/${path}`, import.meta.url), 'utf8'),
};
export const around = { manual: readManual(library), now: Date.now(), width: 76, history: [] };
export const chapters = readChapters(library);

const worker = shellWorker(library);
export const ask = (request) => worker({ now: around.now, ...request });

export const worldsOf = async (task: Task): Promise<World[]> => (await ask({ kind: 'open', task })).worlds;

/** The station's files and these, after a setup that runs in the home folder. */
export async function station(more = {}): Promise<World> {
  const task = builtInTask(library, { id: 'test', title: 'Test', task: 'Test', answer: 'pwd', ...more });
  return (await worldsOf(task))[0];
}

/** Runs lines one after another with no keyboard, as `inRealBash` does. */
export async function inGame(start: World, lines: string[], test?: string): Promise<LineEffect> {
  let [world, stdout, stderr] = [start, '', ''];
  for (const text of lines) {
    const ran = await runLine(world, { text }, around);
    world = ran.world;
    stdout += withoutMarks(ran.stdout);
    stderr += withoutMarks(ran.stderr);
  }
  if (test === undefined) return { world, stdout, stderr };
  const tested = await inGame({ ...world, shell: { ...world.shell, folder: start.shell.folder } }, [test]);
  return { world, stdout, stderr, tested: tested.stdout };
}

/** What the game and the real bash must agree on. `textOf` takes out of the output what is free to differ. */
export function outcomeOf({ world, stdout, stderr, tested }: LineEffect, start: World, textOf = (text) => text) {
  const { folder, status, processes } = world.shell;
  const describe = ({ mode, bytes, target } = {}) => [mode?.toString(8), target ?? (bytes && contentOf(bytes))];
  const paths = pathsThatDiffer(start, world, { ignore: [] });
  return {
    stdout: textOf(stdout),
    complains: stderr !== '',
    status,
    folder,
    files: Object.fromEntries(paths.map((path) => [path, describe(world.files[path])])),
    processes: processes.map(({ pid }) => pid),
    tested: tested && textOf(tested),
  };
}

/** For the output of a line that walks folders, in an order that each disk chooses for itself. */
export const inAnyOrder = (text: string): string => text.split('\n').sort().join('\n');
export const walks = (line: string): boolean => /\b(find|du|tar)\b|grep (-\w+ )*-\w*[rR]/.test(line);
