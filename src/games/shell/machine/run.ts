// Runs one line of bash on a world. Nothing here can reach a real file, variable, program or host.
import { Bash, type ExecResult, type TransformPlugin } from 'just-bash';
import { messageOf } from '../../../common/errors.ts';
import type { Question, Reply } from '../job.ts';
import type { Manual } from '../manual.ts';
import { ORDER_MARK } from '../output.ts';
import { HOME, LIMITS, type Shell, shortPath, USER, type World, withStatus } from '../world.ts';
import type { Call, Session } from './call.ts';
import { commandsFor, LIBRARY_COMMANDS, SYSTEM, WIRED } from './commands.ts';
import { FileError, Files } from './files.ts';
import { LIBRARY_LIMITS, type Limit, limitPassedBy, stoppedText } from './limits.ts';
import { KEEP, lastFolder, shellAfter } from './memory.ts';
import { SHELL_PID } from './processes.ts';
import { rewrite } from './rewrite.ts';
import { statementsOf, syntaxOf } from './syntax.ts';

export interface Typed {
  text: string;
  /** To its questions, in order. Without this there is no keyboard, and every question gets no answer. */
  replies?: readonly Reply[];
  openedInSight?: Session['openedInSight'];
}

export interface Surroundings {
  manual: Manual;
  now: number;
  width: number;
  history: readonly string[];
}

export interface Ran extends Pick<Session, 'pager' | 'clears' | 'accused' | 'opened'> {
  world: World;
  /** With the marks of `output.ts`. */
  stdout: string;
  stderr: string;
  /** The line cannot go on without an answer, and has changed nothing. */
  question?: Question;
  /** It went past a limit, and has changed nothing. */
  isStopped?: boolean;
}

const MOST_UNANSWERED = 50;

/** What the statements that have ended printed. */
const upToLastMark = (text: string): string => text.slice(0, text.lastIndexOf(ORDER_MARK) + 1);

const ENV = { HOME, USER, SHELL: '/bin/bash', LANG: 'C.UTF-8' };

/** Rewrites each script that is run. The first is the typed line, which is set between the shell's memory and `KEEP`. */
function terminalFor(shell: Shell, session: Session, hasKeyboard: boolean): TransformPlugin {
  let isTypedLine = true;
  return {
    name: 'terminal',
    transform({ ast }) {
      if (!isTypedLine) return { ast: { ...ast, statements: rewrite(ast.statements, session.wiring, WIRED) } };
      isTypedLine = false;
      const statements = [
        ...statementsOf(shell.memory && `unset ${Object.keys(ENV).join(' ')}\n${shell.memory}`),
        ...rewrite(statementsOf(shell.functions.map(([, source]) => source).join('\n')), {}, WIRED),
        ...statementsOf(`shopt -s expand_aliases; /usr/bin/__status ${shell.status}`),
        ...rewrite(ast.statements, { keys: hasKeyboard, screen: hasKeyboard, direct: true }, WIRED),
        ...statementsOf(KEEP),
      ];
      return { ast: { ...ast, statements } };
    },
  };
}

/** Errors with the true reason for each refused redirection, and no trace of the commands that `rewrite.ts` added. */
const mendedErrors = (stderr: string, files: Files): string =>
  stderr
    .replace(/[\ue010\ue011]: (.*)$/gm, (_, reason) => `: ${files.refusals.shift() ?? reason}`)
    .replace(/(?<=^bash: ).*\ue012/gm, '')
    .replace(/(?<=^|\ue000)\++ (\/usr\/bin\/)?(__|:$|declare -F$).*\n/gm, '');

function limitPassed(result: ExecResult, after: Shell, session: Session): Limit | undefined {
  if (session.files.isOverfull || JSON.stringify(after).length > LIMITS.worldBytes / 10) return 'files';
  return session.pastLimit ?? (result.stdout.length + result.stderr.length > LIMITS.outputBytes ? 'output' : undefined);
}

/** Says so where the real bash would have done otherwise. `sources` are the line and the files that it read. */
function noteOn(sources: readonly string[], { stdout }: ExecResult, reachedEnd: boolean): string {
  if (!reachedEnd && /\b(exit|logout)\b/.test(sources[0] ?? '')) return 'This shell stays open. Esc leaves it.\n';
  const isHugeSum = /\d{16}|\de\+\d/.test(stdout) && sources.some((text) => /\(\(|\b(let|expr)\b/.test(text));
  return isHugeSum ? 'bash: this practice shell cannot do sums of over 15 digits exactly\n' : '';
}

export async function runLine(world: World, typed: Typed, around: Surroundings): Promise<Ran> {
  const { shell } = world;
  const unchanged = { world, stdout: '', stderr: '', opened: [] };
  const failed = (message: string, status: number): Ran => ({
    ...unchanged,
    world: withStatus(world, status),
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
  let unanswered = 0;
  let kept: Call | undefined;
  const session: Session = {
    ...around,
    files,
    processes: shell.processes,
    wiring: {},
    opened: [],
    openedInSight: typed.openedInSight,
    ask(asked) {
      if (replies?.length === 0) {
        session.question ??= asked;
        // The next mark ends the line. This is for a loop that has none.
        if (++unanswered > MOST_UNANSWERED) stopper.abort();
      }
      return replies?.shift() ?? null;
    },
  };
  const bash = new Bash({
    fs: files,
    cwd: shell.folder,
    env: ENV,
    commands: LIBRARY_COMMANDS,
    customCommands: commandsFor(session, (call) => {
      kept = call;
    }),
    processInfo: { pid: SHELL_PID, ppid: 1 },
    executionLimitProfile: 'hardened',
    executionLimits: LIBRARY_LIMITS,
    // It patches the globals of the whole process at each run. Ours holds nothing, and can be killed.
    defenseInDepth: false,
  });
  bash.registerTransformPlugin(terminalFor(shell, session, replies !== undefined));
  const options = { signal: stopper.signal, rawScript: true, env: { OLDPWD: lastFolder(shell) } };
  const result = await bash.exec(typed.text, options).catch((error) => {
    const why =
      error instanceof FileError ? `${shortPath(error.path, shell.folder)}: ${error.reason}` : messageOf(error);
    return { stdout: '', stderr: `bash: ${why}\n`, exitCode: 1 };
  });
  const stderr = mendedErrors(result.stderr, files);
  const { question } = session;
  if (question) return { ...unchanged, stdout: upToLastMark(result.stdout), stderr: upToLastMark(stderr), question };

  const after = kept
    ? shellAfter(shell, kept, [...files.textsRead, typed.text])
    : { ...shell, status: result.exitCode, processes: session.processes };
  if (!kept) session.pastLimit ??= limitPassedBy(result);
  const limit = limitPassed(result, after, session);
  if (limit) return { ...unchanged, stderr: `${stoppedText(limit)}\n`, isStopped: true };
  const { pager, clears, accused, opened } = session;
  return {
    world: { shell: after, files: files.all },
    stdout: result.stdout,
    stderr: stderr + noteOn([typed.text, ...files.textsRead], result, kept !== undefined),
    pager,
    clears,
    accused,
    opened,
  };
}
