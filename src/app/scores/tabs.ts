// Stored results with one tab for each game, their figures, and the orders in which they can be listed.
import { highest, mean, roundTo } from '../../common/numbers.ts';
import type { GameEntry } from '../../core/game.ts';
import type { PageInput } from '../../core/ports.ts';
import { type PlayerResult, type Result, resultsOfPlayers } from '../../core/result.ts';
import { counting, type Figure, readable, type ScoreSheet, worthOf } from '../../core/score-sheet.ts';
import { bestFirst } from './standing.ts';

export interface Tab {
  entry: GameEntry;
  sheet: ScoreSheet;
  /** Every player's, oldest first. */
  results: readonly PlayerResult[];
}

/** All results, by game. */
export async function loadTabs({ games, store, context }: PageInput): Promise<Tab[]> {
  const sheets = Promise.all(games.map((entry) => entry.loadScoreSheet()));
  const all = await resultsOfPlayers(store, context.players);
  return (await sheets).map((sheet, index) => {
    const entry = games[index] as GameEntry;
    return { entry, sheet, results: all.filter(({ game }) => game === entry.id) };
  });
}

export function resultsOf(tab: Tab, name: string): PlayerResult[] {
  return tab.results.filter(({ player }) => player === name);
}

export const scoreTitle = ({ points }: ScoreSheet): string => (points ? 'Points' : 'Score');

export interface PlayerStats {
  games: number;
  best: number;
  average: number;
  lastPlayed: string | undefined;
}

/** Takes one player's results. Practice counts as a game played, but not towards the best or the average. */
export function statsOf(sheet: ScoreSheet, results: readonly Result[]): PlayerStats {
  const scores = counting(sheet, results).map((result) => worthOf(sheet, result));
  return {
    games: results.length,
    best: roundTo(highest(scores), 1),
    average: roundTo(mean(scores), 1),
    lastPlayed: results.at(-1)?.finishedAt,
  };
}

interface SortOrder {
  title: string;
  /** Takes results oldest first. */
  sorted(results: readonly PlayerResult[]): readonly PlayerResult[];
}

export function ordersOf(sheet: ScoreSheet): SortOrder[] {
  const byText = (title: 'player' | 'mode'): SortOrder => ({
    title,
    sorted: (results) =>
      bestFirst(sheet, results).toSorted((a, b) => (a[title] === b[title] ? 0 : a[title].localeCompare(b[title]))),
  });
  const byFigure = ({ title, value, lowerIsBetter }: Figure<unknown>): SortOrder => ({
    title: title.toLowerCase(),
    sorted(results) {
      const sortValue = (result: PlayerResult): number => {
        const figure = value(result);
        return figure === undefined ? -Number.MAX_VALUE : figure * (lowerIsBetter ? -1 : 1);
      };
      return readable(sheet.details, results).sort((a, b) => sortValue(b) - sortValue(a));
    },
  });
  return [
    { title: 'date', sorted: (results) => results.toReversed() },
    { title: scoreTitle(sheet).toLowerCase(), sorted: (results) => bestFirst(sheet, results) },
    byText('player'),
    byText('mode'),
    ...sheet.figures.filter(({ column }) => column).map(byFigure),
  ];
}
