import type { Random } from '../common/random.ts';
import type { Game } from './game.ts';
import type { Outcome } from './result.ts';
import type { Context, Step } from './screen.ts';

/** The most that one stop of the Daily Express is worth. */
export const STOP_POINTS = 250;
/** What a mistake or a hint costs, at every stop. */
export const STOP_PENALTY = 50;
export const GENTLE_SHARE = 0.6;

/** All that may decide what a stop deals, so that everyone gets the same on one date. */
export interface DailySeed {
  /** Such as 2026-03-02. New content starts from a date, so that earlier dates deal what they did. */
  date: string;
  /** Monday is 0. */
  weekday: number;
  random: Random;
  /** A fixed shuffle that moves on by one place a day, so that no item is first twice until all have been. */
  rotate<Item>(items: readonly Item[]): Item[];
}

export interface StopScore {
  /** Rounded afterwards, and kept between 0 and `STOP_POINTS`. */
  points: number;
  /** One or two sentences on how it went. */
  remark: string;
}

/** A short game that is played as one stop of the Daily Express. */
export interface DailyStop<Details = object> {
  /** Plays, suspends and ends the stop. If it cannot be suspended, leaving forfeits the stop. */
  game: Pick<Game, 'play' | 'outcomes' | 'suspension'>;
  /** Its name on the route map, in at most 12 columns. */
  station: string;
  /** For a list of the stops: "a short race". */
  summary: string;
  /** A sentence to add to the rules of the Daily Express. */
  rule?: string;
  /** When leaving forfeits the stop, if "in mid-game" does not fit. */
  forfeitsWhen?: string;
  task(seed: DailySeed): string;
  /** How the points are earned. */
  scoring: string;
  /** The context holds a blank profile. */
  start(seed: DailySeed, context: Context): Step<unknown>;
  /** An easier task for a beginner, worth `GENTLE_SHARE` of the points, on the dates that have one. */
  gentler?: { isOffered(seed: DailySeed): boolean; start(seed: DailySeed, context: Context): Step<unknown> };
  /** What to tell someone who skips the stop after seeing its task. */
  afterSkip?(state: unknown): string;
  /** Takes the game's first outcome and its last state. */
  score(outcome: Outcome<Details>, state: unknown): StopScore;
  /** The fewest points that a success earns, where a failure can earn some too. */
  passMark?: number;
}

/** What is known of a stop without loading its game. */
export interface DailyStopEntry {
  /** Its name on the ticket and in Scores, in at most 7 columns. */
  title: string;
  /** Stops are played from the lowest to the highest. A new one must come last, for the sake of older saves. */
  position: number;
  load(): Promise<DailyStop>;
}

/** Hides the type of a game's details from the Daily Express, which only ever hands them back to it. */
export function defineDailyStop<Details>(stop: DailyStop<Details>): DailyStop {
  return stop as unknown as DailyStop;
}
