import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { nameProblem, sameName, tidyName } from '../../common/names.ts';
import type { Player } from '../../core/profile.ts';
import { boundedList, boundedText } from '../../core/schemas.ts';
import { computerName } from '../../ui/computers.ts';
import { LIST_NAMES } from './choices.ts';
import { LANGUAGES } from './spelling.ts';
import { type ComputerLevel, MOST_SEATS, rulesSchema, SEAT_KINDS, type Seat, type SeatKind } from './state.ts';

const PLAYERS_MESSAGE = 'players must be two to four of human, computer and auto.';

/** Each key is named after its flag. */
const preferencesSchema = v.object({
  ...v.omit(rulesSchema, ['answersToWin', 'byLevel', 'goesOn']).entries,
  chance: v.union([v.literal('level'), rulesSchema.entries.chance]),
  list: v.pipe(boundedText, v.nonEmpty('list must name a word list or a file.')),
  lang: v.picklist(LANGUAGES, 'lang must be en or tr.'),
  voice: v.boolean(),
  players: v.pipe(
    v.array(v.picklist(SEAT_KINDS, PLAYERS_MESSAGE)),
    v.minLength(2, PLAYERS_MESSAGE),
    v.maxLength(4, PLAYERS_MESSAGE),
  ),
});
type Preferences = v.InferOutput<typeof preferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  letters: 1,
  from: 'end',
  chance: 'level',
  restricted: true,
  level: 'normal',
  timer: 0,
  list: 'names',
  lang: 'en',
  voice: false,
  players: ['human', 'computer'],
};

/** Whoever takes a further human seat: a profile, if it has an id, or else a typed name, which may be blank. */
export const companionSchema = v.object({ id: v.optional(boundedText), name: boundedText });
export type Companion = v.InferOutput<typeof companionSchema>;

const DEFAULT_NAMES = ['Player Two', 'Player Three', 'Player Four', 'Player Five'];

export function parsePlayers(text: string): SeatKind[] {
  const parsed = v.safeParse(preferencesSchema.entries.players, text.toLowerCase().match(/[^\s,]+/g) ?? []);
  if (!parsed.success) throw new InputError(`--${parsed.issues[0].message} Try --players human,computer.`);
  return parsed.output;
}

/** The current player's seat: the first human's, or else the first that is played for them. -1 when they only watch. */
export function ownSeat(kinds: readonly SeatKind[]): number {
  return kinds.includes('human') ? kinds.indexOf('human') : kinds.indexOf('auto');
}

/** Who sits in each further human seat. A blank name becomes a default one that no other seat has. */
export function seatCompanions(
  kinds: readonly SeatKind[],
  wanted: readonly Companion[],
  player: Player,
  profiles: readonly Player[],
): (Companion | null)[] {
  const named = kinds.map((kind, seat): Companion | null => {
    if (kind !== 'human' || seat === ownSeat(kinds)) return null;
    return profiles.find(({ id }) => id === wanted[seat]?.id) ?? { name: tidyName(wanted[seat]?.name ?? '') };
  });
  const seated = [player.name];
  const isFree = (name: string): boolean => !named.some((companion) => companion && sameName(companion.name, name));
  const defaultNames = DEFAULT_NAMES.filter((name) => isFree(name) && !sameName(name, player.name));
  return named.map((companion) => {
    if (!companion) return null;
    const name = companion.name || (defaultNames.shift() as string);
    const problem = seated.some((other) => sameName(other, name))
      ? `${name} cannot take two seats.`
      : nameProblem(name);
    if (problem) throw new InputError(problem);
    seated.push(name);
    return { ...companion, name };
  });
}

export function seatsFor(
  kinds: readonly SeatKind[],
  companions: readonly (Companion | null)[],
  player: Player,
  level: ComputerLevel,
): Pick<Seat, 'name' | 'kind'>[] {
  return kinds.map((kind, seat) => {
    if (kind === 'human') return { kind, name: (companions[seat] ?? player).name };
    const alike = (some: readonly SeatKind[]): number => some.filter((other) => other === kind).length;
    if (kind === 'computer') return { kind, name: computerName(level, alike(kinds.slice(0, seat))) };
    const number = alike(kinds) > 1 ? ` ${alike(kinds.slice(0, seat + 1))}` : '';
    return { kind, name: `Autopilot${number}` };
  });
}

const { entries } = preferencesSchema;

/** What the lobby remembers. */
export const progressSchema = v.object({
  list: v.fallback(v.picklist([...LIST_NAMES, 'file']), 'names'),
  file: v.fallback(v.string(), ''),
  column: v.fallback(v.string(), ''),
  lang: v.fallback(entries.lang, DEFAULT_PREFERENCES.lang),
  letters: v.fallback(entries.letters, DEFAULT_PREFERENCES.letters),
  from: v.fallback(entries.from, DEFAULT_PREFERENCES.from),
  chance: v.fallback(entries.chance, DEFAULT_PREFERENCES.chance),
  restricted: v.fallback(entries.restricted, DEFAULT_PREFERENCES.restricted),
  level: v.fallback(entries.level, DEFAULT_PREFERENCES.level),
  timer: v.fallback(entries.timer, DEFAULT_PREFERENCES.timer),
  voice: v.fallback(entries.voice, DEFAULT_PREFERENCES.voice),
  players: v.fallback(entries.players, DEFAULT_PREFERENCES.players),
  /** By seat. */
  companions: v.fallback(v.array(companionSchema), []),
});
export type Progress = v.InferOutput<typeof progressSchema>;

/** Everything that sets up one game at this keyboard. Each key is named after its flag, where it has one. */
export const setupSchema = v.object({
  ...preferencesSchema.entries,
  answersToWin: rulesSchema.entries.answersToWin,
  /** As the flag has them: `human,computer`. */
  players: boundedText,
  /** By seat. */
  companions: boundedList(companionSchema, MOST_SEATS),
  column: v.optional(boundedText),
  first: v.optional(boundedText),
});
export type LocalSetup = v.InferOutput<typeof setupSchema>;

export type ChainOptions = Partial<LocalSetup>;

export function preferredSetup({ list, file, players, ...rest }: Progress): LocalSetup {
  return { ...rest, list: list === 'file' ? file.trim() : list, players: players.join(',') };
}

export function setupFor(options: ChainOptions, progress: Progress): LocalSetup {
  const given = Object.entries(options).filter(([name, value]) => name in setupSchema.entries && value !== undefined);
  // Remembered companions belong to the remembered seats: a flag must not send results to their profiles.
  const companions = options.players === undefined ? progress.companions : [];
  // Likewise, a remembered column belongs to the remembered file.
  const column = options.list === undefined ? progress.column : '';
  return { ...preferredSetup(progress), companions, column, ...Object.fromEntries(given) };
}
