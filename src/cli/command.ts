import type { AppHost, Edges } from '../app/app.ts';
import type { Flag, FlagValues } from '../core/flags.ts';
import type { GameEntry } from '../core/game.ts';
import type { Library } from '../core/library.ts';
import type { Clock } from '../core/ports.ts';
import type { Effect, ServiceCall } from '../core/screen.ts';
import type { Log, ServerDependencies } from '../server/dependencies.ts';
import type { FolderStore } from '../storage/store.ts';
import type { TerminalStreams } from '../terminal/terminal.ts';

/** The flags that every command takes. */
export interface Globals {
  player?: string;
  saves?: string;
  seed?: string;
  ascii?: boolean;
  color?: boolean;
  animation?: boolean;
}

export interface PlayOptions {
  /** With no player yet, the opening screen asks for a name, instead of the default one's being used. */
  asksForName?: boolean;
}

/** Where one player's game runs. */
export type PlayerHost = AppHost & TerminalStreams;

/** What `main.ts` hands to a command. */
export interface Tools {
  globals: Globals;
  games: readonly GameEntry[];
  store: FolderStore;
  savesFolder: string;
  library: Library;
  env: NodeJS.ProcessEnv;
  clock: Clock;
  /** The window, or nothing when there is no terminal. */
  window: { width: number; height: number } | undefined;
  /** Of the terminal that output goes to, if it goes to one. */
  width: number | undefined;
  print(text: string): void;
  /** Unlike `print`, this strips nothing, so the text must already be safe. */
  write(text: string): void;
  warn(text: string): void;
  call: ServiceCall;
  serverDependencies(log: Log): Promise<ServerDependencies>;
  /** Opens the screen: on the station, or with `opening` straight into play. Resolves when the player quits. */
  play(opening: readonly Effect[], name?: string, options?: PlayOptions): Promise<void>;
  /** Runs the game for someone on other streams than the process's, such as an SSH guest. */
  playAs(name: string, host: PlayerHost, edges: Edges): Promise<void>;
}

/** A command's own flags and arguments, checked against its declaration. Those not given are absent. */
export type Arguments = FlagValues;

export interface Command {
  /** As yargs writes it: `check <file>`. */
  usage: string;
  aliases?: readonly string[];
  describe: string;
  positionals?: Readonly<Record<string, Flag>>;
  flags?: Readonly<Record<string, Flag>>;
  /** Its one positional is a list of files, which `run` gets apart from the other arguments. */
  takesFiles?: boolean;
  run(args: Arguments, tools: Tools, files: readonly string[]): Promise<void>;
}

export const PROGRAM = 'riddle-express';

/** A command's name and aliases. The default command has none. */
export function namesOf({ usage, aliases = [] }: Command): string[] {
  return [...usage.split(' ', 1), ...aliases].filter((name) => name !== '$0');
}

export const GLOBAL_FLAGS: Readonly<Record<keyof Globals, Flag>> = {
  player: { type: 'string', describe: 'Who is playing' },
  saves: { type: 'string', describe: 'The saves folder (or set RIDDLE_EXPRESS_SAVES)' },
  seed: { type: 'string', describe: 'Any text; the same seed deals the same game' },
  ascii: { type: 'boolean', describe: 'Draw with plain ASCII only' },
  color: { type: 'boolean', describe: '--no-color turns colour off (or set NO_COLOR)' },
  animation: { type: 'boolean', describe: '--no-animation keeps the train still' },
};

/** With the two that yargs adds. */
export const COMMON_FLAGS: Readonly<Record<string, Flag>> = {
  ...GLOBAL_FLAGS,
  help: { type: 'boolean', describe: "This help, or after a command that command's own" },
  version: { type: 'boolean', describe: 'Print the version' },
};

/** A flag is listed in its `--no-` form too if its description has that form, and only so if it starts with it. */
export function spellingsOf(name: string, { describe }: Flag): string[] {
  if (describe.startsWith(`--no-${name} `)) return [`--no-${name}`];
  return describe.includes(`--no-${name}`) ? [`--${name}`, `--no-${name}`] : [`--${name}`];
}
