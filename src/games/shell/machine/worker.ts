// The shell's worker: answers each request of `job.ts`.
import { seededRandom } from '../../../common/random.ts';
import { truncate } from '../../../common/text.ts';
import type { Library } from '../../../core/library.ts';
import { dealCase, type Level, PREVIOUS } from '../case.ts';
import {
  type Checked,
  type RunReply,
  type RunRequest,
  SCROLLBACK,
  type ShellReply,
  type ShellRequest,
  type Verdict,
} from '../job.ts';
import { readManual } from '../manual.ts';
import { rowsOf, textRows, withoutMarks } from '../output.ts';
import { type FileSet, pathIn, type Task } from '../task.ts';
import { changeBetween, HOME, isFolder, isUnder, type Process, parentOf, shortPath, type World } from '../world.ts';
import { bytesOfText } from './call.ts';
import { damageOf } from './damage.ts';
import { intentOf } from './intent.ts';
import {
  checksOf,
  comparable,
  difference,
  type Goal,
  hiddenRemark,
  type LineEffect,
  pathsThatDiffer,
} from './judge.ts';
import { type Ran, runLine, type Surroundings, type Typed } from './run.ts';
import { commandsIn } from './syntax.ts';

const AN_HOUR_MS = 3_600_000;

const firstLine = (text: string): string => truncate(withoutMarks(text).split('\n')[0] ?? '', 120);

async function worldOf(
  set: FileSet,
  { folder, setup, processes = [] }: { folder: string; setup?: string; processes?: Process[] },
  around: Surroundings,
): Promise<World> {
  const time = around.now - AN_HOUR_MS;
  const files: World['files'] = { [HOME]: { mode: 0o755, time } };
  const addFolder = (path: string): void => {
    if (!isUnder(path, HOME) || isFolder(files[path])) return;
    if (files[path]) throw new Error(`${shortPath(path)} is both a file and a folder`);
    addFolder(parentOf(path));
    files[path] = { mode: 0o755, time };
  };
  for (const [name, text] of Object.entries(set)) {
    const path = pathIn(name);
    addFolder(name.endsWith('/') ? path : parentOf(path));
    if (name.endsWith('/')) continue;
    if (files[path]) throw new Error(`${shortPath(path)} is both a file and a folder, or is named twice`);
    files[path] = { mode: 0o644, time, bytes: bytesOfText(text) };
  }
  const bare: World = { files, shell: { folder: HOME, memory: '', functions: [], status: 0, processes } };
  const { world, stderr, isStopped } = await runLine(bare, { text: `set -e\n${setup ?? ''}` }, around);
  if (isStopped || world.shell.status !== 0) throw new Error(`its setup fails: ${firstLine(stderr)}`);
  if (!isFolder(world.files[pathIn(folder)])) throw new Error(`it starts in ${folder}, which is not among its files`);
  return { ...world, shell: { ...world.shell, folder: pathIn(folder) } };
}

async function effectOf(
  { world, stdout, stderr }: Ran,
  start: World,
  task: Task,
  around: Surroundings,
): Promise<LineEffect> {
  const effect = { world, stdout: withoutMarks(stdout), stderr };
  if (task.test === undefined) return effect;
  const tested = await runLine(
    { ...world, shell: { ...world.shell, folder: start.shell.folder } },
    { text: checksOf(task).join('\n/usr/bin/__mark && :\n') },
    around,
  );
  return { ...effect, tested: tested.stdout, testErrors: tested.stderr };
}

/** For each set of files, the goals of the answer and of the other accepted answers. */
type Goals = [Goal, ...Goal[]][];

