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

/** Many open pages hold the same results, so each list is copied once. */
const named = new WeakMap<readonly Result[], PlayerResult[]>();

function withName(results: readonly Result[], player: string): PlayerResult[] {
  if (named.get(results)?.[0]?.player !== player)
    named.set(
      results,
      results.map(({ id, ...rest }) => ({ id, player, ...rest })),
    );
  return named.get(results) ?? [];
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
    const all = withName(await store.results(player.id), player.name);
    lists.push(all.filter((result) => (game ?? result.game) === result.game));
  }
  return lists.flat().sort(oldestFirst);
}
