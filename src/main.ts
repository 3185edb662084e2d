import type { Globals, PlayerHost, Tools } from './cli/command.ts';
import { commandsFor } from './cli/commands.ts';
import { parseCommandLine } from './cli/parse.ts';
import { InputError, messageOf } from './common/errors.ts';
import { plainLines } from './common/text.ts';
import type { GameEntry } from './core/game.ts';
import { GAMES } from './game-list.ts';
import { play, playLocally, SERVICES } from './play.ts';
import { savesFolder } from './storage/folders.ts';
import { library } from './storage/library.ts';
import { FolderStore } from './storage/store.ts';
import { guardProcess } from './terminal/process-guard.ts';

/** The process, or a test's stand-in for it. */
interface Host extends Omit<PlayerHost, 'print' | 'warn'> {
  stderr: { write(text: string): unknown };
  /** The games on offer, if not the built-in ones. */
  games?: readonly GameEntry[];
}

/** Too short to be felt in typing. */
const REPLY_WAIT_MS = 8;

/** Runs one command line, and returns the exit status. */
export async function main(argv: readonly string[], host: Host): Promise<number> {
  const { games = GAMES } = host;
  try {
    const invocation = await parseCommandLine(argv, commandsFor(games));
    if ('output' in invocation) {
      host.stdout.write(`${invocation.output}\n`);
      return 0;
    }
    const ending = new AbortController();
    const tools = await toolsFor(invocation.globals, games, host, ending.signal);
    try {
      await invocation.command.run(invocation.args, tools, invocation.files);
    } finally {
      ending.abort();
      for (const notice of tools.store.takeNotices()) tools.warn(notice);
    }
    return 0;
  } catch (error) {
    report(host, messageOf(error));
    return error instanceof InputError ? 2 : 1;
  }
}

function report({ stderr }: Pick<Host, 'stderr'>, message: string): void {
  stderr.write(`riddle-express: ${plainLines(message).split('\n').slice(0, 2).join('\n')}\n`);
}

async function toolsFor(
  globals: Globals,
  games: readonly GameEntry[],
  host: Host,
  signal: AbortSignal,
): Promise<Tools> {
  const folder = await savesFolder(globals.saves, host.env);
  const { stdin, stdout, env } = host;
  const tools: Tools = {
    globals,
    games,
    store: new FolderStore(folder),
    savesFolder: folder,
    library,
    env,
    clock: host.clock,
    window: stdin.isTTY && stdout.isTTY ? { width: stdout.columns || 80, height: stdout.rows || 24 } : undefined,
    print: (text) => stdout.write(`${plainLines(text)}\n`),
    warn: (text) => report(host, text),
    width: stdout.isTTY ? stdout.columns || undefined : undefined,
    write: (text) => void stdout.write(text),
    async call(service, request) {
      const handler = await SERVICES[service.name]?.();
      return new Promise((reply) => handler?.(request as never, reply as (value: unknown) => void, signal));
    },
    serverDependencies: async (log) =>
      (await import('./server-dependencies.ts')).serverDependencies(games, {
        store: tools.store,
        savesFolder: folder,
        clock: host.clock,
        seed: globals.seed,
        log,
      }),
    play: (opening, name = globals.player, options = {}) => playLocally(opening, name, options, tools, host),
    playAs: (name, guestHost, edges) => play([], name, guestHost, edges, { games, globals }),
  };
  return tools;
}

/** What the launcher calls. */
export async function launch(): Promise<void> {
  const { stdout, env } = process;
  // `scores | head` closes the pipe early, which is no failure.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    if (!stdout.isTTY) report(process, `Cannot write the output: ${error.message}`);
    process.exitCode = 1;
  });
  const status = await main(process.argv.slice(2), {
    stdin: process.stdin,
    stdout,
    stderr: process.stderr,
    env,
    clock: {
      now: Date.now,
      steady: () => process.uptime() * 1000,
      after(ms, action) {
        const timer = setTimeout(action, ms);
        return () => clearTimeout(timer);
      },
    },
    replyWaitMs: REPLY_WAIT_MS,
    watch: (app) => guardProcess(app, (error) => report(process, messageOf(error))),
  });
  process.exitCode ||= status;
}