async function goalsOf(task: Task, around: Surroundings): Promise<Goals> {
  const goals: Goals = [];
  for (const [index, set] of [task.files, ...task.hidden].entries()) {
    const processes = (index > 0 && task.hiddenProcesses) || task.processes;
    const start = await worldOf(set, { ...task, processes }, around);
    const own: Goal[] = [];
    for (const text of [task.answer, ...task.also]) {
      const ran = await runLine(start, { text }, around);
      if (ran.isStopped) throw new Error(`its answer is past a limit. ${firstLine(ran.stderr)}`);
      own.push({ start, ...(await effectOf(ran, start, task, around)) });
    }
    goals.push(own as Goals[number]);
  }
  return goals;
}

const TASKS_KEPT = 40;
const knownGoals = new Map<string, Goals>();

async function keptGoals(task: Task, around: Surroundings): Promise<Goals> {
  const key = JSON.stringify(task);
  const goals = knownGoals.get(key) ?? (await goalsOf(task, around));
  knownGoals.delete(key);
  knownGoals.set(key, goals);
  for (const oldest of [...knownGoals.keys()].slice(0, -TASKS_KEPT)) knownGoals.delete(oldest);
  return goals;
}

/** A hidden world follows the player from folder to folder, wherever it has the same ones. */
function following(hidden: World, shown: World): World {
  const { folder } = shown.shell;
  return isFolder(hidden.files[folder]) ? { ...hidden, shell: { ...hidden.shell, folder } } : hidden;
}

async function verdictOf(
  request: RunRequest,
  task: Task,
  runs: readonly Ran[],
  around: Surroundings,
): Promise<Verdict> {
  const [[own, ...others] = [], ...hiddenGoals] = await keptGoals(task, around);
  const [[before], [ran, ...hiddenRuns]] = [request.worlds, runs];
  if (!own || !before || !ran) throw new Error('There are no files to judge by.');
  const effect = await effectOf(ran, own.start, task, around);
  const meets = (found: LineEffect, goals: readonly Goal[]): boolean =>
    goals.some((goal) => !difference(found, goal, task));
  const notYet = (remark: string | undefined): Verdict => {
    const intent = intentOf(request.text, before, effect, own, task);
    return { isSolved: false, intent, remark: intent === 'look' ? undefined : remark };
  };
  const isRightAlone = async (goals: Goals[number]): Promise<boolean> => {
    const [{ start }] = goals;
    const fresh = following({ ...start, shell: { ...before.shell, processes: start.shell.processes } }, before);
    return meets(await effectOf(await runLine(fresh, request, around), start, task, around), goals);
  };
  if (!meets(effect, [own, ...others])) return notYet(difference(effect, own, task));
  for (const [index, goals] of hiddenGoals.entries()) {
    const [{ start }] = goals;
    const found = await effectOf(hiddenRuns[index] ?? ran, start, task, around);
    if (meets(found, goals)) continue;
    // An earlier slip, mended by hand in sight, may still lie in the hidden files. The line alone may be right.
    if ((await isRightAlone(goals)) && (await isRightAlone([own, ...others]))) continue;
    return notYet(hiddenRemark(found, goals[0], task));
  }
  return { isSolved: true, intent: 'answer' };
}

async function run(request: RunRequest, around: Surroundings): Promise<RunReply> {
  const { worlds, text, replies, task, width } = request;
  const [shown, ...hidden] = worlds as [World, ...World[]];
  const typed: Typed = { text, replies };
  const ran = await runLine(shown, typed, around);
  const { question, pager, clears, accused } = ran;
  const paged = pager && ran.stdout.replace(pager.text, '');
  const rows = rowsOf(paged ?? ran.stdout, ran.stderr, width).slice(-SCROLLBACK);
  const reply: RunReply = { kind: 'ran', changes: [], rows, question, commands: 0 };
  if (question || ran.isStopped) return reply;
  const runs = [ran];
  const again: Typed = { ...typed, openedInSight: ran.opened };
  for (const world of hidden) runs.push(await runLine(following(world, shown), again, around));
  const goal = task && (await keptGoals(task, around))[0]?.[0];
  const verdict = task && (await verdictOf(request, task, runs, around));
  return {
    ...reply,
    changes: runs.map(({ world }, index) => changeBetween(worlds[index] as World, world)),
    pager: pager && { title: pager.title, lines: textRows(pager.text, width) },
    clears,
    accused,
    commands: commandsIn(text).filter(([name]) => !/^(man|help|clear|history|pwd)$/.test(name ?? '')).length,
    damage: verdict?.isSolved ? undefined : damageOf(text, shown, ran.world, goal?.world),
    verdict,
  };
}

