// Commands that deal with the player, or with the shell itself.
import { sum } from '../../../common/numbers.ts';
import { wrap } from '../../../common/text.ts';
import type { Page } from '../manual.ts';
import { isFolder, USER } from '../world.ts';
import { bytesOfText, type Call, type Command, cannot, Refusal, textOf } from './call.ts';
import { FileError, FROM, RUN, whyNot } from './files.ts';
import { BY_PATH } from './rewrite.ts';

export function pageText({ name, about, usage, text }: Page, width: number): string {
  const body = text.split('\n').flatMap((line, index, all) => {
    if (!line.startsWith('  ')) return wrap(line, width);
    return index > 0 && /^\S/.test(all[index - 1] ?? '') ? ['', line] : line;
  });
  return [`${name} - ${about}`, '', `Usage: ${usage}`, ...(text === '' ? [] : ['', ...body])].join('\n');
}

/** On the screen it opens the pager. The text is its output either way, so that a task can be judged by it. */
function page(call: Call, title: string, text: string): void {
  call.stdout += bytesOfText(text);
  if (call.wiring.screen && text !== '') call.session.pager = { title, text };
}

const less: Command = (call) => {
  const { names, has } = call.options();
  if (names.length === 0 && call.wiring.keys) throw new Refusal('which file? Usage: less FILE');
  const lines = call.lines(names).map((line, index) => `${has('N') ? `${`${index + 1}`.padStart(7)} ` : ''}${line}\n`);
  page(call, names.join(' ') || 'less', lines.join(''));
};

const man: Command = (call) => {
  const { names, has } = call.options();
  const [name, { manual, width }] = [names.at(-1), call.session];
  if (name === undefined) throw new Refusal('which page? Try man ls, or man intro');
  if (has('k')) {
    const found = [...manual.values()].filter((each) => `${each.name} ${each.about}.`.includes(name.toLowerCase()));
    if (found.length === 0) throw new Refusal(`${name}: nothing appropriate`, 16);
    return call.print(...found.map((each) => `${each.name.padEnd(10)} - ${each.about}`).sort());
  }
  const found = manual.get(name) ?? (ELSEWHERE.includes(name) ? manual.get('real') : undefined);
  if (!found) throw new Refusal(`No manual entry for ${name}. man -k . lists every page`, 16);
  page(call, `man ${name}`, `${pageText(found, width)}\n`);
};

const LONGEST_EDITED = 20_000;

const nano: Command = (call) => {
  const [name] = call.options().names;
  if (name === undefined) throw new Refusal('name the file to edit, as in nano notes.txt');
  const read = (): string => (call.peek(name) ? call.files.read(call.path(name)) : '');
  if (!call.attempt(name, () => [read(), call.files.checkWrite(call.path(name))])) return;
  const text = textOf(read());
  if (/[^\t\n\P{Cc}]/u.test(text) || bytesOfText(text) !== read()) throw cannot('edit a file that is not plain text');
  if (text.length > LONGEST_EDITED) throw cannot(`edit a file of over ${LONGEST_EDITED} characters`);
  const saved = call.session.ask({ kind: 'edit', name, text, limit: LONGEST_EDITED });
  if (saved !== null) call.files.write(call.path(name), bytesOfText(saved));
};

const SECONDS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

/** The screen does the waiting, so that a worker is not held up. */
const sleep: Command = (call) => {
  if (call.args.length === 0) throw new Refusal('missing operand');
  const seconds = call.args.map((arg) => {
    const [, count, unit = ''] = /^(\d*\.?\d+)([smhd]?)$/.exec(arg) ?? [];
    if (count === undefined) throw new Refusal(`invalid time interval '${arg}'`);
    return Number(count) * (SECONDS[unit] ?? 1);
  });
  call.session.sleptMs += sum(seconds) * 1000;
};

const history: Command = (call) => {
  const lines = call.session.history.map((line, index) => `${`${index + 1}`.padStart(5)}  ${line}`);
  call.print(...lines.slice(-Number(call.args[0] ?? 0)));
};

/** just-bash's own show variables that were never exported. */
const printenv: Command = (call) => {
  const exported = Object.entries(call.context.exportedEnv ?? {}).filter(([name]) => !name.startsWith('__'));
  if (call.args.length === 0) return call.print(...exported.map(([name, value]) => `${name}=${value}`));
  if (call.name === 'env') return call.pass();
  const values = call.args.flatMap((wanted) => exported.flatMap(([name, value]) => (name === wanted ? value : [])));
  call.print(...values);
  call.status = Number(values.length < call.args.length);
};

