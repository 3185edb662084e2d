// What a player's passport says: bests, trends and stamps.
import { mean } from '../../common/numbers.ts';
import type { Result } from '../../core/result.ts';
import { counting, inSeries, readable } from '../../core/score-sheet.ts';
import { resultsOf, type Tab } from '../scores/tabs.ts';
export interface Trend {
  /** The latest scores, one ASCII mark for each, from `_` for the lowest to `'` for the highest. */
  sparkline: string;
  /** Absent until there are two games to compare. */
  direction?: 'rising' | 'steady' | 'falling';
}

export const RECENT_GAMES = 10;
const HEIGHTS = "_.-'";
const STEADY_WITHIN = 0.05;

function directionOf(recent: readonly number[]): Trend['direction'] {
  const half = recent.length >> 1;
  if (half === 0) return undefined;
  const [before, after] = [mean(recent.slice(0, half)), mean(recent.slice(-half))];
  if (Math.abs(after - before) <= Math.abs(before) * STEADY_WITHIN) return 'steady';
  return after > before ? 'rising' : 'falling';
}

/** Takes scores oldest first, and compares the later half of the recent ones with the earlier half. */
export function trendOf(scores: readonly number[]): Trend {
  const recent = scores.slice(-RECENT_GAMES);
  const [least, most] = [Math.min(...recent), Math.max(...recent)];
  const height = (score: number): number => (most === least ? 0.5 : (score - least) / (most - least));
  const marks = recent.map((score) => HEIGHTS.charAt(Math.round(height(score) * (HEIGHTS.length - 1))));
  return { sparkline: marks.join(''), direction: directionOf(recent) };
}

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
