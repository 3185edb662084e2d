import type { FlagValues } from './game.ts';
import type { Context } from './screen.ts';

/** What the station knows of a player in one game. It loads at every start, so it must stay small. */
export interface StationNotes {
  /** Where the player stands, in at most 20 columns. Nothing if they have not played. */
  standing?(context: Context): string | undefined;
  /** What follows a game that was started with these flags. Without this, another game with the same flags. */
  next?(last: FlagValues, context: Context): { label: string; options: FlagValues } | undefined;
}
