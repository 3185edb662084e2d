import type { Pane, Size } from './pane.ts';
import type { Player, Profile, Settings } from './profile.ts';
import type { Result } from './result.ts';
import type { InputEvent } from './screen.ts';

export type Look = Pick<Settings, 'theme' | 'ascii'>;

export interface Terminal {
  open(listeners: { input(event: InputEvent): void; resize(): void }): void;
  size(): Size;
  /** Draws a layout of the given size in the middle of the window. */
  paint(panes: readonly Pane[], layout: Size, look: Look): Promise<void>;
  /** Forgets what is on screen, so that the next paint draws it all. */
  invalidate(): void;
  /** Stops the process as Ctrl-Z does, and resolves once it runs again. */
  suspend(): Promise<void>;
  close(): void;
}

/** No method throws for a fault of the disk: a change is then kept in memory, and `warning` says so. */
export interface Store {
  /** The last player first. */
  players(): Player[];
  /** Finds a player by name, in any case, or creates one. */
  findOrCreatePlayer(name: string): Player;
  /** Finds or creates a player, and makes that player the last player. */
  selectPlayer(name: string): Player;
  /** These two return why they could not, if they could not. */
  rename(id: string, name: string): string | undefined;
  delete(id: string): string | undefined;
  profile(id: string): Profile;
  /** `change` gets the profile as it now is on disk, and may be called more than once. */
  changeProfile(id: string, change: (profile: Profile) => Profile): Profile;
  results(id: string): readonly Result[];
  /** Inserts by id, and returns those that were new. */
  addResults(id: string, results: readonly Result[]): Result[];
  /** Sets a copy of the profile aside, before something unreadable in it is dropped. */
  keepCopy(id: string): void;
  /** Tries again to write whatever is held in memory. */
  flush(): void;
  /** What was recovered since the last call. */
  takeNotices(): string[];
  warning(): string | undefined;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds on a clock that no one can set. */
  steady(): number;
  /** Returns a function that cancels. */
  after(ms: number, action: () => void): () => void;
}

export interface TopEntry {
  player: string;
  game: string;
  score: number;
}

/** A server's ten best results in each game. */
export interface TopTen {
  /** Best first. */
  entries(): TopEntry[];
  /** Entries may wait up to a second to be written. */
  submit(candidates: readonly TopEntry[]): void;
  flush(): void;
}
