import type * as v from 'valibot';
import type { Random } from '../common/random.ts';
import type { DailyStopEntry } from './daily-stop.ts';
import type { Library } from './library.ts';
import type { OnlineGame } from './online/game.ts';
import type { Reporter } from './report.ts';
import type { Outcome, Result } from './result.ts';
import type { ScoreSheet } from './score-sheet.ts';
import type { Context, Scene, Screen, Step } from './screen.ts';
import type { Call } from './service.ts';
import type { StationNotes } from './standing.ts';

/** Makes a flag an option of rooms too: a flag of `host`, a field on the wire and, with a label, a row of the form. */
export interface RoomOption {
  label?: string;
  /** For the form, where the flag's own description does not suit a room. */
  about?: string;
  /** The value when none is given. */
  initial?: string | number | boolean;
  /** What the form shows for no value, if the option may have none. */
  unset?: string;
  /** The numbers that the form offers, if not all. */
  steps?: readonly number[];
  /** The form sets at most one option of a group. */
  group?: string;
}

/** The values of flags by name. Those not given are absent. */
export type FlagValues = Record<string, string | number | boolean | undefined>;

/** A flag of a game's command. The command line checks it before the game sees it. */
export type Flag = {
  describe: string;
  room?: RoomOption;
  /** Given this flag, the command opens that page of the game, with the options, and starts no game. */
  page?: string;
} & (
  | { type: 'boolean' | 'string' }
  /** Arrives as an absolute path, unless it is one of `names`. */
  | { type: 'file'; names?: readonly string[] }
  | { type: 'choice'; choices: readonly string[] }
  /** Arrives as a number, unless it is one of `names`. */
  | { type: 'integer'; min: number; max: number; names?: readonly string[] }
);

/** What the station needs to list a game. It loads at start-up, so it imports almost nothing of the game. */
export interface GameEntry {
  /** The command, and the `game` of its results. */
  id: string;
  aliases?: readonly string[];
  /** With the hotkey in brackets: `[R]iddles`. */
  menuLabel: string;
  /** Its tab in Scores. */
  tab: string;
  /** One line of at most 52 columns. */
  blurb: string;
  /** Resuming from the station opens the lobby beneath the game, so that Esc leads there. */
  keepsLobby?: boolean;
  flags: Readonly<Record<string, Flag>>;
  station?: StationNotes;
  online?: {
    /** Its name in rooms. */
    title: string;
    /** Its place among the games of rooms. Where `host` could mean several games, it means the lowest. */
    order: number;
    /** Room options that the solo game lacks, or has in another form. */
    flags?: Readonly<Record<string, Flag>>;
    load(): Promise<OnlineGame>;
  };
  load(): Promise<Game>;
  loadScoreSheet(): Promise<ScoreSheet>;
  /** For the `report` command, which shows every game that is a course unless one is named. */
  report?: { isCourse: boolean; load(): Promise<Reporter> };
  /** Makes the game a stop of the Daily Express. */
  dailyStop?: DailyStopEntry;
}

/** The name of the flag that gives the game a content file, if it takes one. */
export function fileFlagOf({ flags }: GameEntry): string | undefined {
  return Object.keys(flags).find((name) => flags[name]?.type === 'file');
}

export interface Suspension<State> {
  /** Plain JSON that holds what was dealt and the rule values in force. */
  snapshot(state: State): unknown;
  /** Checks the snapshot against a schema, and throws if it does not fit. */
  restore(snapshot: unknown, context: Context): Step<State>;
  /** How far the game has come, in at most 12 columns: "3 of 5". */
  label(state: State): string;
  /** The values in force, by flag name. A given flag that differs from these asks for another game. */
  options(state: State): object;
  /** The results of ending it as it stands. */
  abandon(state: State): Outcome[];
}

export interface ContentReport {
  /** Such as "12 riddles". */
  summary: string;
  warnings: string[];
  /** Nothing in the file shows that it is meant for this game: it may as well be a table of marks. */
  isGuess?: boolean;
  /** The file as the game reads it. */
  content: unknown;
}

export interface Game<State = unknown, Options = object, Progress = object> {
  /** Gives every field a fallback, so that `{}` is a new player. */
  progress: v.GenericSchema<unknown, Progress>;
  /** The station's menu opens `lobby`. A page may read the player's results in this game, oldest first. */
  pages: { lobby(context: Context): Scene } & Record<
    string,
    (context: Context, results: () => Promise<Result[]>, options?: object) => Scene | Promise<Scene>
  >;
  /** Options that are absent come from the player's progress. Throws an InputError for a bad option or file. */
  start(options: Options, random: Random, context: Context): Step<State>;
  play: Screen<State>;
  /** Nothing while the game goes on; at its end, the results to record, which may be none. */
  outcomes(state: State): Outcome[] | undefined;
  /** Shown in place of the game once its results are stored. */
  summary(state: State, context: Context): Scene;
  /** Folds a new result into progress: once for each result, whether played here or imported. */
  learn?(progress: Progress, result: Result): Progress;
  /** A game without this is discarded on leaving. */
  suspension?: Suspension<State>;
  /** Reads a content file for `check`, or throws an InputError. */
  check?(path: string, library: Library, options: Options, call: Call): ContentReport | Promise<ContentReport>;
}

/** Hides a game's own types from the shell, which only ever hands its values back to it. */
export function defineGame<State, Options, Progress>(game: Game<State, Options, Progress>): Game {
  return game as unknown as Game;
}
