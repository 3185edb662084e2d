// ps, kill and their kin, on processes that are only a list.
import { type Process, USER } from '../world.ts';
import { type Call, type Command, CommandError, cannot } from './call.ts';

export const SHELL_PID = 200;

interface Row extends Process {
  user: string;
  terminal: string;
}

function rowsOf({ session }: Call): Row[] {
  return [
    { pid: 1, name: 'init', user: 'root', terminal: '?' },
    { pid: SHELL_PID, name: 'bash', user: USER, terminal: 'pts/0' },
    ...session.processes.map((each) => ({ ...each, user: USER, terminal: 'pts/0' })),
  ];
}

const COLUMNS: Record<string, [heading: string, width: number, value: (row: Row) => string | number]> = {
  user: ['USER', -8, ({ user }) => user],
  pid: ['PID', 7, ({ pid }) => pid],
  ppid: ['PPID', 7, ({ pid }) => (pid > SHELL_PID ? SHELL_PID : Number(pid > 1))],
  '%cpu': ['%CPU', 4, () => '0.0'],
  '%mem': ['%MEM', 4, () => '0.1'],
  vsz: ['VSZ', 5, () => 2484],
  rss: ['RSS', 4, () => 912],
  c: ['C', 1, () => 0],
  tty: ['TTY', -8, ({ terminal }) => terminal],
  stat: ['STAT', -4, () => 'S'],
  start: ['START', 5, () => '06:00'],
  time: ['TIME', 8, () => '00:00:00'],
  cmd: ['CMD', 0, ({ name }) => name],
  comm: ['COMMAND', -15, ({ name }) => name],
  args: ['COMMAND', 0, ({ name }) => name],
};

const ps: Command = (call) => {
  const isBsd = /^-?(aux|axu|uax|ux|u)$/.test(call.args.join(' '));
  const { names, has, values } = call.options(isBsd ? ['-e'] : call.args.map((arg) => arg.replace(/^a?x$/, '-e')));
  const listed = (key: string): string[] => values(key).flatMap((value) => value.split(/[ ,]/));
  const usual = has('f') ? 'user pid ppid c start tty time cmd' : 'pid tty time cmd';
  const wanted = has('o')
    ? listed('o')
    : (isBsd ? 'user pid %cpu %mem vsz rss tty stat start time args' : usual).split(' ');
  const columns = wanted.map((name) => {
    const key = name.replace(/=$/, '');
    if (!Object.hasOwn(COLUMNS, key)) throw cannot(`show the column ${name}`);
    return COLUMNS[key] as (typeof COLUMNS)[string];
  });
  const pids = [...listed('p'), ...names];
  const isChosen = ({ pid, user, name }: Row): boolean =>
    pids.length > 0 || has('uC')
      ? pids.includes(`${pid}`) || listed('u').includes(user) || listed('C').includes(name)
      : has('eA') || user === USER;
  const line = (cell: (column: (typeof columns)[number]) => string): string =>
    columns
      .map((column) => (column[1] < 0 ? cell(column).padEnd(-column[1]) : cell(column).padStart(column[1])))
      .join(' ')
      .trimEnd();
  const rows = rowsOf(call).filter(isChosen);
  if (!wanted.every((name) => name.endsWith('='))) call.print(line(([heading]) => heading));
  for (const row of rows) call.print(line(([, , value]) => `${value(row)}`));
  call.status = Number(rows.length === 0);
};

const SIGNALS: Record<string, string> = { 1: 'HUP', 2: 'INT', 3: 'QUIT', 9: 'KILL', 15: 'TERM' };

/** The signal that the arguments name, and the other arguments. */
function signalIn({ args }: Call): [signal: string, rest: string[]] {
  const [first = '', ...rest] = args;
  if (!/^-(s$|\d|[A-Za-z]{3})/.test(first)) return ['TERM', args];
  const given = (first === '-s' ? (rest.shift() ?? '') : first.slice(1)).toUpperCase().replace(/^SIG/, '');
  const signal = SIGNALS[given] ?? given;
  if (signal !== '0' && !Object.values(SIGNALS).includes(signal)) throw cannot(`send the signal ${given}`);
  return [signal, rest];
}

function send(call: Call, row: Row, signal: string): void {
  if (row.user !== USER) throw new CommandError(`(${row.pid}) - Operation not permitted`);
  if (row.pid === SHELL_PID && signal === 'KILL') throw cannot('end itself. On a real machine the window would close');
  if (signal === '0' || (row.stubborn && signal !== 'KILL')) return;
  call.session.processes = call.session.processes.filter(({ pid }) => pid !== row.pid);
}

const kill: Command = (call) => {
  if (call.args[0] === '-l') {
    const all = Object.entries(SIGNALS).map(([number, name]) => `${number}) SIG${name}`);
    return call.print(SIGNALS[call.args[1] ?? ''] ?? all.join('  '));
  }
  const [signal, pids] = signalIn(call);
  if (pids.length === 0) throw new CommandError('usage: kill [-SIGNAL] PID...', 2);
  for (const pid of pids) {
    const row = rowsOf(call).find((each) => `${each.pid}` === pid);
    if (row) send(call, row, signal);
    else
      call.complain(/^\d+$/.test(pid) ? `(${pid}) - No such process` : `${pid}: arguments must be process or job IDs`);
  }
};

/** Sets the status as pgrep does. */
function matching(call: Call, patterns: readonly string[], isExact: boolean): Row[] {
  if (patterns.length !== 1) throw new CommandError('give it one pattern', 2);
  const pattern = new RegExp(isExact ? `^(?:${patterns[0]})$` : `${patterns[0]}`);
  const rows = rowsOf(call).filter(({ name }) => pattern.test(name));
  call.status = Number(rows.length === 0);
  return rows;
}

const pgrep: Command = (call) => {
  const { names, has } = call.options();
  const rows = matching(call, names, has('x'));
  if (has('c')) call.print(`${rows.length}`);
  else call.print(...rows.map(({ pid, name }) => (has('la') ? `${pid} ${name}` : `${pid}`)));
};

const killByName: Command = (call) => {
  const [signal, rest] = signalIn(call);
  const patterns = rest.filter((arg) => !/^-[xf]+$/.test(arg));
  const isExact = call.name === 'killall' || rest.some((arg) => /^-f?x/.test(arg));
  for (const row of matching(call, patterns, isExact)) send(call, row, signal);
  if (call.name === 'killall' && call.stderr === '' && call.status === 1)
    call.complain(`${patterns[0]}: no process found`);
};

export const PROCESS_COMMANDS: Record<string, Command> = { ps, kill, pgrep, pkill: killByName, killall: killByName };
