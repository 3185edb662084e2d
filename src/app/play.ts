import { fingerprint } from '../common/text.ts';
import { afterLearning, type Game, type GameEntry } from '../core/game.ts';
import type { Profile, Suspended } from '../core/profile.ts';
import type { Result } from '../core/result.ts';

/** A game in progress. */
export interface Play {
  entry: GameEntry;
  game: Game;
  id: string;
  seed: unknown;
  /** The fingerprint of every snapshot that this terminal has read or saved. Any other is another terminal's. */
  seen: Set<string>;
  lastMove?: string;
  /** Whether the profile has held it. */
  wasStored: boolean;
}

/** What another terminal has done to a game since this one last saved it. */
export type Conflict = 'finished' | 'played-on';

const FINISHED_KEPT = 20;

/** Text this long is content that was dealt, such as a word list. No move changes it, and hashing it would slow each. */
const LONG_TEXT = 100_000;

const shortened = (_key: string, value: unknown): unknown =>
  typeof value === 'string' && value.length > LONG_TEXT ? `${value.length} ${value.slice(0, 1000)}` : value;

export function fingerprintOf(snapshot: unknown): string {
  return fingerprint(JSON.stringify(snapshot, shortened) ?? '');
}

export function conflictOf({ suspended, finished }: Profile, play: Play): Conflict | undefined {
  const { entry, id, seen, wasStored } = play;
  const stored = suspended[entry.id];
  // A game that is no longer suspended may have been finished too long ago to be listed.
  if (finished.includes(id) || (wasStored && !stored && finished.length >= FINISHED_KEPT)) return 'finished';
  if (!stored || seen.has(stored.lastMove) || seen.has(fingerprintOf(stored.snapshot))) return undefined;
  return 'played-on';
}

/** Why a game is saved: it has just started, a move was made, or the player is leaving it as it stands. */
export type SaveReason = 'start' | 'move' | 'leave';

/** Never replaces what another terminal has played since. */
export function withGameSaved(profile: Profile, play: Play, saved: Suspended, reason: SaveReason): Profile {
  const stored = profile.suspended[play.entry.id];
  if (conflictOf(profile, play) && (stored || reason !== 'start')) return profile;
  // With no move of its own to add, this terminal also leaves another's clock and half-typed text alone.
  if (reason === 'leave' && stored && !play.seen.has(fingerprintOf(stored.snapshot))) return profile;
  return { ...profile, suspended: { ...profile.suspended, [play.entry.id]: saved } };
}

export function withGameFinished(
  profile: Profile,
  { entry, game, id }: Pick<Play, 'entry' | 'game' | 'id'>,
  results: readonly Result[],
): Profile {
  const suspended = Object.fromEntries(Object.entries(profile.suspended).filter(([, game]) => game.id !== id));
  if (profile.finished.includes(id)) return { ...profile, suspended };
  const finished = [...profile.finished, id].slice(-FINISHED_KEPT);
  return afterLearning({ ...profile, suspended, finished }, entry.id, game, results);
}
