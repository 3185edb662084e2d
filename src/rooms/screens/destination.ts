import type { FlagValues } from '../../core/flags.ts';
import { SMALL_ROOM } from '../../core/online/limits.ts';
import type { Context } from '../../core/screen.ts';
import type { Opening } from '../client/events.ts';
import type { OnlineRequest } from '../client/requests.ts';
import type { RoomGame } from '../games.ts';
import type { Seating } from '../protocol/client-messages.ts';
import { FEATURES, needsOf, understood } from '../protocol/features.ts';
import type { Address } from '../protocol/invite.ts';
import type { Setup } from '../protocol/setup.ts';
import { chosenGame } from './host-fields.ts';
import { seatTokensOf } from './room-state.ts';

/** A room to enter or to open. With no address, it is on the player's own server, or the one that they are logged in to. */
export type Destination = { address?: Address; watch: boolean; fromCommand?: boolean } & (
  | { kind: 'join'; code: string }
  | {
      kind: 'host';
      seating: Seating;
      setup: Setup;
      flags: FlagValues;
      listed: boolean;
      bind?: string;
      port?: number;
      seed?: string;
    }
);

export const EVERY_NETWORK = '0.0.0.0';

function openingFor(
  games: readonly RoomGame[],
  destination: Destination,
  { player: { name }, profile }: Context,
): Opening {
  const { address, watch } = destination;
  const understands = understood(games);
  const watching = watch ? [FEATURES.watching] : [];
  if (destination.kind === 'join') {
    const { code } = destination;
    // A token goes only to the server that issued it.
    const isForRoom = (invite: string): boolean =>
      address ? invite === `${address.shown}/${code}` : invite.endsWith(`/${code}`);
    const tokens = seatTokensOf(profile).flatMap(({ invite, token }) => (isForRoom(invite) ? token : []));
    return { understands, needs: watching, greeting: { type: 'join', code, name, tokens, watch } };
  }
  const { seating, setup, listed, seed } = destination;
  const needs = [
    ...watching,
    ...needsOf(chosenGame(games, setup), setup),
    ...(seating.seats > SMALL_ROOM ? [FEATURES.largeRooms] : []),
    ...(seating.computers > 0 ? [FEATURES.computers] : []),
  ];
  return { understands, needs, greeting: { type: 'create', name, ...seating, setup, seed, watch, listed } };
}

export function requestFor(games: readonly RoomGame[], destination: Destination, context: Context): OnlineRequest {
  const opening = openingFor(games, destination, context);
  if (destination.address) return { action: 'connect', address: destination.address, opening };
  const { bind = EVERY_NETWORK, port } = destination.kind === 'host' ? destination : {};
  return { action: 'host', bind, port, opening };
}
