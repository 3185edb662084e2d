// git is just-git's. This adds the everyday forms that it lacks, or would misread.
import type { ExecResult } from 'just-bash';
import { linesOf } from '../output.ts';
import { absolute, isFolder, USER } from '../world.ts';
import { type Call, type Command, CommandError, cannot } from './call.ts';

const DEFAULTS = {
  'user.name': 'Stationmaster',
  'user.email': `${USER}@little-puddle.example`,
  'init.defaultBranch': 'main',
};

type Git = (...args: string[]) => Promise<ExecResult>;

/** A commit that names files takes only those. Adds them, and returns the other arguments. */
async function stageNamed(git: Git, args: string[]): Promise<string[]> {
  const isPath = (arg: string, index: number): boolean =>
    !arg.startsWith('-') && !/^(-a?[mF]|--message|--file)$/.test(args[index - 1] ?? '');
  const paths = args.filter(isPath);
  if (paths.length === 0) return args;
  for (const path of paths) {
    if ((await git('ls-files', path)).stdout === '')
      throw new CommandError(`pathspec '${path}' did not match any file(s) known to git`);
  }
  const staged = async (...only: string[]): Promise<string> =>
    (await git('diff', '--staged', '--name-only', ...only)).stdout;
  if ((await staged()) !== (await staged('--', ...paths))) throw cannot('commit some files while others are added');
  await git('add', ...paths);
  return args.filter((arg, index) => arg !== '--' && !isPath(arg, index));
}

/** It names files from the top of the repository, where the real one names them from the player's folder. */
async function statusFromHere(git: Git, args: string[]): Promise<ExecResult> {
  const here = (await git('rev-parse', '--show-prefix')).stdout.trim();
  const fromHere = (path: string): string =>
    path.startsWith(here) ? path.slice(here.length) || './' : here.replace(/[^/]+/g, '..') + path;
  const result = await git('status', ...args);
  const listed = /^(\t(?:[a-z ]+: +)?|(?! {2})[ MADRU?]{2} )(.+)$/gm;
  return { ...result, stdout: result.stdout.replace(listed, (_, start, path) => start + fromHere(path)) };
}

async function runSubcommand(
  call: Call,
  git: Git,
  folder: string,
  [name = 'help', ...args]: string[],
): Promise<ExecResult> {
  const isFile = (arg: string): boolean => !arg.startsWith('-') && call.files.peek(absolute(folder, arg)) !== undefined;
  const firstFile = args.includes('--') ? -1 : args.findIndex(isFile);
  if (name === 'status' && !args.includes('--porcelain')) return statusFromHere(git, args);
  if (name === 'commit') return git(name, ...(await stageNamed(git, args)));
  if (name === 'add' || name === 'config') return git(name, ...args.filter((arg) => arg !== '--' && arg !== '--local'));
  // It needs to be told where the files start.
  if (/^(log|diff)$/.test(name) ? firstFile >= 0 : name === 'checkout' && firstFile > 0 && !args[0]?.startsWith('-')) {
    const isPath = (arg: string, index: number): boolean =>
      isFile(arg) && !/^--(grep|author)$/.test(args[index - 1] ?? '');
    return git(name, ...args.filter((arg, index) => !isPath(arg, index)), '--', ...args.filter(isPath));
  }
  if (name === 'merge' && args.includes('-')) {
    const last = /moving from (\S+)/.exec((await git('reflog')).stdout)?.[1] ?? '-';
    return git(name, ...args.map((arg) => (arg === '-' ? last : arg)));
  }
  if (name !== 'rev-list') return git(name, ...args);
  const result = await git('log', '--format=%H', ...args.filter((arg) => arg !== '--count'));
  return args.includes('--count') ? { ...result, stdout: `${linesOf(result.stdout).length}\n` } : result;
}

export const git: Command = async (call) => {
  const given = call.args.filter((arg) => arg !== '--no-pager');
  const [, place = '.'] = given[0] === '-C' ? given.splice(0, 2) : [];
  if (!isFolder(call.peek(place)))
    throw new CommandError(`cannot change to '${place}': No such file or directory`, 128);
  if (/^-(?!-?(h|help|version)$)/.test(given[0] ?? '')) throw cannot(`give git the option ${given[0]}`);
  if (given.includes('--global')) throw cannot('use --global. Without it, a setting holds in this repository');
  // Only some of its commands take -q.
  const canHush = /^(init|commit|switch|checkout|merge|restore|reset|rm|stash|revert)$/.test(given[0] ?? '');
  const args = canHush
    ? given.filter((arg) => !/^(-q|--quiet)$/.test(arg)).map((arg) => arg.replace(/^(-a?)q(?=a?m?$)/, '$1'))
    : given;
  const { createGit } = await import('just-git');
  const program = createGit({ network: false, config: { defaults: DEFAULTS } });
  const cwd = call.path(place);
  const result = await runSubcommand(call, (...each) => program.execute(each, { ...call.context, cwd }), cwd, args);
  if (args.join() === given.join() || result.exitCode !== 0) call.take(result);
};
