import { resolve } from 'node:path';
import { App, type Edges } from './app/app.ts';
import { CurrentPlayer } from './app/current-player.ts';
import type { NavigatorOptions } from './app/navigator.ts';
import type { Globals, PlayerHost, PlayOptions, Tools } from './cli/command.ts';
import { InputError } from './common/errors.ts';
import { DEFAULT_NAME, givenName } from './common/names.ts';
import type { Settings } from './core/profile.ts';
import { type Effect, PERMISSIONS } from './core/screen.ts';
import { uniqueId, writeNewFile } from './storage/files.ts';
import { WORKER_PROGRAM } from './storage/folders.ts';
import { library } from './storage/library.ts';
import { forcedByTerminal } from './terminal/capabilities.ts';
import { BlessedTerminal } from './terminal/terminal.ts';
import { WorkerPool } from './workers/pool.ts';

const workers = new WorkerPool(WORKER_PROGRAM);

export const SERVICES: NavigatorOptions['services'] = {
  match: async () => workers.service((await import('./games/regex/job.ts')).MATCH_JOB),
  shell: async () => workers.service((await import('./games/shell/job.ts')).SHELL_JOB),
  speak: async () => (await import('./voice/services.ts')).speakService,
  listen: async () => (await import('./voice/services.ts')).listenService,
  'check-voice': async () => (await import('./voice/services.ts')).checkVoiceService,
};

const PAGES: NavigatorOptions['pages'] = {
  online: async () => (await import('./rooms/screens/pages.ts')).onlinePage,
};

function forcedByFlags({ ascii, color, animation }: Globals): Partial<Settings> {
  return {
    ...(ascii !== undefined && { ascii }),
    ...(color === false && { theme: 'mono' }),
    ...(animation !== undefined && { animation }),
  };
}

/** The game for whoever is at this process's own terminal. */
export async function playLocally(
  opening: readonly Effect[],
  typedName: string | undefined,
  options: PlayOptions,
  tools: Tools,
  host: Omit<PlayerHost, 'print' | 'warn'>,
): Promise<void> {
  const { store, print, warn } = tools;
  const name = givenName(typedName);
  if (!tools.window) throw new InputError('A terminal is needed to play, but input or output is a pipe or a file.');
  let running: App | undefined;
  const watch = (app: App): (() => void) => {
    running = app;
    return host.watch(app);
  };
  const dependencies = () => tools.serverDependencies({ event: () => {}, fault: (text) => running?.announce(text) });
  const online = async () =>
    (await import('./rooms/client/service.ts')).onlineService({
      startServer: async (bind, port) =>
        (await import('./server/server.ts')).startInGameServer(bind, port, await dependencies()),
      topTen: async () => (await dependencies()).topTen.entries(),
      writeNewFile,
    });
  const edges = {
    may: PERMISSIONS,
    store,
    library,
    services: { ...SERVICES, online },
    pages: PAGES,
    fullPath: resolve,
  };
  await play(opening, name, { ...host, watch, print, warn }, edges, { ...tools, ...options });
  const unsaved = store.warning();
  if (unsaved) throw new Error(`Some of this play could not be saved in ${tools.savesFolder}: ${unsaved}.`);
}

export async function play(
  opening: readonly Effect[],
  name: string | undefined,
  host: PlayerHost,
  { store, ...edges }: Edges,
  { games, globals, asksForName }: Pick<Tools, 'games' | 'globals'> & PlayOptions,
): Promise<void> {
  const currentPlayer = new CurrentPlayer(store, games, edges.library, {
    ...forcedByTerminal(host.env),
    ...forcedByFlags(globals),
  });
  await currentPlayer.switchTo(name);
  if (!currentPlayer.isChosen && opening.length > 0 && !asksForName) await currentPlayer.switchTo(DEFAULT_NAME);
  const app = new App({
    ...edges,
    terminal: new BlessedTerminal(host, host.env),
    clock: host.clock,
    games,
    currentPlayer,
    seed: globals.seed,
    newId: uniqueId,
    warn: host.warn,
    turns: host.turns,
    isBehind: host.isBehind,
    replyWaitMs: host.replyWaitMs,
  });
  const unwatch = host.watch(app);
  const farewell = await app.run(opening).finally(unwatch);
  if (farewell) host.print(farewell);
}
