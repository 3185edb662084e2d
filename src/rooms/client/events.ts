import * as v from 'valibot';
import { isRecord } from '../../content/json.ts';
import type { OutgoingMessage } from '../protocol/client-messages.ts';
import { type ServerMessage, serverMessageSchema } from '../protocol/server-messages.ts';

/** A server's message, or news of the connection. After `failed` nothing more comes. */
export type LinkEvent =
  Exclude<ServerMessage, { type: 'closed' }> | { type: 'lost' } | { type: 'failed'; message: string; reason?: string };

/** How a connection begins. */
export interface Opening {
  greeting: OutgoingMessage;
  understands: readonly string[];
  /** What the server must understand to follow the greeting. */
  needs?: readonly string[];
}

export interface Link {
  send(message: OutgoingMessage): void;
  /** Without a `leave` before it, this counts as a drop, and the seat is kept for a while. */
  close(): void;
}

/** Nothing for a kind of message that only a later client has a use for. */
export function readServerMessage(body: unknown): ServerMessage | undefined {
  const parsed = v.safeParse(serverMessageSchema, body);
  if (parsed.success) return parsed.output;
  const isUnknownType = isRecord(body) && parsed.issues[0].path?.[0].key === 'type' && typeof body.type === 'string';
  return isUnknownType ? undefined : { type: 'closed', message: 'The server sent a message that makes no sense.' };
}

/** A refusal ends the connection only if it answers the greeting. */
export function eventFor(message: ServerMessage, isAnswered: boolean): LinkEvent {
  if (message.type === 'closed') return { type: 'failed', message: message.message };
  return message.type === 'refused' && !isAnswered ? { ...message, type: 'failed' } : message;
}
