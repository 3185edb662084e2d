import type { Game } from '../core/game.ts';
import { afterLearningAll } from '../core/learning.ts';
import type { Profile } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import type { Export } from './export-format.ts';

export interface Merging {
  imported: Export['profile'];
  /** The player was created for this import. */
  isNew: boolean;
  /** The results that this machine did not have. */
  added: readonly Result[];
  /** The ids of all the player's results, from both machines. */
  resultIds: ReadonlySet<string>;
  games: ReadonlyMap<string, Game>;
}

function withResultsLearnt(profile: Profile, { added, games }: Merging): Profile {
  // A game that this machine finished has been learnt already, even if its result was lost.
  const unlearnt = added.filter(({ id }) => !profile.finished.includes(id));
  return afterLearningAll(profile, games, unlearnt);
}

/** The profile with an export merged into it. */
export function merged(profile: Profile, merging: Merging): Profile {
  const { imported, isNew, resultIds } = merging;
  const unfinished = (slots: Profile['suspended']): Profile['suspended'] =>
    Object.fromEntries(
      Object.entries(slots).filter(([, { id }]) => !resultIds.has(id) && !profile.finished.includes(id)),
    );
  const suspended = { ...unfinished(imported.suspended), ...unfinished(profile.suspended) };
  if (!isNew) return { ...withResultsLearnt(profile, merging), suspended };
  const { progress, finished, settings } = imported;
  return { ...profile, progress, finished, suspended, settings: { ...profile.settings, ...settings } };
}
