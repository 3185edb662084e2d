// Commands that deal with the player.
import { sum } from '../../../common/numbers.ts';
import { wrap } from '../../../common/text.ts';
import type { Page } from '../manual.ts';
import { visible } from '../output.ts';
import { USER } from '../world.ts';
import { bytesOfText, type Call, type Command, CommandError, cannot, textOf } from './call.ts';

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
  if (call.wiring.screen && text !== '') call.session.pager = { title: visible(title), text };
}

const less: Command = (call) => {
  const { names, has } = call.options();
  if (names.length === 0 && call.wiring.keys) throw new CommandError('which file? Usage: less FILE');
  const lines = call
    .lines(names)
    .map(textOf)
    .map((line, index) => `${has('N') ? `${`${index + 1}`.padStart(7)} ` : ''}${line}\n`);
  page(call, names.join(' ') || 'less', lines.join(''));
};

const man: Command = (call) => {
  const { names, has } = call.options();
  const [name, { manual, width }] = [names.at(-1), call.session];
  if (name === undefined) throw new CommandError('which page? Try man ls, or man intro');
  if (has('k')) {
    const found = [...manual.values()].filter((each) => `${each.name} ${each.about}.`.includes(name.toLowerCase()));
    if (found.length === 0) throw new CommandError(`${name}: nothing appropriate`, 16);
    return call.print(...found.map((each) => `${each.name.padEnd(10)} - ${each.about}`).sort());
  }
  const found = manual.get(name) ?? (ELSEWHERE.includes(name) ? manual.get('real') : undefined);
  if (!found) throw new CommandError(`No manual entry for ${name}. man -k . lists every page`, 16);
  page(call, `man ${name}`, `${pageText(found, width)}\n`);
};

const LONGEST_EDITED = 20_000;

/** An edit to the end of the file in sight is made at the end of a hidden one, which may start otherwise. */
function editedLike(text: string, inSight: string, saved: string): string {
  const parting = inSight.split('').findIndex((letter, index) => letter !== saved[index]);
  const kept = parting < 0 ? inSight.length : parting;
  const oldEnd = inSight.slice(kept);
  return text.endsWith(oldEnd) ? text.slice(0, text.length - oldEnd.length) + saved.slice(kept) : saved;
}

const nano: Command = (call) => {
  const [name] = call.options().names;
  if (name === undefined) throw new CommandError('name the file to edit, as in nano notes.txt');
  const read = (): string => (call.peek(name) ? call.files.read(call.path(name)) : '');
  if (!call.attempt(name, () => [read(), call.files.checkWrite(call.path(name))])) return;
  const text = textOf(read());
  if (/[^\t\n\P{Cc}]/u.test(text) || bytesOfText(text) !== read()) throw cannot('edit a file that is not plain text');
  if (text.length > LONGEST_EDITED) throw cannot(`edit a file of over ${LONGEST_EDITED} characters`);
  const saved = call.session.ask({ kind: 'edit', name, text, limit: LONGEST_EDITED });
  const { opened, openedInSight } = call.session;
  const inSight = openedInSight?.[opened.length] ?? text;
  opened.push(text);
  if (saved !== null) call.files.write(call.path(name), bytesOfText(editedLike(text, inSight, saved)));
};

const SECONDS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

const sleep: Command = (call) => {
  if (call.args.length === 0) throw new CommandError('missing operand');
  const seconds = call.args.map((arg) => {
    const [, count, unit = ''] = /^(\d*\.?\d+)([smhd]?)$/.exec(arg) ?? [];
    if (count === undefined) throw new CommandError(`invalid time interval '${arg}'`);
    return Number(count) * (SECONDS[unit] ?? 1);
  });
  call.session.ask({ kind: 'sleep', ms: sum(seconds) * 1000 });
};

const history: Command = (call) => {
  const lines = call.session.history.map((line, index) => `${`${index + 1}`.padStart(5)}  ${line}`);
  call.print(...lines.slice(-Number(call.args[0] ?? 0)));
};

/** Commands of a real machine that a player may well try. */
const ELSEWHERE =
  `sudo su ssh scp curl wget ping apt apt-get dnf brew top htop jobs fg bg timeout chown chgrp df mount passwd
  python python3 perl node gcc make vi vim emacs zip unzip bc xxd od cmp join zgrep uname trap umask watch locate reboot shutdown`.split(
    /\s+/,
  );

const elsewhere: Command = ({ name }) => {
  const instead = /^(vim?|emacs)$/.test(name) ? 'The editor here is nano' : 'man real tells what a real machine adds';
  throw new CommandError(`not in this practice shell. ${instead}`, 127);
};

export const INTERACTIVE_COMMANDS: Record<string, Command> = {
  ...Object.fromEntries(ELSEWHERE.map((name) => [name, elsewhere])),
  less,
  man,
  nano,
  sleep,
  history,
  clear({ session }) {
    session.clears = true;
  },
  accuse({ session, args }) {
    if (args.length !== 1) throw new CommandError('name one person, as in accuse Finch');
    session.accused = [...(session.accused ?? []), ...args];
  },
  whoami: (call) => call.print(USER),
  id: (call) => call.print(`uid=1000(${USER}) gid=1000(${USER}) groups=1000(${USER})`),
  hostname: (call) => call.print('little-puddle'),
};
