import type { Context, Scene, Screen } from '../core/screen.ts';
import type { Play } from './referee.ts';

/** An open screen. */
export interface Layer {
  screen: Screen<unknown>;
  state: unknown;
  /** Set while it is a game in progress. */
  play?: Play;
  /** A game, its summary or the question before it: the next game takes its place. */
  yieldsToGame: boolean;
  /** The steady time up to which it has been told of time passing; absent while its clock stands still. */
  toldUntil?: number;
  /** What it has asked of each service. */
  requests: Map<string, AbortController>;
}

export function layerOf({ screen, state }: Scene, role: Partial<Pick<Layer, 'play' | 'yieldsToGame'>> = {}): Layer {
  return { screen, state, yieldsToGame: false, requests: new Map(), ...role };
}

/** How soon a layer wants a tick, or nothing while its clock stands still. */
export function wantedTick(layer: Layer, inSight: boolean, context: Context): number | undefined {
  return inSight || layer.screen.neverPauses ? layer.screen.tickMs?.(layer.state, context) : undefined;
}
