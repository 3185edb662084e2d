import type * as v from 'valibot';
import type { Random } from '../common/random.ts';
import type { FlagValues } from './flags.ts';
import type { Frame } from './frame.ts';
import type { Library } from './library.ts';
import type { Outcome } from './result.ts';
import { ask, type Binding, type Context, type Effect, type ScreenEvent, type Step } from './screen.ts';

/**
 * All that a game brings to rooms, in the order of its use. Rooms only hand a game's values back to it, so each
 * method may declare the game's own type where this file says `unknown` or `object`.
 */
export interface OnlineGame {
  /** Turns the host's options into what is played. */
  setup: SetupRules;
  /** Plays it, on the server. */
  match: MatchRules;
  /** Shows it to one player, and sends their moves. */
  screen: MatchScreen;
  /** Shows how it ended. */
  results: ResultColumns;
}

/** How long a seat is kept for a player whose connection has dropped. */
export const RETURN_WITHIN_MS = 30_000;
/** A room with more seats than this sends shorter messages, and has denser screens. */
export const SMALL_ROOM = 8;
export const COMPUTER_LEVELS = ['easy', 'normal', 'hard'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

/** A setup holds the game's room options by flag name, and the fields of `ownContent`. */
export interface SetupRules<Setup = object> {
  /** A few words for the lobby, such as "level 3". */
  describe(setup: Setup): string;
  /**
   * Chooses what one game plays, as JSON data for `MatchRules.start`. It runs in a worker, so it may be slow. Throws
   * an InputError for a setup that cannot be played.
   */
  deal(setup: Setup, context: DealContext): { deal: unknown; dealt?: readonly string[] };
  /** The fields that carry a host's own files, which the server cannot read. */
  ownContent?: v.ObjectEntries;
  /** Reads the files that the flags name into those fields. Throws an InputError. */
  fromFlags?(flags: FlagValues, library: Library): object;
  /** An option such as the first lesson. When it changes, `DealContext.number` starts again from 1. */
  startingPoint?(setup: Setup): string | number | undefined;
}

export interface DealContext {
  /** Counts the room's games on this content, from 1. A change of options, such as the timer, does not reset it. */
  number: number;
  /** What the last deal returned as `dealt`, so that a rematch can deal something new. */
  dealt: readonly string[];
  random: Random;
  library: Library;
}

/** One game as the server plays it. `id` names a player, and `ms` counts from the end of the countdown. */
export interface MatchRules<State = unknown> {
  countdownMs: number;
  /** The fields of each move, by its `type`. A move reaches `move` only if it fits them. */
  moves: Readonly<Record<string, v.ObjectEntries>>;
  /** Runs on the server's thread, so anything slow belongs in the deal. */
  start(deal: unknown, context: { entrants: readonly Entrant[]; random: Random; library: Library }): State;
  move(state: State, id: number, move: { type: string }, ms: number): MatchStep<State>;
  /** Called at every tick for each computer that is playing. Returns the very same state when it does nothing. */
  playComputer(state: State, id: number, level: ComputerLevel, ms: number): MatchStep<State>;
  /** `hasLeft` is true if the player has also left the room. */
  giveUp(state: State, id: number, ms: number, hasLeft: boolean): State;
  /** Whether this player can still make a move in this game. */
  isPlaying(state: State, id: number): boolean;
  /** All that this player may know. With no id, all that a watcher may know. */
  view(state: State, id: number | undefined): object;
  /** Nothing while the game goes on. */
  results(state: State, ms: number, presence: Presence): MatchResults | undefined;

  /** The moves that only the host may make, with or without a seat. */
  host?: {
    moves: Readonly<Record<string, v.ObjectEntries>>;
    move(state: State, move: { type: string }, ms: number): State;
  };
  /** Lets time pass. Returns the very same state when nothing came of it. */
  advance?(state: State, ms: number, presence: Presence): State;
  /** Everyone's progress. It is sent up to ten times a second, and costs less than a view. */
  lanes?(state: State, ms: number): Lane[];
  /** A player is sent their view again whenever this value changes. */
  viewKey?(state: State, id: number | undefined): unknown;
  /** Takes the reply to a step's `ask`, with that step's `job`. `reply` is absent if the service gave none. */
  answer?(state: State, id: number, job: unknown, reply: unknown): MatchStep<State>;
  /** One player's result, if it is final before the others'. */
  earlyOutcome?(state: State, id: number): Outcome | undefined;
  /** Whether a result is fit to compare with others. Without this, all are. */
  entersTopTen?(state: State, id: number): boolean;
}

export interface MatchStep<State> {
  state: State;
  refusal?: Refusal;
  /** The player who moved needs a new view, though nobody else does. */
  refresh?: boolean;
  /** Slow work, such as running a regex, for a service to do in a worker. */
  ask?: { service: string; request: unknown; job: unknown };
}

/** Why a server did not do what a message asked. A game's rules give only the last two reasons. */
export interface Refusal {
  reason:
    | 'malformed'
    | 'too-large'
    | 'too-fast'
    | 'busy'
    | 'wrong-code'
    | 'full'
    | 'locked'
    | 'name-taken'
    | 'bad-setup'
    | 'not-now'
    | 'bad-move';
  message: string;
}

/** A person or a computer who has a seat in a game. */
export interface Entrant {
  id: number;
  name: string;
  computer?: ComputerLevel;
}

/** The people who still hold a seat, by id. The value is the `ms` at which their connection dropped, if it has. */
export type Presence = ReadonlyMap<number, number | undefined>;

export type PlayerStatus = 'playing' | 'finished' | 'out';

/** How far one player has come, such as characters typed or samples right. */
export interface Lane extends Pick<Entrant, 'id' | 'name'> {
  status: PlayerStatus;
  done: number;
  total: number;
  wpm?: number;
}

export interface EntrantResult<Details = object> extends Pick<Entrant, 'id' | 'name'> {
  won: boolean;
  /** Absent where there is nothing to record. */
  outcome?: Outcome<Details>;
  /** Why there is no score, or the player's last try. */
  note?: string;
}

export interface MatchResults {
  /** Best first. */
  standings: EntrantResult[];
  remark: string;
  /** For a game of questions. Only the host is ever sent these. */
  questions?: QuestionRecord[];
}

/** One question of a game, with what each player gave. */
export interface QuestionRecord {
  text: string;
  answer: string;
  replies: { name: string; given: string; right: boolean; points: number }[];
}

export function updatePlayer<Player extends Entrant>(
  players: readonly Player[],
  id: number,
  changes: Partial<Player>,
): Player[] {
  return players.map((player) => (player.id === id ? { ...player, ...changes } : player));
}

/** Best first. Everyone who has the best score wins, unless it is zero. */
export function rankedByScore(players: readonly Omit<EntrantResult, 'won'>[]): EntrantResult[] {
  const scoreOf = ({ outcome }: Omit<EntrantResult, 'won'>): number => outcome?.score ?? -1;
  const best = Math.max(...players.map(scoreOf));
  return players
    .map((player) => ({ ...player, won: best > 0 && scoreOf(player) === best }))
    .sort((one, other) => scoreOf(other) - scoreOf(one));
}

/** One game's screen in a room. `Local` is what this player has done that the server may not know yet. */
export interface MatchScreen<Local = unknown, View = object> {
  /** Checks what `MatchRules.view` gave, as it comes from a server that the player need not trust. */
  viewSchema: v.GenericSchema<unknown, View>;
  open(live: LiveMatch<View>): Step<Local>;
  keys(local: Local, live: LiveMatch<View>, context: Context): Binding<Local>[];
  view(local: Local, live: LiveMatch<View>, context: Context): Frame;
  help(live: LiveMatch<View>): string[];

  update?(local: Local, event: ScreenEvent, live: LiveMatch<View>, context: Context): Step<Local>;
  tickMs?(local: Local, live: LiveMatch<View>): number;
  /** Takes the server's reason for refusing a move. Without this, the reason is shown as a notice. */
  refused?(local: Local, message: string): Step<Local>;
  /** Sends again whatever may have been lost while the connection was down. */
  resend?(local: Local, live: LiveMatch<View>): Step<Local>;
}

/** A game in progress, as the server last described it. */
export interface LiveMatch<View = object> {
  title: string;
  room: {
    round: number;
    you: number;
    host: number;
    about: string;
    members: readonly { id: number; name: string; away: boolean }[];
    watchers: readonly unknown[];
    evening?: { games: number };
  };
  /** This player has no seat in the game. */
  watching: boolean;
  match: View;
  lanes: readonly Lane[];
  /** Negative during the countdown. It runs on between the server's messages. */
  elapsedMs: number;
}

export const ONLINE_SERVICE = 'online';
/** A connection's replies are a stream, not answers to one request, so they all share an id. */
export const STREAM = 0;

/** Sends one of the game's own moves, or `give-up`. */
export function sendMove<Move extends { type: string }>({ room: { round } }: LiveMatch, move: Move): Effect {
  return ask({ name: ONLINE_SERVICE }, STREAM, { action: 'send', message: { ...move, round } });
}

export function isAway({ room }: LiveMatch, id: number): boolean {
  return room.members.some((member) => member.id === id && member.away);
}

export function ownStatus({ room, lanes }: LiveMatch): PlayerStatus {
  return lanes.find(({ id }) => id === room.you)?.status ?? 'playing';
}

/** A game's columns in a room's results. */
export interface ResultColumns<Details = object> {
  /** Checks an outcome's details before the player's game stores them. */
  detailsSchema: v.GenericSchema<unknown, Details>;
  /** Each title with its width; the last has the rest of the line. */
  columns: readonly (readonly [title: string, width: number])[];
  cells(outcome: Outcome<Details>): (string | number)[];
}
