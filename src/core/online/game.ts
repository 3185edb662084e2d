import type * as v from 'valibot';
import type { Random } from '../../common/random.ts';
import type { FlagValues } from '../flags.ts';
import type { Library } from '../library.ts';
import type { Outcome } from '../result.ts';
import type { MatchRules } from './match.ts';
import type { MatchScreen } from './screen.ts';

export interface Dealing {
  /** Counts the room's games on this content, from 1. A change of other options does not start it anew. */
  number: number;
  /** What the earlier deals asked to be remembered, so that a rematch deals something new. */
  dealt: readonly string[];
  random: Random;
  library: Library;
}

/** A setup holds the game's room options by flag name, and the fields of `ownContent`. */
export interface SetupRules<Setup = object, Deal = unknown> {
  /** The fields that carry a host's own files, which the server cannot read. */
  ownContent: v.ObjectEntries;
  /** Reads the files that the flags name. Throws an InputError. */
  fromFlags(flags: FlagValues, library: Library): object;
  describe(setup: Setup): string;
  /** An option that says where the games begin. Like other own content, another value starts the count of games anew. */
  startingPoint?(setup: Setup): string | number | undefined;
  /** JSON data for `MatchRules.start`, made off the server's thread. Throws an InputError for a setup that cannot be played. */
  deal(setup: Setup, dealing: Dealing): { deal: Deal; dealt?: readonly string[] };
}

/** A game's columns in a room's results. */
export interface ResultColumns<Details = object> {
  /** Each title with its width; the last has the rest of the line. */
  columns: readonly (readonly [title: string, width: number])[];
  cells(outcome: Outcome<Details>): (string | number)[];
}

/** All that a game brings to rooms, for the server and the client alike. */
export interface OnlineGame<
  Setup = object,
  Deal = unknown,
  State = unknown,
  Move = { type: string },
  View = object,
  Details = object,
  Job = unknown,
  Local = unknown,
> {
  setup: SetupRules<Setup, Deal>;
  /** The fields of each move, by its `type`. */
  moves: Readonly<Record<string, v.ObjectEntries>>;
  match: MatchRules<Deal, State, Move, View, Details, Job>;
  viewSchema: v.GenericSchema<unknown, View>;
  detailsSchema: v.GenericSchema<unknown, Details>;
  screen: MatchScreen<Local, View>;
  results: ResultColumns<Details>;
}

/** Hides a game's own types from rooms, which only ever hand its values back to it. */
export function defineOnlineGame<Setup, Deal, State, Move, View, Details, Job, Local>(
  game: OnlineGame<Setup, Deal, State, Move, View, Details, Job, Local>,
): OnlineGame {
  return game as unknown as OnlineGame;
}
