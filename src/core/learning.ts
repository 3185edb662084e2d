import type { Game } from './game.ts';
import { type Profile, progressOf, withProgress } from './profile.ts';
import type { Result } from './result.ts';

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
