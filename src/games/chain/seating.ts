import * as v from 'valibot';
import { boundedText } from '../../common/bounded.ts';
import { InputError } from '../../common/errors.ts';
import { nameProblem, sameName, tidyName } from '../../common/names.ts';
import type { Player } from '../../core/profile.ts';
import { preferencesSchema, type SeatKind } from './preferences.ts';
import type { Seat } from './state.ts';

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
): Pick<Seat, 'name' | 'kind'>[] {
  return kinds.map((kind, seat) => {
    if (kind === 'human') return { kind, name: (companions[seat] ?? player).name };
    const alike = (some: readonly SeatKind[]): number => some.filter((other) => other === kind).length;
    const number = alike(kinds) > 1 ? ` ${alike(kinds.slice(0, seat + 1))}` : '';
    return { kind, name: `${kind === 'auto' ? 'Autopilot' : 'Computer'}${number}` };
  });
}
