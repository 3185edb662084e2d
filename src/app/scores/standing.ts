// How players stand: a player's trend and stamps, and who is ahead.
import { groupedBy } from '../../common/lists.ts';
import { mean } from '../../common/numbers.ts';
import type { Library } from '../../core/library.ts';
import type { PlayerResult, Result } from '../../core/result.ts';
import { counting, inSeries, type ScoreSheet, worthOf } from '../../core/score-sheet.ts';
import { artNamed, layered } from '../../ui/art.ts';
import { type Line, type Span, span } from '../../ui/line.ts';

export interface Trend {
  /** The latest scores, one ASCII mark for each, from `_` for the lowest to `'` for the highest. */
  sparkline: string;
  /** The means of the earlier and the later half. Absent until there are two games to compare. */
  change?: { before: number; after: number; direction: Span };
}

export const RECENT_GAMES = 10;
const HEIGHTS = "_.-'";
const STEADY_WITHIN = 0.05;

function changeIn(recent: readonly number[]): Trend['change'] {
  const half = recent.length >> 1;
  if (half === 0) return undefined;
  const [before, after] = [mean(recent.slice(0, half)), mean(recent.slice(-half))];
  if (Math.abs(after - before) <= Math.abs(before) * STEADY_WITHIN)
    return { before, after, direction: span('→ steady', 'dim') };
  return { before, after, direction: after > before ? span('↑ rising', 'good') : span('↓ falling', 'warn') };
}

/** Takes one player's results that count, oldest first, and keeps to the recent ones that are like the last. */
export function trendOf(sheet: ScoreSheet, results: readonly Result[]): Trend {
  const recent = inSeries(sheet, results, results.at(-1))
    .slice(-RECENT_GAMES)
    .map((result) => worthOf(sheet, result));
  const [least, most] = [Math.min(...recent), Math.max(...recent)];
  const height = (score: number): number => (most === least ? 0.5 : (score - least) / (most - least));
  const marks = recent.map((score) => HEIGHTS.charAt(Math.round(height(score) * (HEIGHTS.length - 1))));
  return { sparkline: marks.join(''), change: changeIn(recent) };
}

/** Takes results oldest first. Of equals, the earlier comes first. */
export function bestFirst<Stored extends Result>(sheet: ScoreSheet, results: readonly Stored[]): Stored[] {
  return results.toSorted((one, other) => worthOf(sheet, other) - worthOf(sheet, one));
}

/** Takes everyone's results, oldest first, and keeps those that count. */
export function countingOfAll(sheet: ScoreSheet, results: readonly PlayerResult[]): PlayerResult[] {
  const byPlayer = groupedBy(results, ({ player }) => player).values();
  const counted = new Set([...byPlayer].flatMap((own) => counting(sheet, own)));
  return results.filter((result) => counted.has(result));
}

export interface StampStatus {
  title: string;
  feat: string;
  /** From 0 to 1, when it is earned. */
  share: number;
}

/** Takes one player's results that count. */
export function stampsOf(sheet: ScoreSheet, results: readonly Result[]): StampStatus[] {
  return sheet.stamps.map(({ title, feat, goal, reached }) => ({
    title,
    feat,
    share: Math.min(1, reached(results) / goal),
  }));
}

export const isEarned = (stamp: StampStatus | undefined): boolean => stamp?.share === 1;

/** For a stamp that is begun, and not yet earned. */
export const percentOf = ({ share }: StampStatus): number => Math.max(1, Math.floor(share * 100));

export const STAMP_SIZE = { width: 9, height: 3 };

export function stampPicture(stamp: StampStatus, library: Library): Line[] {
  const parts = [stamp.title.replaceAll(' ', '-'), 'plain'].flatMap((name) => artNamed(library, 'stamps', name));
  const look = isEarned(stamp) ? { bold: true } : { tone: 'dim' as const };
  return layered(
    STAMP_SIZE,
    parts.slice(0, 1).map((part) => ({ ...part, ...look, x: 0, y: 0 })),
  );
}
