// The parts that Scores is drawn from: the glance, the table, the chart, one result in detail, and the line of tabs.
import * as v from 'valibot';
import { whenText } from '../../common/dates.ts';
import { condensed, roundTo, sum, withCommas } from '../../common/numbers.ts';
import { capitalised, ordinal, truncate } from '../../common/text.ts';
import type { Player } from '../../core/profile.ts';
import type { PlayerResult } from '../../core/result.ts';
import {
  type Figure,
  inSeries,
  type PlayerHistory,
  readable,
  type ScoreSheet,
  worthOf,
} from '../../core/score-sheet.ts';
import {
  arrowsBetween,
  bold,
  centred,
  LEFT_RIGHT,
  type Line,
  lineWidth,
  type Span,
  span,
  spread,
} from '../../ui/line.ts';
import { box, inner, type Pane, type Rect, type TablePane, unboxed } from '../../ui/pane.ts';
import { bestFirst, countingOfAll, trendOf } from './standing.ts';
import { scoreTitle } from './tabs.ts';

export function figureText({ unit = '' }: Pick<Figure<unknown>, 'unit'>, value: number | undefined): string {
  return value === undefined ? '-' : `${roundTo(value, 1)}${unit}`;
}

function scoreText(sheet: ScoreSheet, result: PlayerResult): string {
  return v.is(sheet.details, result.details) ? sheet.scoreText(result) : `${result.score}`;
}

/** How the viewer is getting on, and each player's best. */
export interface Glance {
  trend: Line;
  /** Best first. */
  leaders: PlayerResult[];
}

export function glanceAt(sheet: ScoreSheet, results: readonly PlayerResult[], viewer: string): Glance {
  const counted = countingOfAll(sheet, results);
  const seen = new Set<string>();
  const leaders = bestFirst(sheet, counted).filter(({ player }) => !seen.has(player) && seen.add(player));
  const { change } = trendOf(
    sheet,
    counted.filter(({ player }) => player === viewer),
  );
  if (!change) return { leaders, trend: [span('A trend needs more games of one kind.', 'dim')] };
  const [before, after] = [change.before, change.after].map((value) => withCommas(Math.round(value)));
  return { leaders, trend: ['You: ', { ...change.direction, bold: true }, `, ${before} to ${after}`] };
}

/** The leader and the viewer are always listed, and others as they fit. */
export function glancePane(sheet: ScoreSheet, { trend, leaders }: Glance, viewer: string, rect: Rect): Pane {
  const width = rect.width - 2;
  const entries = leaders
    .map((best, index) => {
      const isOwn = best.player === viewer;
      const name = isOwn ? bold('you', 'key') : truncate(best.player, 12);
      const line: Line = [span(`  ${ordinal(index + 1)} `, 'dim'), name, ' ', bold(scoreText(sheet, best), 'accent')];
      return { line, stays: isOwn || index === 0 };
    })
    .filter(({ stays }, index) => stays || index < 5);
  const listed = (): Line => entries.flatMap(({ line }) => line);
  while (lineWidth(trend) + lineWidth(listed()) >= width && entries.some(({ stays }) => !stays))
    entries.splice(
      entries.findLastIndex(({ stays }) => !stays),
      1,
    );
  return unboxed({ ...rect, x: rect.x + 1, width }, [spread(trend, listed(), width)]);
}

interface ResultsPage {
  results: readonly PlayerResult[];
  /** The index of its first result in the whole list. */
  first: number;
  selected?: number;
}

export function resultsTable(sheet: ScoreSheet, page: ResultsPage, rect: Rect, label: string, now: number): TablePane {
  const extras = sheet.figures.filter(({ column }) => column);
  const rank = { title: '#', width: Math.max(2, `${page.first + page.results.length}`.length) };
  const fixed = [
    { title: scoreTitle(sheet), width: 8 },
    ...extras.flatMap(({ column }) => (column ? { title: column.title, width: column.width } : [])),
  ];
  const when = { title: 'When', width: 11 };
  const spare = inner(rect).width - 3 - sum([rank, ...fixed, when].map(({ width }) => width + 1));
  const player = { title: 'Player', width: Math.min(24, Math.ceil(spare * 0.55)) };
  const mode = { title: 'Mode', width: spare - player.width };
  const rows = page.results.map((result, index) => [
    `${page.first + index + 1}`,
    result.player,
    scoreText(sheet, result),
    ...extras.map((figure) =>
      v.is(sheet.details, result.details)
        ? (figure.column?.text?.(result) ?? figureText(figure, figure.value(result)))
        : '',
    ),
    capitalised(result.mode),
    whenText(result.finishedAt, now),
  ]);
  return { kind: 'table', rect, label, columns: [rank, player, ...fixed, mode, when], rows, selected: page.selected };
}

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
      players.map(({ name, results }) => ({ name, results: readable(sheet.details, results) })),
      rect,
      now,
    );
  }
  const longest = Math.max(...players.map(({ results }) => results.length));
  const points = Math.min(longest, inner(rect).width * 2 - 12);
  const series = players.map(({ results }) =>
    condensed(
      results.map((result) => worthOf(sheet, result)),
      Math.ceil((results.length * points) / longest),
    ),
  );
  const [first = '', second] = players.map(({ name }) => truncate(name, 24));
  const heading = (like && sheet.series?.(like).title) ?? 'Over time';
  const label: Line =
    second === undefined
      ? `${heading}: ${first}`
      : [`${heading}:  `, bold(`⠒⠒ ${first}`, 'accent'), '  ', bold(`++ ${second}`, 'key')];
  if (longest < 2)
    return box(rect, label, ['', centred([span('Play again to see a trend.', 'dim')], inner(rect).width)]);
  return { kind: 'chart', rect, label, series, last: longest };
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

/** The tabs, with the selected one in brackets. Those furthest from it give way to `<` and `>` until the rest fit. */
export function tabLine(titles: readonly string[], selected: number, width: number): Span[] {
  const tabs = titles.map((title, index) =>
    index === selected
      ? bold(`[${title}]`, 'accent')
      : span(` ${title} `, 'dim', { click: arrowsBetween(selected, index, LEFT_RIGHT) }),
  );
  let [first, last] = [0, tabs.length - 1];
  const shown = (): Span[] => [
    { ...bold(first > 0 ? '<' : '', 'key'), click: ['left'] },
    ...tabs.slice(first, last + 1),
    { ...bold(last < tabs.length - 1 ? '>' : '', 'key'), click: ['right'] },
  ];
  while (first < last && lineWidth(shown()) > width) {
    if (selected - first > last - selected) first++;
    else last--;
  }
  return shown();
}
