import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { fingerprint } from '../../common/text.ts';
import type { Flag, FlagValues } from '../../core/flags.ts';
import type { Library } from '../../core/library.ts';
import { line, whole } from '../../core/schemas.ts';
import type { RoomGame } from '../entry.ts';

/** A room's game, with that game's options and any content of the host's own. */
export type Setup = { game: string } & Record<string, unknown>;

/** The values that a room option may have on the wire. A path is never one: it would name a file on the server. */
export function optionSchema(flag: Flag): v.GenericSchema {
  switch (flag.type) {
    case 'boolean':
      return v.boolean();
    case 'integer':
      return whole(flag.min, flag.max);
    case 'choice':
      return v.picklist(flag.choices);
    case 'file':
      return v.picklist(flag.names ?? []);
    case 'string':
      return line(60);
  }
}

function gameSetupSchema({ id, flags, setup }: RoomGame): v.VariantOptions<'game'>[number] {
  const options = Object.entries(flags)
    .filter(([, flag]) => flag.type !== 'file' || flag.names)
    .map(([name, flag]) => [name, v.optional(optionSchema(flag), flag.room?.initial)]);
  return v.object({ ...Object.fromEntries(options), ...setup.ownContent, game: v.literal(id) });
}

export function setupSchema(games: readonly RoomGame[]): v.GenericSchema<unknown, Setup> {
  return v.variant('game', games.map(gameSetupSchema)) as v.GenericSchema<unknown, Setup>;
}

export function hasOwnContent(game: RoomGame, setup: Setup): boolean {
  return Object.keys(game.setup.ownContent ?? {}).some((field) => setup[field] !== undefined);
}

/** Names the content that a setup's games go through in turn. Options such as a timer make no difference to it. */
export function contentIdOf({ id, setup: rules }: RoomGame, setup: Setup): string {
  const own = Object.keys(rules.ownContent ?? {}).map((field) => setup[field]);
  return fingerprint(JSON.stringify([id, own, rules.startingPoint?.(setup)]));
}

/** Reads the host's own files into the setup, as the server cannot. Throws an InputError. */
export function setupFromFlags({ id, flags, setup }: RoomGame, given: FlagValues, library: Library): Setup {
  const stray = Object.keys(given).find((name) => given[name] !== undefined && !(name in flags));
  if (stray) {
    throw new InputError(`--${stray} is no option of a ${id} room, which takes --${Object.keys(flags).join(', --')}.`);
  }
  for (const [name, flag] of Object.entries(flags)) {
    // Games that share a flag's name may allow it different values.
    if (flag.type === 'integer' && !v.is(v.optional(optionSchema(flag)), given[name])) {
      throw new InputError(`--${name} must be from ${flag.min} to ${flag.max} in a ${id} room.`);
    }
  }
  return { game: id, ...(setup.fromFlags?.(given, library) ?? given) };
}
