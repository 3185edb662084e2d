import * as v from 'valibot';
import type { FlagValues } from '../../core/flags.ts';
import type { GameEntry } from '../../core/game.ts';
import { type Profile, progressOf, withProgress } from '../../core/profile.ts';
import type { Context, Effect } from '../../core/screen.ts';
import { withoutBrackets } from '../../ui/menu.ts';

export interface Continuation {
  /** Such as "RegEx Express, lesson 12". */
  label: string;
  effects: Effect[];
}

const lastPlayedSchema = v.object({
  game: v.fallback(v.string(), ''),
  flags: v.fallback(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {}),
});

/** Notes the game, and which of its own flags it was started with. */
export function withLastPlayed(profile: Profile, { id, flags }: GameEntry, options: object): Profile {
  const given = Object.entries(options).filter(
    ([name, value]) => name in flags && ['string', 'number', 'boolean'].includes(typeof value),
  );
  return withProgress(profile, 'station', { game: id, flags: Object.fromEntries(given) });
}

export function isNewcomer({ progress, suspended, finished }: Profile): boolean {
  return finished.length === 0 && !progress.station && Object.keys(suspended).length === 0;
}

export function playEffects({ id, keepsLobby }: GameEntry, options: FlagValues | 'resume'): Effect[] {
  const play: Effect =
    options === 'resume'
      ? { type: 'play', game: id, options: {}, suspended: 'resume' }
      : { type: 'play', game: id, options };
  return keepsLobby ? [{ type: 'visit', game: id, page: 'lobby' }, play] : [play];
}

/** What one key does at the station. A player who has started no game here continues any that an import brought. */
export function continuationOf(games: readonly GameEntry[], context: Context): Continuation | undefined {
  const { profile } = context;
  const last = progressOf(profile, 'station', lastPlayedSchema);
  const entry = isNewcomer(profile)
    ? games[0]
    : (games.find(({ id }) => id === last.game) ?? games.find(({ id }) => profile.suspended[id]));
  if (!entry) return undefined;
  const name = withoutBrackets(entry.menuLabel);
  const suspended = profile.suspended[entry.id];
  if (suspended) return { label: `${name}, ${suspended.label}`, effects: playEffects(entry, 'resume') };
  const next = entry.station?.next
    ? entry.station.next(last.flags, context)
    : { label: 'a new game', options: last.flags };
  return next && { label: `${name}, ${next.label}`, effects: playEffects(entry, next.options) };
}
