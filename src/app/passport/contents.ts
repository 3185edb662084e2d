import type { Result } from '../../core/result.ts';
import { counting, inSeries, readable } from '../../core/score-sheet.ts';
import { resultsOf, type Tab } from '../scores/tabs.ts';
import { type Trend, trendOf } from './trend.ts';

/** What a passport says of one game. */
export interface GameSummary {
  game: string;
  played: number;
  best: string;
  trend: Trend;
  tally: string;
}

export interface StampStatus {
  game: string;
  title: string;
  feat: string;
  earned: boolean;
}

export interface Passport {
  name: string;
  games: GameSummary[];
  /** In the same order in every passport. */
  stamps: StampStatus[];
}

/** All of it derives from stored results. */
export function passportOf(tabs: readonly Tab[], name: string, now: number): Passport {
  const passport: Passport = { name, games: [], stamps: [] };
  const ownResults = (tab: Tab): readonly Result[] => readable(tab.sheet, resultsOf(tab, name));
  const within = tabs.flatMap((tab) => tab.sheet.playedWithin?.(ownResults(tab)) ?? []);
  for (const tab of tabs) {
    const { sheet } = tab;
    const game = tab.entry.tab;
    const all = ownResults(tab);
    const results = counting(sheet, all);
    const best = results.length > 0 && results.reduce((one, other) => (other.score > one.score ? other : one));
    passport.games.push({
      game,
      played: results.length,
      best: best ? sheet.scoreText(best) : '-',
      trend: trendOf(inSeries(sheet, results, results.at(-1)).map(({ score }) => score)),
      tally: sheet.tally(
        [
          ...all,
          ...readable(
            sheet,
            within.filter((result) => result.game === tab.entry.id),
          ),
        ],
        now,
      ),
    });
    passport.stamps.push(
      ...sheet.stamps.map(({ title, feat, earned }) => ({ game, title, feat, earned: earned(results) })),
    );
  }
  return passport;
}
