import type { Effect } from '../../core/effects.ts';
import { ONLINE_SERVICE, STREAM } from '../../core/online/screen.ts';
import { ask, type Service } from '../../core/service.ts';
import type { OutgoingMessage } from '../protocol/client-messages.ts';
import type { Address } from '../protocol/invite.ts';
import type { LinkEvent } from './link.ts';

export type OnlineRequest =
  | { action: 'connect'; address: Address; greeting: OutgoingMessage }
  /** Starts a server inside the game, and connects to it. Without a port, the usual one or else any that is free. */
  | { action: 'host'; bind: string; port?: number; greeting: OutgoingMessage }
  /** The top ten of the games that were hosted on this machine. */
  | { action: 'own-top' }
  | { action: 'send'; message: OutgoingMessage };

export type OnlineReply = LinkEvent | { type: 'hosting'; address: string };

/** One connection for each screen, which ends with that screen. */
export const ONLINE: Service<OnlineRequest, OnlineReply> = { name: ONLINE_SERVICE };

export function send(message: OutgoingMessage): Effect {
  return ask(ONLINE, STREAM, { action: 'send', message });
}
