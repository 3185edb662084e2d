import { messageOf } from '../../common/errors.ts';
import type { TopEntry } from '../../core/ports.ts';
import type { ServiceHandler } from '../../core/screen.ts';
import { type Link, type LocalServer, localLink, type OnlineReply, type OnlineRequest } from './link.ts';
import { SocketLink } from './socket-link.ts';

type OnlineService = ServiceHandler<OnlineRequest, OnlineReply>;

/** What online play needs from the player's own machine. */
interface OwnMachine {
  /** Without a port, the usual one or else any that is free. */
  startServer(bind?: string, port?: number): Promise<LocalServer & { close(): Promise<unknown> }>;
  topTen(): Promise<TopEntry[]>;
  /** Returns the path of the new file. */
  writeNewFile(name: string, extension: string, text: string): Promise<string>;
}

/** Each screen has one link, and its signal stands for that screen. */
const links = new WeakMap<AbortSignal, Link>();

function atEnd(signal: AbortSignal, tidy: () => unknown): void {
  if (signal.aborted) tidy();
  else signal.addEventListener('abort', tidy);
}

function keep(signal: AbortSignal, link: Link): void {
  links.set(signal, link);
  atEnd(signal, () => link.close());
}

export function onlineService(machine: OwnMachine): OnlineService {
  return async (request, reply, signal) => {
    if (request.action === 'save-results') {
      return machine.writeNewFile(request.name, 'csv', request.csv).then(
        (path) => reply({ type: 'saved', path }),
        (error) => reply({ type: 'not-saved', problem: messageOf(error) }),
      );
    }
    try {
      if (request.action === 'send') return links.get(signal)?.send(request.message);
      if (request.action === 'own-top') return reply({ type: 'top', entries: await machine.topTen() });
      if (request.action === 'connect') return keep(signal, new SocketLink(request.address, request.greeting, reply));
      const server = await machine.startServer(request.bind, request.port);
      atEnd(signal, () => server.close());
      if (signal.aborted) return;
      reply({ type: 'hosting', address: server.address });
      keep(signal, localLink(server, '127.0.0.1', request.greeting, reply));
    } catch (error) {
      reply({ type: 'failed', message: messageOf(error) });
    }
  };
}

/** For a guest who is logged in to `server`. Every request reaches that server, whatever address it names. */
export function guestOnlineService(server: LocalServer, from: string): OnlineService {
  return (request, reply, signal) => {
    if (request.action === 'send') return links.get(signal)?.send(request.message);
    if (request.action === 'save-results') return reply({ type: 'not-saved' });
    if (signal.aborted) return;
    reply({ type: 'hosting', address: server.address });
    keep(signal, localLink(server, from, request.action === 'own-top' ? { type: 'top' } : request.greeting, reply));
  };
}
