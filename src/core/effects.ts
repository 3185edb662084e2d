import type { Settings } from './profile.ts';
import type { Outcome } from './result.ts';

/** What a screen asks the shell to do, as plain data. */
export type Effect =
  /** Opens a page such as `scores`, on a game's tab or with options where that applies. */
  | { type: 'open'; page: string; game?: string; options?: object }
  /** Opens one of a game's own pages. */
  | { type: 'visit'; game: string; page: string; options?: object }
  /** Starts a game, in place of the game or summary on screen. With one suspended, resumes it or asks. */
  | { type: 'play'; game: string; options: object; suspended?: 'resume' | 'end' | 'ask' }
  | { type: 'back' }
  /** With a `failure`, the program ends with that message, and status 2 for wrong usage or else 1. */
  | { type: 'quit'; failure?: { message: string; wrongUsage?: boolean } }
  /** Writes the game in play to its player's profile. The new state shows once that is done. */
  | { type: 'save' }
  /** Merges fields into a game's progress. */
  | { type: 'remember'; game: string; progress: object }
  /** Stores a result that was reached elsewhere, as on a server. */
  | { type: 'record'; game: string; id: string; outcome: Outcome }
  | { type: 'configure'; settings: Partial<Settings> }
  | { type: 'switch-player'; name: string }
  | { type: 'rename'; player: string; name: string }
  | { type: 'delete'; player: string }
  /** One line, shown until the next key. */
  | { type: 'notice'; text: string }
  /** Printed on the ordinary screen after the game has closed. */
  | { type: 'farewell'; text: string }
  /** Made by `ask` in service.ts. Closing the screen cancels all that it has asked. */
  | { type: 'ask'; service: string; id: number; request: unknown; isQuick?: boolean }
  | { type: 'cancel'; service: string };
