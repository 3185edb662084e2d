import { messageOf } from '../../core/errors.ts';
import type { ServiceHandler } from '../../core/service.ts';
import { type Address, parseAddress } from '../protocol/invite.ts';
import { DEFAULT_PORT } from '../protocol/limits.ts';
import type { ServerParts } from '../server/parts.ts';
import type { RunningServer } from '../server/server.ts';
import { Link } from './link.ts';
import type { OnlineReply, OnlineRequest } from './requests.ts';

/** A screen's signal stands for that screen. */
const links = new WeakMap<AbortSignal, Link>();

async function ownServer({ bind, port }: { bind: string; port?: number }, parts: ServerParts): Promise<RunningServer> {
  const { startServer, PortInUseError } = await import('../server/server.ts');
  // One room: a guest may join the host, but not open rooms on the host's machine.
  const start = (on: number): Promise<RunningServer> => startServer({ bind, port: on, limits: { rooms: 1 } }, parts);
  try {
    return await start(port ?? DEFAULT_PORT);
  } catch (error) {
    if (port === undefined && error instanceof PortInUseError) return start(0);
    throw error;
  }
}

export function onlineService(serverParts: () => Promise<ServerParts>): ServiceHandler<OnlineRequest, OnlineReply> {
  return async (request, reply, signal) => {
    const atEnd = (tidy: () => unknown): void =>
      void (signal.aborted ? tidy() : signal.addEventListener('abort', tidy));
    try {
      if (request.action === 'send') return links.get(signal)?.send(request.message);
      if (request.action === 'own-top') return reply({ type: 'top', entries: (await serverParts()).topTen.entries() });
      let address: Address;
      if (request.action === 'connect') address = request.address;
      else {
        const server = await ownServer(request, await serverParts());
        atEnd(() => server.close());
        reply({ type: 'hosting', address: server.address });
        address = parseAddress(server.localAddress);
      }
      const link = new Link(address, request.greeting, reply);
      links.set(signal, link);
      atEnd(() => link.close());
    } catch (error) {
      reply({ type: 'failed', message: messageOf(error) });
    }
  };
}
