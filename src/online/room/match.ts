import type { Library } from '../../core/library.ts';
import type { Random } from '../../core/random.ts';
import type { MatchRequest } from '../../games/regex/matching.ts';
import type { Finding } from '../../games/regex/types/judging.ts';
import type { Move } from '../protocol/client-messages.ts';
import type { Lane, MatchOutcome, MatchView, Refusal, Results, Standing } from '../protocol/server-messages.ts';
import type { Setup } from '../protocol/setup.ts';

export interface Entrant {
  id: number;
  name: string;
}

export interface Dealing {
  entrants: readonly Entrant[];
  /** From 1. */
  round: number;
  /** What this room's earlier games asked to be remembered, so that a rematch deals something new. */
  dealt: readonly string[];
  random: Random;
  library: Library;
}

/** A pattern to run away from the room's logic, and when it was handed in. */
export interface Trial extends MatchRequest {
  ms: number;
  final: boolean;
}

/** A move, or the server's own word on a `Trial`: `found` is absent if the pattern could not be run. */
export type MatchInput = Move | { type: 'judged'; round: number; trial: Trial; found?: Finding[] };

/** The members who still hold a seat, with the `ms` at which each dropped, if they have. */
export type Presence = ReadonlyMap<number, number | undefined>;

export interface MatchStep<State> {
  state: State;
  refusal?: Refusal;
  trial?: Trial;
  /** The player who moved needs a new view, though nobody else does. */
  refresh?: boolean;
}

/** One game as a room plays it. `ms` counts from the end of the countdown, on the server's clock. */
export interface MatchRules<State = unknown, Options extends Setup = Setup> {
  countdownMs: number;
  describe(setup: Options): string;
  isBuiltIn(setup: Options): boolean;
  /** Throws an InputError for a setup that cannot be played. */
  deal(setup: Options, dealing: Dealing): { state: State; dealt?: readonly string[] };
  move(state: State, id: number, input: MatchInput, ms: number): MatchStep<State>;
  leave(state: State, id: number): State;
  /** Lets time pass. Returns the very same state when nothing came of it. */
  advance?(state: State, ms: number, presence: Presence): State;
  /** The results, once nobody is worth waiting for. */
  results(state: State, ms: number, presence: Presence): Results | undefined;
  /** One player's result, if it is final before the others'. */
  earlyOutcome?(state: State, id: number): MatchOutcome | undefined;
  lanes(state: State, ms: number): Lane[];
  view(state: State, id: number): MatchView;
  /** Changes whenever everyone needs a whole new view; lanes alone travel more cheaply. */
  milestone?(state: State): unknown;
}

export const NOT_THIS_GAME: Refusal = { reason: 'bad-move', message: 'That move is not part of this game.' };

export function changed<Item extends Entrant>(items: readonly Item[], id: number, changes: Partial<Item>): Item[] {
  return items.map((item) => (item.id === id ? { ...item, ...changes } : item));
}

/** Best first, with every holder of the best score above zero a winner. */
export function rankedByScore(standings: readonly Omit<Standing, 'won'>[]): Standing[] {
  const scoreOf = ({ outcome }: Omit<Standing, 'won'>): number => outcome?.score ?? -1;
  const best = Math.max(...standings.map(scoreOf));
  return standings
    .map((standing) => ({ ...standing, won: best > 0 && scoreOf(standing) === best }))
    .sort((one, other) => scoreOf(other) - scoreOf(one));
}
