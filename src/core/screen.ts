import type { Frame, Size } from './frame.ts';
import type { Library } from './library.ts';
import type { Player, Profile, Settings } from './profile.ts';
import type { Outcome } from './result.ts';
import type { ItemName } from './study.ts';

/** What a player may do besides playing. A local player may do all of it, and an SSH guest none. */
export const PERMISSIONS = ['read-files', 'run-programs', 'use-network', 'suspend', 'manage-players'] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** What a screen asks the app to do, as plain data. */
export type Effect =
  /** Opens a page such as `scores`, on a game's tab or with options where that applies. */
  | { type: 'open'; page: string; game?: string; options?: object }
  /** Opens one of a game's own pages. */
  | { type: 'visit'; game: string; page: string; options?: object }
  /** Starts a game, in place of the game or summary on screen. With one suspended, resumes it or asks. */
  | { type: 'play'; game: string; options: object; suspended?: 'resume' | 'end' | 'ask' }
  /** Starts a game that is never suspended, and leaves a suspended one alone. Its summary offers `next`. */
  | { type: 'play-aside'; game: string; options: object; next: readonly MenuItem[] }
  | { type: 'back' }
  /** With a `failure`, the program ends with that message, and status 2 for wrong usage or else 1. */
  | { type: 'quit'; failure?: { message: string; wrongUsage?: boolean } }
  /** Writes the game in play to its player's profile. The new state shows once that is done. */
  | { type: 'save' }
  /** Merges fields into a game's progress. */
  | { type: 'remember'; game: string; progress: object }
  /** Counts an answer to an item of a course, right or wrong. It goes before the `save` or `record` of its move. */
  | { type: 'attempt'; on: ItemName; text: string }
  /** Counts a hint that has just been taken. */
  | { type: 'hint'; on: ItemName }
  /** Stops counting these as due for review. */
  | { type: 'missing'; items: readonly ItemName[] }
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
  /** Made by `ask`. Closing the screen cancels all that it has asked. */
  | { type: 'ask'; service: string; id: number; request: unknown; isQuick?: boolean }
  | { type: 'cancel'; service: string };

export interface KeyEvent {
  type: 'key';
  /** Such as `enter`, `f2`, `ctrl-w`, `alt-backspace`; for a printable key, its character in lower case. */
  name: string;
  /** What a printable key types. */
  text?: string;
  /** It came among more characters at once than anyone types: a paste, in a terminal that does not mark them. */
  burst?: boolean;
}

export type InputEvent = KeyEvent | { type: 'paste'; text: string };

export type ScreenEvent =
  | InputEvent
  /** Time passed. While `tickMs` asks for them, one also comes before every other event. */
  | { type: 'tick'; ms: number }
  | { type: 'reply'; service: string; id: number; reply: unknown };

/** What the app knows at this moment. */
export interface Context {
  /** From 80x24 to 120x40. */
  size: Size;
  player: Player;
  profile: Profile;
  /** The profile's settings, under the command line's flags. */
  settings: Settings;
  players: readonly Player[];
  /** The wall clock, for dates alone. Durations come from ticks. */
  now: number;
  library: Library;
  /** For hiding what is not on offer. The edges do the refusing. */
  may: readonly Permission[];
}

export interface Step<State> {
  state: State;
  effects?: readonly Effect[];
}

/** Dispatch, the footer, the help screen and the manual's key tables all come from these. */
export interface Binding<State> {
  keys: readonly string[];
  label: string;
  /** Listed in Help, but not in the footer. */
  quiet?: boolean;
  /** Left out when this game runs inside another, as the key would start different content. */
  solo?: boolean;
  /** The mouse wheel presses these arrows too. */
  wheel?: boolean;
  run(key: string): Step<State>;
}

export interface MenuItem {
  /** With the hotkey in brackets: `Opt[i]ons`. */
  label: string;
  /** Stands after the label. */
  note?: string;
  /** Describes the item while it is selected. */
  about?: string;
  effects: readonly Effect[];
}

export interface Screen<State> {
  view(state: State, context: Context): Frame;
  /** The app adds F1, and Esc for going back unless it is bound here. */
  keys(state: State, context: Context): Binding<State>[];
  /** Takes every event that no binding took. */
  update?(state: State, event: ScreenEvent, context: Context): Step<State>;
  /** The rules of this place, as paragraphs. */
  help(state: State, context: Context): string[];
  /** How soon the next tick is wanted; with none, no time passes here. */
  tickMs?(state: State, context: Context): number | undefined;
  /** Time runs on under Help or in a shrunken window, as it does when a server keeps the clock. */
  neverPauses?: boolean;
}

/** A screen with its first state and effects, ready for the app to show. */
export interface Scene extends Step<unknown> {
  screen: Screen<unknown>;
}

export function scene<State>(screen: Screen<State>, state: State, ...effects: Effect[]): Scene {
  return { screen: screen as Screen<unknown>, state, effects };
}

export function step<State>(state: State, ...effects: Effect[]): Step<State> {
  return { state, effects };
}

/** The same step, with more effects after its own. */
export function withEffects<State>({ state, effects = [] }: Step<State>, ...more: Effect[]): Step<State> {
  return step(state, ...effects, ...more);
}

/** Two steps as one, with the effects of both. */
export function andThen<First, State>(first: Step<First>, next: (state: First) => Step<State>): Step<State> {
  const { state, effects = [] } = next(first.state);
  return step(state, ...(first.effects ?? []), ...effects);
}

/** Names slow work that an edge folder does for a screen, and types its two directions. */
export interface Service<Request, Reply> {
  name: string;
  /** Its reply usually comes within milliseconds, so the next paint may wait a moment to show that too. */
  isQuick?: boolean;
  types?: { request: Request; reply: Reply };
}

/** The edge's side. It may reply any number of times until the signal aborts. */
export type ServiceHandler<Request, Reply> = (
  request: Request,
  reply: (value: Reply) => void,
  signal: AbortSignal,
) => void | Promise<void>;

export function ask<Request>(service: Service<Request, unknown>, id: number, request: Request): Effect {
  return { type: 'ask', service: service.name, id, request, ...(service.isQuick && { isQuick: true }) };
}

/** The reply in this event, if it answers that very request; a late one is dropped. */
export function replyTo<Reply>(service: Service<unknown, Reply>, id: number, event: ScreenEvent): Reply | undefined {
  const answers = event.type === 'reply' && event.service === service.name && event.id === id;
  return answers ? (event.reply as Reply) : undefined;
}

/** Asks once and waits for the reply, for a command that has no screen. */
export type ServiceCall = <Request, Reply>(service: Service<Request, Reply>, request: Request) => Promise<Reply>;
