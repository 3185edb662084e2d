import { highest, mean, roundTo } from '../../common/numbers.ts';
import type { GameEntry } from '../../core/game.ts';
import { type PlayerResult, type Result, resultsOfPlayers } from '../../core/result.ts';
import { counting, type ScoreSheet } from '../../core/score-sheet.ts';
import type { PageInput } from '../pages/page-input.ts';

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

export interface PlayerStats {
  games: number;
  best: number;
  average: number;
  lastPlayed: string | undefined;
}

/** Takes one player's results. Practice counts as a game played, but not towards the best or the average. */
export function statsOf(sheet: ScoreSheet, results: readonly Result[]): PlayerStats {
  const scores = counting(sheet, results).map(({ score }) => score);
  return {
    games: results.length,
    best: roundTo(highest(scores), 1),
    average: roundTo(mean(scores), 1),
    lastPlayed: results.at(-1)?.finishedAt,
  };
}
