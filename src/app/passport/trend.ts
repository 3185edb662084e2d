import { mean } from '../../common/numbers.ts';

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
