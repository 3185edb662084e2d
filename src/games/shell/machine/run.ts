// Runs one line of bash on a world. Nothing here can reach a real file, variable, program or host.
import { Bash, type CommandName, type CommandNode, type Command as LibraryCommand, serialize } from 'just-bash';
import { messageOf } from '../../../common/errors.ts';
import type { Question, Reply } from '../job.ts';
import type { Manual } from '../manual.ts';
import { ORDER_MARK, withoutMarks } from '../output.ts';
import { type Entry, HOME, LIMITS, type Shell, shortPath, USER, type World } from '../world.ts';
import { bytesOfText, Call, type Command, Refusal, type Session } from './call.ts';
import { CHANGING_COMMANDS } from './changing.ts';
import { FileError, Files } from './files.ts';
import { FILTER_COMMANDS } from './filters.ts';
import { git } from './git.ts';
import { LISTING_COMMANDS } from './listing.ts';
import { PROCESS_COMMANDS, SHELL_PID } from './processes.ts';
import { eachNode, rewrite, statementsOf, syntaxOf, WIRING } from './rewrite.ts';
import { SEARCHING_COMMANDS } from './searching.ts';
import { pageText, TERMINAL_COMMANDS } from './terminal.ts';

/** All that is taken from just-bash. Its network, Python, JavaScript and SQLite are never switched on, nor bundled. */
export const LIBRARY_COMMANDS =
  `alias awk basename bash cat column comm date diff dirname echo env expr false find fold grep
  gunzip gzip join ln md5sum mkdir mktemp nl od paste printf pwd readlink rev sed seq sh sha256sum stat tac tar tee touch tr tree
  true unalias which xargs yes zcat`.split(/\s+/) as CommandName[];

/** These take `--help` as any other word. */
const WITHOUT_HELP = /^(echo|printf|true|false|alias|unalias|__.*)$/;

const COMMANDS: Record<string, Command> = {
  ...Object.fromEntries(LIBRARY_COMMANDS.map((name): [string, Command] => [name, (call) => call.pass()])),
  ...LISTING_COMMANDS,
  ...CHANGING_COMMANDS,
  ...FILTER_COMMANDS,
  ...SEARCHING_COMMANDS,
  ...PROCESS_COMMANDS,
  ...TERMINAL_COMMANDS,
  git,
  __mark(call) {
    call.stdout = bytesOfText(ORDER_MARK);
    call.stderr = ORDER_MARK;
    call.status = Number(call.context.env.get('?') ?? 0);
  },
  __status(call) {
    call.status = Number(call.args[0]);
  },
};
const WIRED = new Set(Object.keys(COMMANDS).filter((name) => !WITHOUT_HELP.test(name)));

const systemEntry = (mode: number, bytes?: string): Entry => ({ mode, time: Date.UTC(2026, 0, 1), bytes });
const PROGRAMS = [...Object.keys(COMMANDS), '__keep'];
const SYSTEM = new Map<string, Entry>([
  ...['/', '/bin', '/dev', '/etc', '/home', '/usr', '/usr/bin'].map((path) => [path, systemEntry(0o755)] as const),
  ...['/tmp', '/dev/fd'].map((path) => [path, systemEntry(0o777)] as const),
  ...PROGRAMS.flatMap((name) =>
    [`/bin/${name}`, `/usr/bin/${name}`].map((path) => [path, systemEntry(0o755, '\0program\n')] as const),
  ),
  ['/root', systemEntry(0o700)],
  ['/dev/null', systemEntry(0o666, '')],
  ['/etc/passwd', systemEntry(0o644, `root:x:0:0:root:/root:/bin/bash\n${USER}:x:1000:1000::${HOME}:/bin/bash\n`)],
  ['/etc/shadow', systemEntry(0o600, '')],
]);

function asLibraryCommand(name: string, command: Command, session: Session): LibraryCommand {
  return {
    name,
    async execute(args, context) {
      const wired = context.env.get(WIRING) ?? '';
      const call = new Call(name, args, context, session, {
        keys: wired.includes('keys'),
        screen: wired.includes('screen'),
      });
      const page = args[0] === '--help' && !WITHOUT_HELP.test(name) && session.manual.get(name);
      try {
        if (page) call.print(pageText(page, session.width));
        else await command(call);
      } catch (error) {
        if (error instanceof Refusal) call.complain(error.message, error.status);
        else if (error instanceof FileError) call.complain(`${error.path}: ${error.reason}`);
        else throw error;
      }
      return {
        stdout: call.stdout,
        stdoutKind: 'bytes',
        stdoutEncoding: 'binary',
        stderr: call.stderr,
        exitCode: call.status,
      };
    },
  };
}

