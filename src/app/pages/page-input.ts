import type { GameEntry } from '../../core/game.ts';
import type { Store } from '../../core/ports.ts';
import type { Context, Effect, Scene } from '../../core/screen.ts';

export interface PageInput {
  request: Extract<Effect, { type: 'open' }>;
  /** The screen that opens the page. */
  from: Pick<Scene, 'screen' | 'state'>;
  games: readonly GameEntry[];
  /** For reading what the page shows, once, as it opens. */
  store: Pick<Store, 'results'>;
  context: Context;
}
