import type { Context, Scene, Screen } from '../core/screen.ts';
import type { Play } from './play.ts';

export type View = Pick<Scene, 'screen' | 'state'>;

/** An open screen. */
export interface Layer {
  screen: Screen<unknown>;
  state: unknown;
  /** Shown in its place until its latest move is on disk. */
  held?: View;
  /** Set while it is a game in progress. */
  play?: Play;
  /** A game, its summary or the question before it: the next game takes its place. */
  replacedByNextGame: boolean;
  /** The steady time of its last tick; absent while it is paused. */
  tickedUntil?: number;
  /** What it has asked of each service. */
  requests: Map<string, AbortController>;
}

export function layerOf(
  { screen, state }: Scene,
  role: Partial<Pick<Layer, 'play' | 'replacedByNextGame'>> = {},
): Layer {
  return { screen, state, replacedByNextGame: false, requests: new Map(), ...role };
}

/** How soon a layer wants a tick, or nothing while it is paused. */
export function wantedTick(layer: Layer, isVisible: boolean, context: Context): number | undefined {
  return isVisible || layer.screen.neverPauses ? layer.screen.tickMs?.(layer.state, context) : undefined;
}
