import * as v from 'valibot';
import type { Line, Pane, Rect } from './frame.ts';
import type { PlayerResult, Result } from './result.ts';

export interface Figure<Details> {
  /** At most 12 columns. */
  title: string;
  /** Nothing where the figure does not apply, as to a game that was given up. */
  value(result: Result<Details>): number | undefined;
  unit?: string;
  lowerIsBetter?: boolean;
  /** It describes the task, not the player, so neither side of a comparison is the better for it. */
  neutral?: boolean;
  /** Gives the figure a sortable column in the table. A sheet's columns take at most 16 cells together. */
  column?: { title: string; width: number; text?(result: Result<Details>): string };
}

export interface Stamp<Details> {
  /** At most 16 columns. Its picture in `assets/art/stamps.txt` has this name, with hyphens for spaces. */
  title: string;
  /** The feat, in at most 50 columns. */
  feat: string;
  /** It is earned once `reached` is this much. */
  goal: number;
  /** Takes one player's results in this game, oldest first. */
  reached(results: readonly Result<Details>[]): number;
}

export interface PlayerHistory<Details> {
  name: string;
  /** Oldest first. */
  results: readonly PlayerResult<Details>[];
}

/** How a game's results appear in Scores and in the passport. */
export interface ScoreSheet<Details = unknown> {
  details: v.GenericSchema<unknown, Details>;
  /** Those of one player's results, oldest first, that count towards bests and averages. Without this, all do. */
  counting?<Stored extends Result<Details>>(results: readonly Stored[]): Stored[];
  /** Where modes score too differently to share a trend: results of one series do. Its details may be unchecked. */
  series?(result: Result): { key: string; title: string };
  /** What bests, the top ten, charts and comparisons go by, if that is not the score. */
  points?(result: Result<Details>): number;
  /** Whether a best or a place is worth announcing for this result. Without this, it is for all. */
  isContest?(result: Result<Details>): boolean;
  /** At most 8 columns: "1,480", "64 wpm". */
  scoreText(result: Result<Details>): string;
  /** Shown beside the score when games or players are compared. */
  figures: readonly Figure<Details>[];
  /** The selected game, in at most 7 lines of about 32 columns. Only the player whose game it was sees this. */
  breakdown(result: Result<Details>, width: number): Line[];
  /** What other players see instead, which must hold no answer. Without this, they see no details. */
  sharedBreakdown?(result: Result<Details>, width: number): Line[];
  /** Stands in place of the chart of scores over time, for one player or for two. */
  history?(players: readonly PlayerHistory<Details>[], rect: Rect, now: number): Pane;
  /** For the passport, in at most 22 columns: "41 riddles solved". */
  tally(results: readonly Result<Details>[], now: number): string;
  /** The games that were played inside these results, which count in their own games' tallies. */
  playedWithin?(results: readonly Result<Details>[]): Result[];
  stamps: readonly Stamp<Details>[];
}

/** The schema that each result is known to fit, as checking them all again is most of the cost of Scores. */
const passed = new WeakMap<object, object>();

/** The results whose details fit the schema. The rest stay stored, and keep their score. */
export function readable<Details, Stored extends Result<unknown>>(
  schema: ScoreSheet<Details>['details'],
  results: readonly Stored[],
): (Stored & Result<Details>)[] {
  return results.filter((result): result is Stored & Result<Details> => {
    if (passed.get(result) === schema) return true;
    return v.is(schema, result.details) && Boolean(passed.set(result, schema));
  });
}

/** One player's results, without those that the sheet takes for practice. */
export function counting<Stored extends Result<unknown>>(
  sheet: ScoreSheet,
  results: readonly Stored[],
): readonly Stored[] {
  return sheet.counting ? sheet.counting(readable(sheet.details, results)) : results;
}

/** The results that share a trend with `like`. */
export function inSeries<Stored extends Result>(
  { series }: Pick<ScoreSheet, 'series'>,
  results: readonly Stored[],
  like: Result | undefined,
): readonly Stored[] {
  const wanted = like && series?.(like).key;
  return wanted === undefined ? results : results.filter((result) => series?.(result).key === wanted);
}

/** What a result is ranked by. */
export function worthOf(sheet: ScoreSheet, result: Result): number {
  const points = sheet.points?.(result);
  return typeof points === 'number' ? points : result.score;
}
