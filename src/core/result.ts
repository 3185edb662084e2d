import type { Player } from './profile.ts';

/** What a finished game yields for one player. */
export interface Outcome<Details = object> {
  mode: string;
  score: number;
  details: Details;
  /** Whose it is, if not the current player's. Found by id, then by name, else created. */
  companion?: Pick<Player, 'name'> & Partial<Player>;
}

export interface Result<Details = object> extends Omit<Outcome<Details>, 'companion'> {
  id: string;
  game: string;
  finishedAt: string;
}

export interface PlayerResult<Details = object> extends Result<Details> {
  player: string;
}

export function oldestFirst(one: Result<unknown>, other: Result<unknown>): number {
  return one.finishedAt < other.finishedAt ? -1 : Number(one.finishedAt > other.finishedAt);
}

/** The results of these players, oldest first: in one game, or in all. */
export async function resultsOfPlayers(
  store: { results(id: string): Promise<readonly Result[]> },
  players: readonly Player[],
  game?: string,
): Promise<PlayerResult[]> {
  const lists: PlayerResult[][] = [];
  // One at a time, so that a long list does not hold up another player's save.
  for (const player of players) {
    const wanted = (await store.results(player.id)).filter((result) => (game ?? result.game) === result.game);
    lists.push(wanted.map(({ id, ...rest }) => ({ id, player: player.name, ...rest })));
  }
  return lists.flat().sort(oldestFirst);
}
