import type { ServiceHandler } from '../../core/screen.ts';
import type { RunningServer } from '../../server/server.ts';
import { eventFor, type Link, type LinkEvent, type Opening } from './events.ts';
import type { OnlineReply, OnlineRequest } from './requests.ts';

function localLink(
  server: RunningServer,
  address: string,
  { greeting, understands }: Opening,
  report: (event: LinkEvent) => void,
): Link {
  let isAnswered = false;
  const link = server.connect({
    address,
    understands,
    hear(message) {
      const event = eventFor(message, isAnswered);
      isAnswered ||= event.type !== 'welcome';
      if (event.type === 'failed') link.close();
      report(event);
    },
  });
  link.send(greeting);
  return link;
}

/**
 * Online play for someone logged in to a server from `address`. Every request reaches that server, with no socket,
 * whatever address or port it names.
 */
export function guestOnlineService(server: RunningServer, address: string): ServiceHandler<OnlineRequest, OnlineReply> {
  const links = new WeakMap<AbortSignal, Link>();
  return (request, reply, signal) => {
    if (request.action === 'send') return links.get(signal)?.send(request.message);
    if (request.action === 'save-results') return reply({ type: 'not-saved' });
    if (signal.aborted) return;
    const opening: Opening =
      request.action === 'own-top' ? { greeting: { type: 'top' }, understands: [] } : request.opening;
    reply({ type: 'hosting', address: server.address });
    const link = localLink(server, address, opening, reply);
    links.set(signal, link);
    signal.addEventListener('abort', () => link.close());
  };
}
