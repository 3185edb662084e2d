import type { Effect } from '../../core/effects.ts';
import type { GameEntry } from '../../core/game.ts';
import type { Store } from '../../core/ports.ts';
import type { Context, Scene } from '../../core/screen.ts';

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

/** Loaded late, so that none of them delays the first frame. */
export const SHELL_PAGES: Readonly<Record<string, PageLoader>> = {
  help: async () => (await import('./help.ts')).helpPage,
  options: async () => (await import('./options.ts')).optionsPage,
  credits: async () => (await import('./credits.ts')).creditsPage,
  players: async () => (await import('./players.ts')).playersPage,
  scores: async () => (await import('../scores/scores.ts')).scoresPage,
  passport: async () => (await import('../passport/passport.ts')).passportPage,
};
