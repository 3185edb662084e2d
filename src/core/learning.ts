import type { Game, GameEntry } from './game.ts';
import type { Store } from './ports.ts';
import { type Profile, progressOf, withProgress } from './profile.ts';
import { oldestFirst, type Result } from './result.ts';

/** The profile once a game has learnt from new results, oldest first. */
export function afterLearning(profile: Profile, gameId: string, game: Game, results: readonly Result[]): Profile {
  const { learn } = game;
  if (!learn) return profile;
  const known = progressOf(profile, gameId, game.progress);
  return withProgress(
    profile,
    gameId,
    results.reduce((progress, result) => learn(progress, result), known),
  );
}

/** As `afterLearning`, for results of several games in any order. */
export function afterLearningAll(
  profile: Profile,
  games: ReadonlyMap<string, Game>,
  results: readonly Result[],
): Profile {
  const inOrder = results.toSorted(oldestFirst);
  return [...games].reduce((learnt, [id, game]) => {
    const own = inOrder.filter((result) => result.game === id);
    return own.length > 0 ? afterLearning(learnt, id, game, own) : learnt;
  }, profile);
}

/** If the player's profile was lost, learns its progress again from the results. */
export async function relearnIfLost(store: Store, playerId: string, entries: readonly GameEntry[]): Promise<void> {
  if (!store.knownProfile(playerId).progressLost) return;
  const games = new Map(await Promise.all(entries.map(async ({ id, load }) => [id, await load()] as const)));
  const results = await store.results(playerId);
  await store.changeProfile(playerId, (profile) => {
    const { progressLost, ...rest } = profile;
    // What an import has taught since the loss is in the results too, and must not count twice.
    return progressLost ? afterLearningAll({ ...rest, progress: {} }, games, results) : profile;
  });
}
