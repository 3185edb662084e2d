import type { Scene } from '../../core/screen.ts';
import type { PageInput } from './page-input.ts';

export type PageLoader = () => Promise<(input: PageInput) => Scene | Promise<Scene>>;

/** Loaded late, so that none of them delays the first frame. */
export const SHELL_PAGES: Readonly<Record<string, PageLoader>> = {
  help: async () => (await import('./help.ts')).helpPage,
  options: async () => (await import('./options.ts')).optionsPage,
  files: async () => (await import('./files.ts')).filesPage,
  credits: async () => (await import('./credits.ts')).creditsPage,
  players: async () => (await import('./players.ts')).playersPage,
  scores: async () => (await import('../scores/scores.ts')).scoresPage,
  passport: async () => (await import('../passport/passport.ts')).passportPage,
};
