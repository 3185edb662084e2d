import type { Frame, Size } from '../ui/pane.ts';
import type { Effect } from './effects.ts';
import type { Binding, KeyEvent } from './keys.ts';
import type { Library } from './library.ts';
import type { Permission } from './permissions.ts';
import type { Player, Profile, Settings } from './profile.ts';

export type InputEvent = KeyEvent | { type: 'paste'; text: string };

export type ScreenEvent =
  | InputEvent
  /** Time passed. While `tickMs` asks for them, one also comes before every other event. */
  | { type: 'tick'; ms: number }
  | { type: 'reply'; service: string; id: number; reply: unknown };

/** What the shell knows at this moment. */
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

export interface Screen<State> {
  view(state: State, context: Context): Frame;
  /** The shell adds F1, and Esc for going back unless it is bound here. */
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

/** A screen with its first state and effects, ready for the shell to show. */
export interface Scene extends Step<unknown> {
  screen: Screen<unknown>;
}

export function scene<State>(screen: Screen<State>, state: State, ...effects: Effect[]): Scene {
  return { screen: screen as Screen<unknown>, state, effects };
}

export function step<State>(state: State, ...effects: Effect[]): Step<State> {
  return { state, effects };
}
