// Judges a line by its effect: the output, the files and the folder, set against those of the task's own answer.
import { counted, truncate } from '../../../common/text.ts';
import { linesOf, ORDER_MARK, visible, withoutMarks } from '../output.ts';
import { pathIn, type Task } from '../task.ts';
import { absolute, type Entry, HOME, isFolder, isUnder, shortPath, type World } from '../world.ts';
import { isGzip, isTar, unzipped } from './archives.ts';
import { textOf } from './call.ts';
import { rightsText } from './modes.ts';
import { statementsOf, syntaxOf } from './syntax.ts';

/** What a line left behind. */
export interface LineEffect {
  world: World;
  stdout: string;
  stderr: string;
  /** What the task's `test` printed afterwards, with a mark between its commands. */
  tested?: string;
  testErrors?: string;
}

/** What the answer does to one set of files. */
export interface Goal extends LineEffect {
  start: World;
}

/** The commands of a task's `test`. Each is judged apart, so that a remark can name the one that differs. */
export const checksOf = ({ test = '' }: Task): string[] =>
  syntaxOf(test).kind === 'whole' && !test.includes('<<')
    ? statementsOf(test).map((each) => `${each.sourceText}`)
    : [test];

const TAR_BLOCK = 512;

/** A tar file's members in order of name. Folders are left out, as they need not be listed. */
function membersOf(bytes: string): string[] {
  const members: string[] = [];
  for (let at = 0; at < bytes.length && bytes[at] !== '\0'; ) {
    const name = bytes.slice(at, at + 100).replace(/\0.*/s, '');
    const size = Math.max(0, Number.parseInt(bytes.slice(at + 124, at + 136), 8) || 0);
    const start = at + TAR_BLOCK;
    if (/[0\0]/.test(bytes.charAt(at + 156)))
      members.push(`${absolute('/', name)}\0${bytes.slice(start, start + size)}`);
    at = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return members.sort();
}

/** A file's bytes. For an archive, what it holds, which does not depend on when or in what order it was packed. */
export function contentOf(bytes: string): string {
  if (isTar(bytes)) return `tar ${membersOf(bytes).join('\0')}`;
  if (!isGzip(bytes)) return bytes;
  try {
    const inner = unzipped(bytes);
    return `gzip ${isTar(inner) ? contentOf(inner) : inner}`;
  } catch {
    return bytes;
  }
}

function isSameEntry(one: Entry | undefined, other: Entry | undefined): boolean {
  if (!one || !other || one.bytes === undefined || other.bytes === undefined) {
    return one?.mode === other?.mode && one?.target === other?.target && one?.bytes === other?.bytes;
  }
  return one.mode === other.mode && (one.bytes === other.bytes || contentOf(one.bytes) === contentOf(other.bytes));
}

export const isJudged = (path: string, task: Pick<Task, 'ignore'>): boolean =>
  isUnder(path, HOME) && !/\/\.git(\/|$)/.test(path) && !task.ignore.some((each) => isUnder(path, pathIn(each)));

export function pathsThatDiffer(one: World, other: World, task: Pick<Task, 'ignore'>): string[] {
  const paths = [...new Set([...Object.keys(one.files), ...Object.keys(other.files)])].sort();
  return paths.filter((path) => isJudged(path, task) && !isSameEntry(one.files[path], other.files[path]));
}

const quote = (line: string, width = 28): string => `"${truncate(visible(line), width)}"`;
/** The answer pads numbers, as `uniq -c` does, so other spacing is as good. */
const isPadded = ({ answer }: Task): boolean => /\b(uniq|wc|nl|du)\b|\bcat +-[nb]/.test(answer);

/** In a long listing. The answer may have been run at another time than the files were laid out. */
const LISTED_DATE = /(?<=^[-dl][-rwx]{9} .* )[A-Z][a-z]{2} [ \d]\d [ \d:]{5} /;

/** The lines of a text, as far as this task cares about them. */
export function comparable(text: string, task: Task, folder: string): string[] {
  const unpadded = (line: string): string =>
    line
      .replace(/^\s*(\d\S*)\s+/, '$1 ')
      .replace(/(?<=\d) +/g, ' ')
      .trim();
  const withPlainPath = (line: string): string =>
    line.replace(
      /^(\d\S* )?([^:]+)/,
      (_, count = '', path) => count + shortPath(absolute(folder, path), pathIn(task.folder)),
    );
  const lines = linesOf(withoutMarks(text))
    .map((line) => line.replace(LISTED_DATE, ''))
    .map((line) => (isPadded(task) ? unpadded(line) : line))
    .map((line) => (task.anyPath ? withPlainPath(line) : line));
  return task.anyOrder ? lines.sort() : lines;
}

/** Says how the lines differ, without giving the wanted ones away. */
function linesDifference(found: readonly string[], wanted: readonly string[]): string | undefined {
  const at = found.findIndex((line, index) => line !== wanted[index]);
  if (at < 0 && found.length === wanted.length) return undefined;
  const counts = `${counted(found.length, 'line')}, and ${wanted.length} ${wanted.length === 1 ? 'is' : 'are'} wanted`;
  const [wantedSet, foundSet] = [new Set(wanted), new Set(found)];
  const stray = found.find((line) => !wantedSet.has(line));
  const hasAll = wanted.every((line) => foundSet.has(line));
  if (wanted.length === 0) return `${quote(stray ?? '')}, which should not be there`;
  if (found.length === 0) return `no lines, and ${counted(wanted.length, 'line')} should be there`;
  if (stray === undefined && hasAll)
    return found.length === wanted.length ? 'the right lines, in another order' : counts;
  if (stray === undefined) return `${counts}: some are missing`;
  if (hasAll || found.length !== wanted.length) return `${counts}. ${quote(stray)} is not one of them`;
  const [line = '', goal = ''] = [found[at], wanted[at]];
  if (line.replace(/\s/g, '') === goal.replace(/\s/g, '')) return `${quote(line)}, which differs only in its spaces`;
  if (line.toLowerCase() === goal.toLowerCase()) return `${quote(line)}, which differs only in its capitals`;
  if (/\D/.test(line) && line.includes(goal)) return `${quote(line)}, of which only a part is wanted`;
  if (line !== '' && /\D/.test(goal) && goal.includes(line)) return `${quote(line)}, which is only a part of it`;
  const parting = line.split('').findIndex((letter, index) => letter !== goal[index]);
  return `${quote(parting > 20 ? `…${line.slice(parting - 12)}` : line)}, which is not it`;
}

function fileDifference(path: string, { world, start }: Goal, found: World, task: Task): string | undefined {
  const [entry, wanted] = [found.files[path], world.files[path]];
  // A plain word could be read as a part of the sentence.
  const name = visible(shortPath(path, found.shell.folder)).replace(/^[^./]*$/, '"$&"');
  if (!entry) return start.files[path] ? `${name} is gone, and should still be there.` : `There is no ${name} yet.`;
  if (!wanted) return start.files[path] ? `${name} is still there.` : `${name} should not be there.`;
  if (isFolder(entry) !== isFolder(wanted)) return `${name} should be a ${isFolder(wanted) ? 'folder' : 'file'}.`;
  if (entry.target !== wanted.target)
    return `${name} should ${wanted.target ? 'be a link to another name' : 'not be a link'}.`;
  const whose = ['owner', 'group', 'others'].find((_, index) => (entry.mode ^ wanted.mode) & (0o700 >> (index * 3)));
  if (whose) return `${name} has the rights ${rightsText(entry.mode)}. Those of the ${whose} are not as wanted.`;
  const [bytes = '', wantedBytes = ''] = [entry.bytes, wanted.bytes];
  if (isGzip(wantedBytes) && !isGzip(bytes)) return `${name} is not compressed.`;
  if (isGzip(wantedBytes) || isTar(wantedBytes)) return `${name} is not packed as wanted, or holds other files.`;
  // A file that the answer leaves alone must stay as it is. One that it writes is held to the rules for output.
  const linesIn = (each: string): string[] =>
    start.files[path]?.bytes === wantedBytes ? each.split('\n') : comparable(textOf(each), task, start.shell.folder);
  const difference = linesDifference(linesIn(bytes), linesIn(wantedBytes));
  if (difference && start.files[path]?.bytes === bytes) return `${name} is as it was.`;
  return (
    difference &&
    (start.files[path]?.bytes === wantedBytes ? `${name} should not have changed.` : `${name} has ${difference}.`)
  );
}

function processDifference({ world }: Goal, found: World): string | undefined {
  const lacks = (one: World, other: World): string | undefined =>
    one.shell.processes.find(({ pid }) => !other.shell.processes.some((each) => each.pid === pid))?.name;
  const [ended, running] = [lacks(world, found), lacks(found, world)];
  return ended ? `${ended} has been ended, and should still be running.` : running && `${running} is still running.`;
}

const definitions = ({ shell }: World): string[] => [
  ...linesOf(shell.memory).filter((line) => !line.includes(' OLDPWD=')),
  ...shell.functions.map(([name]) => `${name}()`),
];

/** What the answer defines, if that is all that it does. */
function wantedDefinitions(goal: Goal, task: Task): string[] {
  const { start, world } = goal;
  const doesMore = goal.tested !== undefined || goal.stdout !== '' || pathsThatDiffer(start, world, task).length > 0;
  return doesMore ? [] : definitions(world).filter((line) => !definitions(start).includes(line));
}

/** The first thing that keeps a line's effect from being the answer's, or nothing if it is right. */
export function difference(found: LineEffect, goal: Goal, task: Task): string | undefined {
  const { start } = goal;
  const { folder } = found.world.shell;
  // Where the answer writes nothing, a player's scratch files do no harm.
  const allowsScratch = pathsThatDiffer(start, goal.world, task).length === 0;
  for (const path of pathsThatDiffer(found.world, goal.world, task)) {
    const told = !(allowsScratch && !start.files[path]) && fileDifference(path, goal, found.world, task);
    if (told) return told;
  }
  const processes = processDifference(goal, found.world);
  if (processes) return processes;
  if (
    goal.world.shell.folder !== start.shell.folder &&
    allowsScratch &&
    goal.stdout === '' &&
    goal.tested === undefined
  ) {
    if (folder !== goal.world.shell.folder) return `You are in ${shortPath(folder)}, and that is not the place.`;
  }
  if (wantedDefinitions(goal, task).some((line) => !definitions(found.world).includes(line))) {
    return 'That has not set what the task asks for.';
  }
  const compare = (one = '', other = ''): string | undefined =>
    linesDifference(comparable(one, task, folder), comparable(other, task, goal.world.shell.folder));
  if (goal.tested !== undefined) {
    const [parts, wantedParts] = [found.tested?.split(ORDER_MARK) ?? [], goal.tested.split(ORDER_MARK)];
    for (const [index, check] of checksOf(task).entries()) {
      const told = compare(parts[index], wantedParts[index]);
      const [error] = linesOf(found.testErrors?.split(ORDER_MARK)[index] ?? '');
      if (told && error && !parts[index])
        return `Not yet. Checked with ${quote(check, 40)}, it says ${quote(error, 60)}.`;
      if (told) return `Not yet. Checked with ${quote(check, 40)}, it gives ${told}.`;
    }
  } else if (goal.stdout !== '') {
    const told = compare(found.stdout, goal.stdout);
    const hasFailed = found.stdout === '' && withoutMarks(found.stderr) !== '';
    if (told) return hasFailed ? 'That prints only an error. Read what it says.' : `That prints ${told}.`;
  }
  return task.quiet && withoutMarks(found.stderr) !== '' ? 'An error message still reaches the screen.' : undefined;
}

/** Why a line is not accepted, when it is right on the files in sight. */
export function hiddenRemark(found: LineEffect, goal: Goal, task: Task): string {
  const told = difference(found, goal, task) ?? '';
  return `That works today, but not on another day's files. There, ${told
    .replace(/^That prints/, 'it prints')
    .replace(/^Not yet. C/, 'c')
    .replace(/^There is/, 'there is')}`;
}
