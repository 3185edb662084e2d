import { ONLINE_SERVICE, STREAM } from '../../core/online.ts';
import { ask, type Effect, type Service } from '../../core/screen.ts';
import type { OutgoingMessage } from '../protocol/client-messages.ts';
import type { Address } from '../protocol/invite.ts';
import type { ServerMessage } from '../protocol/server-messages.ts';

export const NO_SENSE = 'The server sent a message that makes no sense.';

/** A server's message, or news of the connection. After `failed` nothing more comes. */
export type LinkEvent =
  Exclude<ServerMessage, { type: 'closed' }> | { type: 'lost' } | { type: 'failed'; message: string; reason?: string };

/** A connection to a server. It opens with a greeting, and reports each LinkEvent. */
export interface Link {
  send(message: OutgoingMessage): void;
  /** Without a `leave` before it, this counts as a drop, and the seat is kept for a while. */
  close(): void;
}

/** A server in this process. */
export interface LocalServer {
  /** What an invite to one of its rooms starts with. */
  address: string;
  /** `from` is where the player really is, for the limits on one address. */
  connect(from: string, hear: (message: ServerMessage) => void): Link;
}

/** A refusal ends the connection only if it answers the greeting. */
export function eventFor(message: ServerMessage, isAnswered: boolean): LinkEvent {
  if (message.type === 'closed') return { type: 'failed', message: message.message };
  return message.type === 'refused' && !isAnswered ? { ...message, type: 'failed' } : message;
}

/** A link that needs no socket. */
export function localLink(
  server: LocalServer,
  from: string,
  greeting: OutgoingMessage,
  report: (event: LinkEvent) => void,
): Link {
  let isAnswered = false;
  const link = server.connect(from, (message) => {
    const event = eventFor(message, isAnswered);
    isAnswered = true;
    if (event.type === 'failed') link.close();
    report(event);
  });
  link.send(greeting);
  return link;
}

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
  /** `problem` is absent if this player may not write files. */
  | { type: 'not-saved'; problem?: string };

/** One connection for each screen, which ends with that screen. */
export const ONLINE: Service<OnlineRequest, OnlineReply> = { name: ONLINE_SERVICE };

export function request(wanted: OnlineRequest): Effect {
  return ask(ONLINE, STREAM, wanted);
}

export function send(message: OutgoingMessage): Effect {
  return request({ action: 'send', message });
}
