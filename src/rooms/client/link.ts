import type { OutgoingMessage } from '../protocol/client-messages.ts';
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
