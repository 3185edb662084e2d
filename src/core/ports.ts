import type { Pane, Size } from './frame.ts';
import type { GameEntry } from './game.ts';
import type { Player, Profile, Settings } from './profile.ts';
import type { Result } from './result.ts';
import type { Context, Effect, InputEvent, Scene, Service } from './screen.ts';

/** A press of the left button or a turn of the wheel, at a cell of the window counted from 0. */
export interface MouseEvent {
  type: 'mouse';
  action: 'click' | 'wheel-up' | 'wheel-down';
  x: number;
  y: number;
}

export type Look = Pick<Settings, 'theme' | 'ascii' | 'mouse'>;

export interface Terminal {
  open(listeners: { input(event: InputEvent | MouseEvent): void; resize(): void }): void;
  size(): Size;
  /** Draws a layout of the given size in the middle of the window. */
  paint(panes: readonly Pane[], layout: Size, look: Look): Promise<void>;
  /** Forgets what is on screen, so that the next paint draws it all. */
  invalidate(): void;
  /** Stops the process as Ctrl-Z does, and resolves once it runs again. */
  suspend(): Promise<void>;
  close(): void;
}

/**
 * No method fails for a fault of the disk: a change is then kept in memory, and `warning` says so.
 * A change shows in this store's reads at once, and its promise resolves when it is on disk or has failed.
 */
export interface Store {
  /** The last player first. It reads their profiles again, for `knownProfile`. */
  players(): Promise<Player[]>;
  /** Finds a player by name, in any case, or creates one. */
  findOrCreatePlayer(name: string): Promise<Player>;
  /** Finds or creates a player, and makes that player the last player. */
  selectPlayer(name: string, justListed?: readonly Player[]): Promise<Player>;
  /** These two return why they could not, if they could not. */
  rename(id: string, name: string): Promise<string | undefined>;
  delete(id: string): Promise<string | undefined>;
  profile(id: string): Promise<Profile>;
  /** The profile as it was last read or changed, without a look at the disk. */
  knownProfile(id: string): Profile;
  /** `change` is called more than once, and last with the profile as it then is on disk. */
  changeProfile(id: string, change: (profile: Profile) => Profile): Promise<void>;
  results(id: string): Promise<readonly Result[]>;
  /** Inserts by id, and returns those that were new. They reach the disk before any later change to the profile. */
  addResults(id: string, results: readonly Result[]): Promise<Result[]>;
  /**
   * Only a store with a limit has this. It gets the profile as it would be with a new game in it, and returns why that
   * game may not begin. Whatever has begun is always stored.
   */
  whyNoSpace?(profile: Profile): string | undefined;
  /** Sets a copy of the profile aside, before something unreadable in it is dropped. */
  keepCopy(id: string): Promise<void>;
  /** Waits for the writes under way, and tries again those that failed. */
  flush(): Promise<void>;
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
  entries(): Promise<TopEntry[]>;
  /** Starts the write, which `flush` waits for. */
  submit(candidates: readonly TopEntry[]): void;
  flush(): Promise<void>;
}

export type VoiceLang = 'en' | 'tr';

export interface SpeakRequest {
  text: string;
  lang: VoiceLang;
  /** The player's own speaking command, or '' for the built-in one. */
  command: string;
}

export interface SpeakReply {
  problem?: string;
}

export interface ListenRequest {
  lang: VoiceLang;
  /** The answers that would be accepted, as displayed, most familiar first. May be tens of thousands. */
  legal: readonly string[];
  /** Other words of the list, most familiar first, so that a wrong word is heard as itself. May be empty. */
  decoys: readonly string[];
  /** The player's own recognising command, or '' for the built-in one. */
  command: string;
}

export interface ListenReply {
  /** Best first, at most five, as displayed. A guess need not be a legal answer. */
  guesses: string[];
  problem?: string;
  /** True when trying again cannot help. */
  unavailable?: boolean;
}

export interface VoiceSettings {
  lang: VoiceLang;
  speakCommand: string;
  recogniseCommand: string;
}

export interface VoiceCheck {
  part: 'speaking' | 'recording' | 'recognising';
  ok: boolean;
  /** What is used, or what to install on this platform. */
  detail: string;
}

/** What a page, such as Scores or Help, is given as it opens. */
export interface PageInput {
  request: Extract<Effect, { type: 'open' }>;
  /** The screen that opens the page. */
  from: Pick<Scene, 'screen' | 'state'>;
  games: readonly GameEntry[];
  /** For reading what the page shows, once, as it opens. */
  store: Pick<Store, 'results'>;
  context: Context;
}

export type PageLoader = () => Promise<(input: PageInput) => Scene | Promise<Scene>>;

export type JobFailure =
  /** It was stopped for the time or the memory that it took. */
  { kind: 'slow' } | { kind: 'failed'; reason: string };

/** Slow or untrusted work, and its limits. It runs in a worker process, where `src/worker.ts` finds its code by name. */
export interface Job<Request, Reply> extends Service<Request, Reply | JobFailure> {
  /** Counted from when a worker, with the code loaded, is given the request. */
  limitMs(request: Request): number;
  /** For a worker's whole process. A quarter of this is for JavaScript's heap. */
  memoryMb: number;
  /** The most workers that do this job at once. */
  workers: number;
  /** How long a worker with nothing to do is kept. */
  idleMs: number;
  /** A request overtakes its owner's earlier ones, which may then get no reply. */
  keepsLatest?: boolean;
  /** Its workers give way to everything else on the machine. */
  isBackground?: boolean;
}
