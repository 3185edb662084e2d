import type { Effect } from './effects.ts';
import type { ScreenEvent } from './screen.ts';

/** Names slow work that an edge folder does for a screen, and types its two directions. */
export interface Service<Request, Reply> {
  name: string;
  /** Its reply usually comes within milliseconds, so the next paint may wait a moment to show that too. */
  isQuick?: boolean;
  types?: { request: Request; reply: Reply };
}

/** The edge's side. It may reply any number of times until the signal aborts. */
export type ServiceHandler<Request, Reply> = (
  request: Request,
  reply: (value: Reply) => void,
  signal: AbortSignal,
) => void | Promise<void>;

export function ask<Request>(service: Service<Request, unknown>, id: number, request: Request): Effect {
  return { type: 'ask', service: service.name, id, request, ...(service.isQuick && { isQuick: true }) };
}

/** The reply in this event, if it answers that very request; a late one is dropped. */
export function replyTo<Reply>(service: Service<unknown, Reply>, id: number, event: ScreenEvent): Reply | undefined {
  const answers = event.type === 'reply' && event.service === service.name && event.id === id;
  return answers ? (event.reply as Reply) : undefined;
}

/** Asks once and waits for the reply, for a command that has no screen. */
export type Call = <Request, Reply>(service: Service<Request, Reply>, request: Request) => Promise<Reply>;
