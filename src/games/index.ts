import type { GameEntry } from '../core/game.ts';
import { chainEntry } from './chain/entry.ts';
import { dailyEntry } from './daily/entry.ts';
import { raceEntry } from './race/entry.ts';
import { regexEntry } from './regex/entry.ts';
import { riddlesEntry } from './riddles/entry.ts';

const SINGLE_GAMES: readonly GameEntry[] = [riddlesEntry, regexEntry, raceEntry, chainEntry];

/** The menu, the commands, Help and the tabs of Scores all derive from this list. */
export const GAMES: readonly GameEntry[] = [...SINGLE_GAMES, dailyEntry(SINGLE_GAMES)];
