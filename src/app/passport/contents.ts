// What a player's passport says: bests, trends and stamps.
import type { Result } from '../../core/result.ts';
import { counting, readable } from '../../core/score-sheet.ts';
import { bestFirst, type StampStatus, stampsOf, type Trend, trendOf } from '../scores/standing.ts';
import { resultsOf, type Tab } from '../scores/tabs.ts';

/** What a passport says of one game. */
export interface GameSummary {
  game: string;
  played: number;
  best: string;
  trend: Trend;
  tally: string;
}

export interface Passport {
  name: string;
  games: GameSummary[];
  /** In the same order in every passport. */
  stamps: (StampStatus & { game: string })[];
}

/** All of it derives from stored results. */
export function passportOf(tabs: readonly Tab[], name: string, now: number): Passport {
  const passport: Passport = { name, games: [], stamps: [] };
  const ownResults = (tab: Tab): readonly Result[] => readable(tab.sheet.details, resultsOf(tab, name));
  const within = tabs.flatMap((tab) => tab.sheet.playedWithin?.(ownResults(tab)) ?? []);
  for (const tab of tabs) {
    const { sheet } = tab;
    const game = tab.entry.tab;
    const all = ownResults(tab);
    const results = counting(sheet, all);
    const [best] = bestFirst(sheet, results);
    passport.games.push({
      game,
      played: results.length,
      best: best ? sheet.scoreText(best) : '-',
      trend: trendOf(sheet, results),
      tally: sheet.tally(
        [
          ...all,
          ...readable(
            sheet.details,
            within.filter((result) => result.game === tab.entry.id),
          ),
        ],
        now,
      ),
    });
    passport.stamps.push(...stampsOf(sheet, results).map((stamp) => ({ ...stamp, game })));
  }
  return passport;
}
