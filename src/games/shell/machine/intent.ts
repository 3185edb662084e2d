// Tells an answer from a look around, and from a step on the way. Only answers are counted against a player.
import type { Verdict } from '../job.ts';
import type { Task } from '../task.ts';
import { changeBetween, type World } from '../world.ts';
import { comparable, type Goal, type LineEffect, pathsThatDiffer } from './judge.ts';
import { commandsIn } from './syntax.ts';

const LOOKING = /^(ls|cd|pwd|cat|less|more|man|help|file|tree|history|clear|ps|git (status|log|show|diff|branch))$/;

/** Alone on a line, these too are a way to look at a file. */
const PEEKING = /^\s*(head|tail|strings|stat|du|diff|find|zcat|tar +-?[vz]*t)\w*\b[^|>]*$/;

/** With git's subcommands, which differ as much as commands do. */
function namesIn(text: string): string[] {
  const subcommands = Array.from(text.matchAll(/\bgit +([a-z]+)/g), ([, name]) => `git ${name}`);
  return [
    ...commandsIn(text)
      .flat()
      .filter((name) => name !== 'git'),
    ...subcommands,
  ];
}

function changesAnything(before: World, after: World): boolean {
  const remembered = ({ shell }: World): string =>
    JSON.stringify([shell.memory.replace(/^.* OLDPWD=.*\n/m, ''), shell.functions, shell.processes]);
  const paths = Object.keys(changeBetween(before, after).files).filter((path) => !path.endsWith('/.git/index'));
  return paths.length > 0 || remembered(before) !== remembered(after);
}

/** For a line that has not solved its task. */
export function intentOf(text: string, before: World, found: LineEffect, goal: Goal, task: Task): Verdict['intent'] {
  const [used, own] = [namesIn(text), namesIn(task.answer)];
  const worked = found.world.shell.status === 0;
  const distance = (world: World): number => pathsThatDiffer(world, goal.world, task).length;
  const isEarlyPart =
    used.length > 0 && commandsIn(task.answer).length > 1 && used.every((name) => own.slice(0, -1).includes(name));
  if (/\s--help\b/.test(text) || (used.length > 0 && used.every((name) => name === 'cd'))) return 'look';
  if (changesAnything(before, found.world) || (worked && used.includes('git add'))) {
    const wasWrong = pathsThatDiffer(before, goal.world, task);
    const hasStrayed = pathsThatDiffer(found.world, goal.world, task).some((path) => !wasWrong.includes(path));
    const isNearer = distance(found.world) < distance(before) && distance(found.world) > 0 && !hasStrayed;
    return worked && (isNearer || (isEarlyPart && distance(found.world) <= distance(before))) ? 'step' : 'answer';
  }
  const onlyLooks = used.every((name) => LOOKING.test(name)) || (PEEKING.test(text) && worked);
  if (goal.stdout === '' || goal.tested !== undefined) return worked || onlyLooks ? 'look' : 'answer';
  if (!onlyLooks) return 'answer';
  // With one of the answer's own commands, a look is taken for an answer if it printed some of what is wanted.
  const linesOf = ({ stdout, world }: LineEffect): string[] => comparable(stdout, task, world.shell.folder);
  const wanted = new Set(linesOf(goal).filter((line) => /\w/.test(line)));
  const isLikeAnswer = own.every((name) => LOOKING.test(name)) || used.includes(own.at(-1) ?? '');
  return isLikeAnswer && linesOf(found).some((line) => wanted.has(line)) ? 'answer' : 'look';
}
