import { csvText } from '../content/csv.ts';
import type { GameRecord } from './protocol/server-messages.ts';

/** A row for each player in each game of a room. */
export function historyCsv(games: readonly GameRecord[]): string {
  const rows = games.flatMap(({ round, game, about, standings }) =>
    standings.map(({ name, ...rest }) => ({ round, game, options: about, player: name, ...rest })),
  );
  return csvText(rows, ['round', 'game', 'options', 'place', 'player', 'computer', 'score', 'points']);
}