async function runScript(call: Call, args: string[]): Promise<void> {
  if (args.length === 0 && call.wiring.keys) throw cannot('open another shell inside it. bash FILE runs a script');
  const { session } = call;
  const outer = session.wiring;
  session.wiring = call.wiring;
  try {
    await call.pass(args);
  } finally {
    session.wiring = outer;
  }
}

/** Checks what just-bash does not, before a file is run by its path. */
const runFile: Command = (call) => {
  const [, name = ''] = call.args;
  try {
    const path = call.path(name);
    call.files.read(path);
    if (!call.files.may(call.files.locate(path), RUN)) throw new FileError('EACCES', name);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    call.stderr = `bash: ${name}: ${error.reason}\n`;
    call.status = error.code === 'ENOENT' ? 127 : 126;
    return;
  }
  const program = /^#!\s*(?:\S*\/env\s+)?(\S+)/.exec(call.files.read(call.path(name)))?.[1] ?? 'bash';
  if (/^(\/usr)?(\/bin\/)?(ba)?sh$/.test(program)) return runScript(call, call.args.slice(1));
  call.stderr = `bash: ${name}: cannot execute: there is no ${program} here to run it\n`;
  call.status = 127;
  return undefined;
};

/** Gives `cd` its folder. just-bash would go into one that is shut, so it is then given a name that does not exist. */
const mayEnter: Command = (call) => {
  const names = call.args.filter((arg) => !/^-(-|[LP])$/.test(arg));
  const [name = call.context.env.get('HOME') ?? '.'] = names;
  const reason = whyNot(() => call.files.locate(`${call.path(name)}/any`));
  const fault = names.length > 1 ? 'too many arguments' : reason === 'Permission denied' && reason;
  if (fault) call.files.refusals.push(fault);
  call.print(fault ? names.join(' ') + FROM : name);
};

/** Gives `read` a line from the keyboard. */
const typedLine: Command = (call) => {
  const prompt = call.args.find((_, index) => /^-\w*p$/.test(call.args[index - 1] ?? '')) ?? '';
  call.print(call.session.ask({ kind: 'line', prompt }) ?? '');
};

/** For a wildcard that ends in `/`, which just-bash lets match files too. */
const folders: Command = (call) => {
  const names = call.args.filter((name) => isFolder(call.peek(name)));
  if (names.length === 0) call.stderr = 'bash: no folder matches that wildcard\n';
  else if (names.some((name) => /[\s*?[]/.test(name)))
    call.stderr = 'bash: a wildcard that ends in / cannot match such names here\n';
  else return call.print(...names.map((name) => `${name}/`));
  call.print('no-such-folder/');
};

/** Commands of a real machine that a player may well try. */
const ELSEWHERE =
  `sudo su ssh scp curl wget ping apt apt-get dnf brew top htop jobs fg bg timeout chown chgrp df mount passwd
  python python3 perl node gcc make vi vim emacs zip unzip bc xxd cmp trap umask watch locate reboot shutdown`.split(
    /\s+/,
  );

const elsewhere: Command = ({ name }) => {
  const instead = /^(vim?|emacs)$/.test(name) ? 'The editor here is nano' : 'man real tells what a real machine adds';
  throw new Refusal(`not in this practice shell. ${instead}`, 127);
};

export const TERMINAL_COMMANDS: Record<string, Command> = {
  ...Object.fromEntries(ELSEWHERE.map((name) => [name, elsewhere])),
  less,
  man,
  nano,
  sleep,
  history,
  printenv,
  env: printenv,
  clear({ session }) {
    session.clears = true;
  },
  accuse({ session, args }) {
    if (args.length !== 1) throw new Refusal('name one person, as in accuse Finch');
    session.accused = [...(session.accused ?? []), ...args];
  },
  whoami: (call) => call.print(USER),
  id: (call) => call.print(`uid=1000(${USER}) gid=1000(${USER}) groups=1000(${USER})`),
  hostname: (call) => call.print('little-puddle'),
  stat: async (call) => {
    await call.pass();
    if (call.args.some((arg) => /%[UG]/.test(arg))) call.stdout = call.stdout.replace(/\b(user|group)\b/g, USER);
  },
  bash: (call) => (call.args[0] === BY_PATH ? runFile(call) : runScript(call, call.args)),
  sh: (call) => runScript(call, call.args),
  __enter: mayEnter,
  __line: typedLine,
  __folders: folders,
};
