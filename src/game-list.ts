import type { GameEntry } from './core/game.ts';
import { chainEntry } from './games/chain/entry.ts';
import { raceEntry } from './games/race/entry.ts';
import { regexEntry } from './games/regex/entry.ts';
import { riddlesEntry } from './games/riddles/entry.ts';
import { shellEntry } from './games/shell/entry.ts';
import { dailyEntry } from './journeys/daily/entry.ts';
import { tourEntry } from './journeys/tour/entry.ts';

const SINGLE_GAMES: readonly GameEntry[] = [riddlesEntry, regexEntry, raceEntry, chainEntry, shellEntry];

/** The menu, the commands, Help and the tabs of Scores all derive from this list. */
export const GAMES: readonly GameEntry[] = [...SINGLE_GAMES, tourEntry(SINGLE_GAMES), dailyEntry(SINGLE_GAMES)];