async function check(task: Task, around: Surroundings): Promise<Checked> {
  const goals = (await keptGoals(task, around)).map(([goal]) => goal);
  const [own, ...hidden] = goals as [Goal, ...Goal[]];
  const [faults, warnings]: [string[], string[]] = [[], []];
  for (const [index, goal] of goals.entries()) {
    const error = firstLine(goal.stderr);
    const where = index === 0 ? '' : ` on hidden set ${index}, which takes the place of all of "files"`;
    // A task may be about an error, such as a folder that rmdir refuses.
    const isBroken = /command not found|no option|practice shell|syntax error/.test(error);
    const isFruitless =
      goal.stdout === '' && (own.stdout !== '' || pathsThatDiffer(own.start, own.world, task).length === 0);
    if (error !== '' && (isBroken || (isFruitless && task.test === undefined)))
      faults.push(`its answer fails${where}: ${error}`);
    else if (error !== '' && goal.world.shell.status !== 0)
      warnings.push(`its answer meets an error${where}: ${error}`);
  }
  const isIdle = async (goal: Goal): Promise<boolean> =>
    !difference(await effectOf(await runLine(goal.start, { text: ':' }, around), goal.start, task, around), goal, task);
  if (faults.length === 0 && (await isIdle(own)) && (await Promise.all(hidden.map(isIdle))).every(Boolean)) {
    faults.push('its answer prints nothing and changes nothing');
  }
  const printed = ({ stdout, start }: Goal): string => comparable(stdout, task, start.shell.folder).join('\n');
  const echoWins =
    own.stdout !== '' && own.tested === undefined && hidden.every((goal) => printed(goal) === printed(own));
  if (echoWins && !task.sameOutput) warnings.push('no hidden set changes its output, so echo would solve it');
  return { output: own.stdout, faults, warnings };
}

/** No case is dealt that its own solution does not solve. */
async function deal(seed: string, level: Level, around: Surroundings): Promise<ShellReply> {
  const { files, setup, ...dealt } = dealCase(seededRandom(seed), level);
  const world = await worldOf(files, { folder: '~', setup }, around);
  const solution: string[] = [];
  let found = '';
  for (const { command } of dealt.steps) {
    solution.push(command.replaceAll(PREVIOUS, found));
    const { stdout } = await runLine(world, { text: solution.at(-1) ?? '' }, around);
    found = stdout.trim().split(/\s+/).at(-1) ?? '';
  }
  if (found !== dealt.culprit) throw new Error(`The solution of a case names ${found}, and not ${dealt.culprit}`);
  const steps = dealt.steps.map((step, index) => ({ ...step, command: solution[index] ?? '' }));
  return { kind: 'dealt', case: { ...dealt, steps }, world };
}

export function shellWorker(library: Pick<Library, 'asset'>): (request: ShellRequest) => Promise<ShellReply> {
  const manual = readManual(library);
  return async (request) => {
    const around: Surroundings = { manual, now: request.now, width: 76, history: [] };
    if (request.kind === 'run') return run(request, { ...around, width: request.width, history: request.history });
    if (request.kind === 'deal') return deal(request.seed, request.level, around);
    const checked = await check(request.task, around);
    if (request.kind === 'check') return { kind: 'checked', ...checked };
    if (checked.faults.length > 0) throw new Error(checked.faults[0]);
    return { kind: 'opened', worlds: (await keptGoals(request.task, around)).map(([{ start }]) => start) };
  };
}
