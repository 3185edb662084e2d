import type { GameEntry } from '../core/game.ts';
import { riddlesEntry } from './riddles/entry.ts';

/** The menu, the commands, Help and the tabs of Scores all derive from this list. */
export const GAMES: readonly GameEntry[] = [riddlesEntry];
