import type { Random } from '../../common/random.ts';
import type { Library } from '../library.ts';
import type { Outcome } from '../result.ts';
import type { ComputerLevel } from './limits.ts';

interface Named {
  id: number;
  name: string;
}

export interface Entrant extends Named {
  computer?: ComputerLevel;
}

export type Status = 'playing' | 'finished' | 'out';

/** How far one player has come, such as characters typed or samples right. */
export interface Lane extends Named {
  status: Status;
  done: number;
  total: number;
  wpm?: number;
}

export interface Standing<Details = object> extends Named {
  won: boolean;
  /** Absent where there is nothing to record. */
  outcome?: Outcome<Details>;
  /** Why there is no score, or the player's last try. */
  note?: string;
}

export interface Results<Details = object> {
  /** Best first. */
  standings: Standing<Details>[];
  remark: string;
}

export interface MoveRefusal {
  reason: 'not-now' | 'bad-move';
  message: string;
}

/** The people who still hold a seat, with the `ms` at which each dropped, if they have. */
export type Presence = ReadonlyMap<number, number | undefined>;

export interface MatchStep<State, Job = unknown> {
  state: State;
  refusal?: MoveRefusal;
  /** Slow work for a service, off the server's thread. Its reply goes to `answer`, with `job`. */
  ask?: { service: string; request: unknown; job: Job };
  /** The player who moved needs a new view, though nobody else does. */
  refresh?: boolean;
}

export interface MatchStart {
  entrants: readonly Entrant[];
  random: Random;
  library: Library;
}

/** One game as a room plays it. `ms` counts from the end of the countdown, on the server's clock. */
export interface MatchRules<
  Deal = unknown,
  State = unknown,
  Move = { type: string },
  View = object,
  Details = object,
  Job = unknown,
> {
  countdownMs: number;
  /** Runs on the server's thread, so anything slow belongs in the deal. */
  start(deal: Deal, start: MatchStart): State;
  move(state: State, id: number, move: Move, ms: number): MatchStep<State, Job>;
  /** `reply` is absent if the service gave none. */
  answer?(state: State, id: number, job: Job, reply: unknown): MatchStep<State, Job>;
  /** Called at every tick for each computer that is playing. Returns the very same state when it does nothing. */
  playComputer(state: State, id: number, level: ComputerLevel, ms: number): MatchStep<State, Job>;
  /** Whether this player can still make a move in this game. */
  isPlaying(state: State, id: number): boolean;
  /** `hasLeft` tells losing the seat from giving up in it. */
  giveUp(state: State, id: number, ms: number, hasLeft: boolean): State;
  /** Lets time pass. Returns the very same state when nothing came of it. */
  advance?(state: State, ms: number, presence: Presence): State;
  /** The results, once nobody is worth waiting for. */
  results(state: State, ms: number, presence: Presence): Results<Details> | undefined;
  /** One player's result, if it is final before the others'. */
  earlyOutcome?(state: State, id: number): Outcome<Details> | undefined;
  /** Whether a result is fit to compare with others. Without this, all are. */
  entersTopTen?(state: State, id: number): boolean;
  lanes(state: State, ms: number): Lane[];
  /** All that this player may know, or with no id, that a watcher may. */
  view(state: State, id: number | undefined): View;
  /** Changes whenever that view does; lanes alone travel more cheaply. */
  milestone?(state: State, id: number | undefined): unknown;
}

export function changed<Item extends Entrant>(items: readonly Item[], id: number, changes: Partial<Item>): Item[] {
  return items.map((item) => (item.id === id ? { ...item, ...changes } : item));
}

/** Best first, with every holder of the best score above zero a winner. */
export function rankedByScore<Details>(standings: readonly Omit<Standing<Details>, 'won'>[]): Standing<Details>[] {
  const scoreOf = ({ outcome }: Omit<Standing<Details>, 'won'>): number => outcome?.score ?? -1;
  const best = Math.max(...standings.map(scoreOf));
  return standings
    .map((standing) => ({ ...standing, won: best > 0 && scoreOf(standing) === best }))
    .sort((one, other) => scoreOf(other) - scoreOf(one));
}
