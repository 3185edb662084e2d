import { afterLearningAll, type Game } from '../core/game.ts';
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

/** A name is no sign that two histories are one person's, as many are "Player One". A result in common is. */
export function shareAResult(one: readonly Result[], other: readonly Result[]): boolean {
  const ids = new Set(one.map(({ id }) => id));
  return other.some(({ id }) => ids.has(id));
}

function withResultsLearnt(profile: Profile, { added, games }: Merging): Profile {
  // A game that this machine finished has been learnt already, even if its result was lost.
  const unlearnt = added.filter(({ id }) => !profile.finished.includes(id));
  return afterLearningAll(profile, games, unlearnt);
}

function unfinished(slots: Profile['suspended'], { finished }: Profile, { resultIds }: Merging): Profile['suspended'] {
  return Object.fromEntries(Object.entries(slots).filter(([, { id }]) => !resultIds.has(id) && !finished.includes(id)));
}

/** The games whose suspended play stayed in the export, because the merged profile has another. */
export function leftBehind(profile: Profile, merging: Merging): string[] {
  const offered = Object.entries(unfinished(merging.imported.suspended, profile, merging));
  return offered.filter(([game, { id }]) => profile.suspended[game]?.id !== id).map(([game]) => game);
}

/** The profile with an export merged into it. */
export function merged(profile: Profile, merging: Merging): Profile {
  const { imported, isNew } = merging;
  const suspended = {
    ...unfinished(imported.suspended, profile, merging),
    ...unfinished(profile.suspended, profile, merging),
  };
  if (!isNew) return { ...withResultsLearnt(profile, merging), suspended };
  const { progress, finished, settings } = imported;
  return { ...profile, progress, finished, suspended, settings: { ...profile.settings, ...settings } };
}
