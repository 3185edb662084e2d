import * as v from 'valibot';
import { whenText } from '../../common/dates.ts';
import { roundTo, sum } from '../../common/numbers.ts';
import { capitalised } from '../../common/text.ts';
import type { PlayerResult } from '../../core/result.ts';
import { type Figure, readable, type ScoreSheet } from '../../core/score-sheet.ts';
import { inner, type Rect, type TablePane } from '../../ui/pane.ts';

export interface SortOrder {
  title: string;
  /** Takes results oldest first. */
  sorted(results: readonly PlayerResult[]): readonly PlayerResult[];
}

/** Of equal scores, the earlier comes first. */
export const BY_SCORE: SortOrder = {
  title: 'score',
  sorted: (results) => results.toSorted((a, b) => b.score - a.score),
};

export function ordersOf(sheet: ScoreSheet): SortOrder[] {
  const byText = (title: 'player' | 'mode'): SortOrder => ({
    title,
    sorted: (results) =>
      BY_SCORE.sorted(results).toSorted((a, b) => (a[title] === b[title] ? 0 : a[title].localeCompare(b[title]))),
  });
  const byFigure = ({ title, value, lowerIsBetter }: Figure<unknown>): SortOrder => ({
    title: title.toLowerCase(),
    sorted(results) {
      const sortValue = (result: PlayerResult): number => {
        const figure = value(result);
        return figure === undefined ? -Number.MAX_VALUE : figure * (lowerIsBetter ? -1 : 1);
      };
      return readable(sheet, results).sort((a, b) => sortValue(b) - sortValue(a));
    },
  });
  return [
    { title: 'date', sorted: (results) => results.toReversed() },
    BY_SCORE,
    byText('player'),
    byText('mode'),
    ...sheet.figures.filter(({ column }) => column).map(byFigure),
  ];
}

export function figureText({ unit = '' }: Pick<Figure<unknown>, 'unit'>, value: number | undefined): string {
  return value === undefined ? '-' : `${roundTo(value, 1)}${unit}`;
}

function scoreText(sheet: ScoreSheet, result: PlayerResult): string {
  return v.is(sheet.details, result.details) ? sheet.scoreText(result) : `${result.score}`;
}

export interface ResultsPage {
  results: readonly PlayerResult[];
  /** The index of its first result in the whole list. */
  first: number;
  selected?: number;
}

export function resultsTable(sheet: ScoreSheet, page: ResultsPage, rect: Rect, label: string, now: number): TablePane {
  const extras = sheet.figures.filter(({ column }) => column);
  const rank = { title: '#', width: Math.max(2, `${page.first + page.results.length}`.length) };
  const fixed = [{ title: 'Score', width: 8 }, ...extras.flatMap(({ column }) => column ?? [])];
  const when = { title: 'When', width: 11 };
  const spare = inner(rect).width - 3 - sum([rank, ...fixed, when].map(({ width }) => width + 1));
  const player = { title: 'Player', width: Math.min(24, Math.ceil(spare * 0.55)) };
  const mode = { title: 'Mode', width: spare - player.width };
  const rows = page.results.map((result, index) => [
    `${page.first + index + 1}`,
    result.player,
    scoreText(sheet, result),
    ...extras.map((figure) => (v.is(sheet.details, result.details) ? figureText(figure, figure.value(result)) : '')),
    capitalised(result.mode),
    whenText(result.finishedAt, now),
  ]);
  return { kind: 'table', rect, label, columns: [rank, player, ...fixed, mode, when], rows, selected: page.selected };
}
