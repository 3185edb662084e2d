import * as v from 'valibot';
import { condensed } from '../../common/numbers.ts';
import { capitalised, truncate } from '../../common/text.ts';
import type { Player } from '../../core/profile.ts';
import type { PlayerResult } from '../../core/result.ts';
import { inSeries, type PlayerHistory, readable, type ScoreSheet } from '../../core/score-sheet.ts';
import { bold, centred, type Line, span } from '../../ui/line.ts';
import { box, inner, type Pane, type Rect } from '../../ui/pane.ts';

/** One or two players' scores, game by game. Where modes do not share a trend, `like` says which is drawn. */
export function historyPane(
  sheet: ScoreSheet,
  histories: readonly PlayerHistory<object>[],
  rect: Rect,
  now: number,
  like = histories[0]?.results.at(-1),
): Pane {
  const players = histories
    .map(({ name, results }) => ({ name, results: inSeries(sheet, results, like) }))
    .filter(({ results }) => results.length > 0);
  if (sheet.history) {
    return sheet.history(
      players.map(({ name, results }) => ({ name, results: readable(sheet, results) })),
      rect,
      now,
    );
  }
  const longest = Math.max(...players.map(({ results }) => results.length));
  const points = Math.min(longest, inner(rect).width * 2 - 12);
  const series = players.map(({ results }) =>
    condensed(
      results.map(({ score }) => score),
      Math.ceil((results.length * points) / longest),
    ),
  );
  const labels = Array.from(
    { length: points },
    (_, index) => `${Math.round((index * (longest - 1)) / Math.max(1, points - 1)) + 1}`,
  );
  const [first = '', second] = players.map(({ name }) => truncate(name, 24));
  const heading = sheet.series && like ? capitalised(like.mode) : 'Over time';
  const label: Line =
    second === undefined
      ? `${heading}: ${first}`
      : [`${heading}:  `, bold(`⠒⠒ ${first}`, 'accent'), '  ', bold(`++ ${second}`, 'key')];
  if (longest < 2)
    return box(rect, label, ['', centred([span('Play again to see a trend.', 'dim')], inner(rect).width)]);
  return { kind: 'chart', rect, label, series, labels };
}

/** An answer shows only to the player who wrote it, so `viewer` decides which breakdown is drawn. */
export function breakdownPane(
  sheet: ScoreSheet,
  result: PlayerResult,
  viewer: Player,
  rect: Rect,
  label: string,
): Pane {
  const { width, height } = inner(rect);
  const breakdown = result.player === viewer.name ? sheet.breakdown : sheet.sharedBreakdown;
  const lines =
    breakdown && v.is(sheet.details, result.details)
      ? breakdown(result, width)
      : [[span('No details can be shown.', 'dim')]];
  return box(rect, label, lines.slice(0, height));
}
