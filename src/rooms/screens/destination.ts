import type { FlagValues } from '../../core/flags.ts';
import type { Context } from '../../core/screen.ts';
import type { OnlineRequest } from '../client/requests.ts';
import type { OutgoingMessage, Seating } from '../protocol/client-messages.ts';
import type { Address } from '../protocol/invite.ts';
import type { Setup } from '../protocol/setup.ts';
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

function greetingFor(destination: Destination, { player: { name }, profile }: Context): OutgoingMessage {
  const { address, watch } = destination;
  if (destination.kind === 'host') {
    const { seating, setup, listed, seed } = destination;
    return { type: 'create', name, ...seating, setup, seed, watch, listed };
  }
  const { code } = destination;
  // A token goes only to the server that issued it.
  const isForRoom = (invite: string): boolean =>
    address ? invite === `${address.shown}/${code}` : invite.endsWith(`/${code}`);
  const tokens = seatTokensOf(profile).flatMap(({ invite, token }) => (isForRoom(invite) ? token : []));
  return { type: 'join', code, name, tokens, watch };
}

export function requestFor(destination: Destination, context: Context): OnlineRequest {
  const greeting = greetingFor(destination, context);
  if (destination.address) return { action: 'connect', address: destination.address, greeting };
  const { bind, port } = destination.kind === 'host' ? destination : {};
  return { action: 'host', bind, port, greeting };
}