export interface Typed {
  text: string;
  /** To its questions, in order. Without this there is no keyboard, and every question gets no answer. */
  replies?: readonly Reply[];
}

export interface Surroundings {
  manual: Manual;
  now: number;
  width: number;
  history: readonly string[];
}

export interface Ran extends Pick<Session, 'pager' | 'clears' | 'accused' | 'sleptMs'> {
  world: World;
  /** With the marks of `output.ts`. */
  stdout: string;
  stderr: string;
  /** The line cannot go on without an answer, and has changed nothing. */
  question?: Question;
  /** It went past a limit, and has changed nothing. */
  isStopped?: boolean;
}

/** Each run of just-bash starts afresh, so this ends every line, and hands over what the next must be told. */
const KEEP = '/usr/bin/__keep "$?" "$(/usr/bin/alias; declare -p; set +o; shopt -p)" "$(declare -F)"';
/** Lines of that report which hold what is so in any shell, or would end this one. */
const NOT_KEPT =
  /^(declare -\S+ (\?|_|__\w+|BASH\w*|SHELLOPTS|PIPESTATUS|PWD|\w*TYPE|HOSTNAME)\b.*|declare -- \?=.*|set \+o .*|set -o (errexit|xtrace|verbose|noexec|braceexpand|hashall|interactive-comments)|shopt -u .*|shopt -s (expand_aliases|globskipdots))\n/gm;

/** just-bash cannot print a function, so its definition is looked for in whatever the line may have run. */
function functionsAfter(shell: Shell, listed: string, sources: readonly string[]): Shell['functions'] {
  const names = listed.split('\n').map((line) => line.replace('declare -f ', ''));
  const known = new Map(shell.functions);
  for (const source of sources.filter((each) => /\(\s*\)|\bfunction\b/.test(each) && syntaxOf(each).kind === 'whole')) {
    eachNode(statementsOf(source), (node) => {
      const command = node as CommandNode;
      if (command.type !== 'FunctionDef') return;
      const pipelines = [{ type: 'Pipeline' as const, commands: [command], negated: false }];
      const statements = [{ type: 'Statement' as const, pipelines, operators: [], background: false }];
      known.set(command.name, serialize({ type: 'Script', statements }));
    });
  }
  return [...known].filter(([name]) => names.includes(name));
}

const STOPPED = {
  time: `it ran for too long. The limit is ${LIMITS.seconds} seconds, or less for a busy loop`,
  output: `it printed too much. The limit is ${LIMITS.outputBytes / 1000} KB`,
  files: `it would fill the disk. The limits are ${LIMITS.worldBytes / 1000} KB and ${LIMITS.files} files`,
};
export const stoppedText = (limit: keyof typeof STOPPED): string =>
  `Stopped, as ${STOPPED[limit]}. Nothing has changed.`;

/** How just-bash ends a line, or one command in it, that goes past one of its own limits. */
const PAST_LIMIT =
  /^(?:bash|awk|sed|seq|yes|tar|gzip|gunzip|zcat|printf|xargs|find)\b.*(limit exceeded|exceeded .*limit|exceeds .*limit|too many (commands|iterations)|maximum .*(depth|iterations|exceeded)|deadline|executionLimits).*/im;

