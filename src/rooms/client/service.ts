import { messageOf } from '../../common/errors.ts';
import type { ServiceHandler } from '../../core/screen.ts';
import type { ServerDependencies } from '../../server/rooms/dependencies.ts';
import type { RunningServer } from '../../server/server.ts';
import { type Address, parseAddress } from '../protocol/invite.ts';
import { DEFAULT_PORT } from '../protocol/limits.ts';
import type { Link } from './events.ts';
import type { OnlineReply, OnlineRequest } from './requests.ts';
import { SocketLink } from './socket-link.ts';

/** A screen's signal stands for that screen. */
const links = new WeakMap<AbortSignal, Link>();

async function ownServer(
  { bind, port }: { bind: string; port?: number },
  dependencies: ServerDependencies,
): Promise<RunningServer> {
  const { startServer, PortInUseError } = await import('../../server/server.ts');
  // One room: a guest may join the host, but not open rooms on the host's machine.
  const start = (on: number): Promise<RunningServer> =>
    startServer({ bind, port: on, limits: { rooms: 1 } }, dependencies);
  try {
    return await start(port ?? DEFAULT_PORT);
  } catch (error) {
    if (port === undefined && error instanceof PortInUseError) return start(0);
    throw error;
  }
}

export function onlineService(
  serverDependencies: () => Promise<ServerDependencies>,
  writeNewFile: (name: string, extension: string, text: string) => Promise<string>,
): ServiceHandler<OnlineRequest, OnlineReply> {
  return async (request, reply, signal) => {
    const atEnd = (tidy: () => unknown): void =>
      void (signal.aborted ? tidy() : signal.addEventListener('abort', tidy));
    if (request.action === 'save-results') {
      return writeNewFile(request.name, 'csv', request.csv).then(
        (path) => reply({ type: 'saved', path }),
        (error) => reply({ type: 'not-saved', problem: messageOf(error) }),
      );
    }
    try {
      if (request.action === 'send') return links.get(signal)?.send(request.message);
      if (request.action === 'own-top')
        return reply({ type: 'top', entries: await (await serverDependencies()).topTen.entries() });
      let address: Address;
      if (request.action === 'connect') address = request.address;
      else {
        const server = await ownServer(request, await serverDependencies());
        atEnd(() => server.close());
        reply({ type: 'hosting', address: server.address });
        address = parseAddress(server.localAddress);
      }
      const link = new SocketLink(address, request.opening, reply);
      links.set(signal, link);
      atEnd(() => link.close());
    } catch (error) {
      reply({ type: 'failed', message: messageOf(error) });
    }
  };
}
