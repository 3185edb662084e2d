import { ONLINE_SERVICE, STREAM } from '../../core/online.ts';
import { ask, type Effect, type Service } from '../../core/screen.ts';
import type { OutgoingMessage } from '../protocol/client-messages.ts';
import type { Address } from '../protocol/invite.ts';
import type { LinkEvent } from './link.ts';

export type OnlineRequest =
  | { action: 'connect'; address: Address; greeting: OutgoingMessage }
  /** Starts a server inside the game, and connects to it. */
  | { action: 'host'; bind?: string; port?: number; greeting: OutgoingMessage }
  /** The top ten of the games that were hosted on this machine. */
  | { action: 'own-top' }
  | { action: 'send'; message: OutgoingMessage }
  /** Writes a new CSV file in the working folder. */
  | { action: 'save-results'; name: string; csv: string };

export type OnlineReply =
  | LinkEvent
  | { type: 'hosting'; address: string }
  | { type: 'saved'; path: string }
  /** With no problem, this player may not write files. */
  | { type: 'not-saved'; problem?: string };

/** One connection for each screen, which ends with that screen. */
export const ONLINE: Service<OnlineRequest, OnlineReply> = { name: ONLINE_SERVICE };

export function request(wanted: OnlineRequest): Effect {
  return ask(ONLINE, STREAM, wanted);
}

export function send(message: OutgoingMessage): Effect {
  return request({ action: 'send', message });
}