export async function runLine(world: World, typed: Typed, around: Surroundings): Promise<Ran> {
  const { shell } = world;
  const unchanged = { world, stdout: '', stderr: '', sleptMs: 0 };
  const failed = (message: string, status: number): Ran => ({
    ...unchanged,
    world: { ...world, shell: { ...shell, status } },
    stderr: `${message}\n`,
  });
  const syntax = syntaxOf(typed.text);
  if (syntax.kind === 'refused') return failed(syntax.message, 2);
  if (syntax.kind === 'unfinished') {
    return typed.replies
      ? { ...unchanged, question: { kind: 'more' } }
      : failed('bash: syntax error: unexpected end of file', 2);
  }

  const files = new Files(world.files, SYSTEM, around.now);
  const stopper = new AbortController();
  const replies = typed.replies && [...typed.replies];
  let question: Question | undefined;
  let kept: { folder: string; report: string[] } | undefined;
  const session: Session = {
    ...around,
    files,
    processes: shell.processes,
    wiring: { keys: false, screen: false },
    sleptMs: 0,
    ask(asked) {
      if (replies?.length === 0) {
        question ??= asked;
        stopper.abort();
      }
      return replies?.shift() ?? null;
    },
  };
  const keep: Command = (call) => {
    kept = { folder: call.context.cwd, report: call.args };
  };
  const bash = new Bash({
    fs: files,
    cwd: shell.folder,
    env: { HOME, USER, SHELL: '/bin/bash', LC_ALL: 'C' },
    commands: LIBRARY_COMMANDS,
    customCommands: Object.entries({ ...COMMANDS, __keep: keep }).map(([name, each]) =>
      asLibraryCommand(name, each, session),
    ),
    processInfo: { pid: SHELL_PID, ppid: 1 },
    executionLimitProfile: 'hardened',
    executionLimits: {
      maxExecutionTimeMs: LIMITS.seconds * 1000,
      maxCommandCount: 50_000,
      maxOutputSize: 8_000_000,
      maxStringLength: 4_000_000,
    },
    // It patches the globals of the whole process at each run. Ours holds nothing, and can be killed.
    defenseInDepth: false,
  });
  let isOutermost = true;
  bash.registerTransformPlugin({
    name: 'terminal',
    transform({ ast }) {
      if (!isOutermost) return { ast: rewrite(ast, session.wiring, WIRED) };
      isOutermost = false;
      const functions = statementsOf(shell.functions.map(([, source]) => source).join('\n'));
      const line = rewrite(ast, { keys: replies !== undefined, screen: replies !== undefined }, WIRED).statements;
      const statements = [
        ...statementsOf(shell.memory),
        ...rewrite({ ...ast, statements: functions }, session.wiring, WIRED).statements,
        ...statementsOf(`shopt -s expand_aliases; /usr/bin/__status ${shell.status}`),
        ...line,
        ...statementsOf(KEEP),
      ];
      return { ast: { ...ast, statements } };
    },
  });

  const result = await bash.exec(typed.text, { signal: stopper.signal, rawScript: true }).catch((error) => ({
    stdout: '',
    stderr: `bash: ${error instanceof FileError ? `${shortPath(error.path, shell.folder)}: ${error.reason}` : messageOf(error)}\n`,
    exitCode: 1,
  }));
  const stderr = result.stderr
    .replace(/[\ue010\ue011]: (.*)$/gm, (_, reason) => `: ${files.refusals.shift() ?? reason}`)
    .replace(/^\++ (\/usr\/bin\/)?(__|:$).*\n/gm, '');
  if (question) return { ...unchanged, stdout: result.stdout, stderr: stderr.replace(/^.*abort.*\n/gm, ''), question };

  const [status = `${result.exitCode}`, report, functionNames] = kept?.report ?? [];
  const after: Shell = {
    folder: kept?.folder ?? shell.folder,
    memory: report === undefined ? shell.memory : `${report}\n`.replace(NOT_KEPT, ''),
    functions:
      functionNames === undefined
        ? shell.functions
        : functionsAfter(shell, functionNames, [...files.textsRead, typed.text]),
    status: Number(status),
    processes: session.processes,
  };
  const pastLimit = PAST_LIMIT.exec(withoutMarks(stderr))?.[0];
  const limit =
    (files.isOverfull || JSON.stringify(after).length > LIMITS.worldBytes / 10 ? 'files' : undefined) ??
    (result.stdout.length + stderr.length > LIMITS.outputBytes || /output|string|bytes/i.test(pastLimit ?? '')
      ? 'output'
      : undefined) ??
    (pastLimit || (!kept && result.exitCode === 124) ? 'time' : undefined);
  if (limit) return { ...unchanged, stderr: `${stoppedText(limit)}\n`, isStopped: true };
  const { pager, clears, accused, sleptMs } = session;
  const note = !kept && /\b(exit|logout)\b/.test(typed.text) ? 'This shell stays open. Esc leaves it.\n' : '';
  return {
    world: { shell: after, files: files.all },
    stdout: result.stdout,
    stderr: stderr + note,
    pager,
    clears,
    accused,
    sleptMs,
  };
}
