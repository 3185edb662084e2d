import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Server } from 'socket.io';
import { clientSchemas, EVENT, PROTOCOL } from '../rooms/protocol/client-messages.ts';
import { hostAndPort } from '../rooms/protocol/invite.ts';
import { DEFAULT_PORT, LIMITS, type Limits } from '../rooms/protocol/limits.ts';
import type { ServerMessage } from '../rooms/protocol/server-messages.ts';
import { isWildcard, reachableAddress } from './addresses.ts';
import type { Channel } from './rooms/client.ts';
import { Connection } from './rooms/connection.ts';
import { ConnectionLimits } from './rooms/connection-limits.ts';
import type { ServerDependencies } from './rooms/dependencies.ts';
import { LocalChannels, type LocalClient } from './rooms/local-channels.ts';
import { RoomRegistry } from './rooms/room-registry.ts';
import { SHARES, startShareTicker } from './rooms/share-ticker.ts';
import { closeIfStalled, socketChannel } from './socket/door.ts';
import { parser } from './socket/parser.ts';

export interface Listening {
  bind: string;
  port: number;
  limits?: Partial<Limits>;
}

export interface RunningServer {
  /** As `HOST:PORT`: for other machines, and for this one. */
  address: string;
  localAddress: string;
  roomCount(): number;
  /** Connects a client in this process, with no socket. */
  connect(address: string, hear: LocalClient['hear']): { send(message: unknown): void; close(): void };
  close(): Promise<void>;
}

export class PortInUseError extends Error {}

const FAREWELL_MS = 200;

function listen(http: HttpServer, { bind, port }: Listening): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    http.once('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (code === 'EADDRINUSE')
        reject(new PortInUseError(`Port ${port} is already in use. Choose another with --port.`));
      else if (code === 'EACCES')
        reject(new Error(`Port ${port} needs special permission. Choose one above 1023 with --port.`));
      else
        reject(
          new Error(
            `Cannot listen on ${bind}: ${code === 'EADDRNOTAVAIL' ? 'this machine has no such address' : message}.`,
          ),
        );
    });
    http.listen({ host: bind, port, backlog: 2048 }, () => resolve(http.address() as AddressInfo));
  });
}

export async function startServer(listening: Listening, dependencies: ServerDependencies): Promise<RunningServer> {
  const limits = { ...LIMITS, ...listening.limits };
  const http = createServer((_, response) => response.writeHead(404).end('This is a Riddle Express server.\n'));
  // Past the limit there is still room to be told so.
  http.maxConnections = limits.connections * 2 + 100;
  const { address: bound, port } = await listen(http, listening);
  const io = new Server(http, {
    serveClient: false,
    parser,
    // Between the limit and this, a message is refused by name; past this, its connection is cut unread.
    maxHttpBufferSize: limits.messageBytes * 2,
    pingInterval: 3000,
    pingTimeout: 5000,
    connectTimeout: 10_000,
  });
  const schemaFor = clientSchemas(dependencies.games);
  const localChannels = new LocalChannels();
  const broadcast = (code: string, message: ServerMessage): void => {
    io.to(code).emit(EVENT, message);
    localChannels.broadcast(code, message);
  };
  const rooms = new RoomRegistry({ ...dependencies, broadcast }, limits);
  const connectionLimits = new ConnectionLimits(limits);
  const shared = { ...dependencies, rooms, connectionLimits, limits, schemaFor };
  const connections = new Set<Connection>();
  const open = (channel: Channel): Connection => {
    const connection = new Connection(channel, shared);
    connections.add(connection);
    connectionLimits.count(connection.address, 1);
    return connection;
  };
  const end = (connection: Connection): void => {
    if (!connections.delete(connection)) return;
    connectionLimits.count(connection.address, -1);
    connection.end();
  };

  io.use(({ handshake: { auth, address } }, next) => {
    const mismatch = `That server speaks version ${PROTOCOL} of the protocol, and this game another. Upgrade the older of the two.`;
    const refusal = auth.protocol === PROTOCOL ? connectionLimits.refusalFor(address) : mismatch;
    const reason = auth.protocol === PROTOCOL ? 'busy' : 'version';
    next(refusal ? Object.assign(new Error(refusal), { data: { reason, protocol: PROTOCOL } }) : undefined);
  });
  io.on('connection', (socket) => {
    const connection = open(socketChannel(socket));
    socket.onAny((event: unknown, body: unknown) => connection.hear(event === EVENT ? body : undefined));
    socket.on('disconnect', () => end(connection));
  });
  const stopTicking = startShareTicker((share) => {
    rooms.tick(share, SHARES);
    if (share > 0) return;
    const now = dependencies.clock.steady();
    for (const connection of connections) connection.tick(now);
    for (const socket of io.sockets.sockets.values()) closeIfStalled(socket);
    connectionLimits.forgetOldCodes(now);
  });

  return {
    address: hostAndPort(reachableAddress(bound, networkInterfaces()), port),
    localAddress: hostAndPort(isWildcard(bound) ? '127.0.0.1' : bound, port),
    roomCount: () => rooms.size,
    connect(address, hear) {
      const close = (): void => end(connection);
      const connection = open(localChannels.open({ address, hear }, close));
      return { send: (message) => void (connection.isOpen && connection.hear(message)), close };
    },
    async close() {
      stopTicking();
      rooms.close();
      dependencies.workers.close();
      await dependencies.topTen.flush();
      // The farewells are written in later turns of the event loop.
      await new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}

/** The server inside a host's game. It holds one room: others may join the host, but not open rooms on their machine. */
export async function startHostServer(
  bind = '0.0.0.0',
  port: number | undefined,
  dependencies: ServerDependencies,
): Promise<RunningServer> {
  const start = (on: number): Promise<RunningServer> =>
    startServer({ bind, port: on, limits: { rooms: 1 } }, dependencies);
  try {
    return await start(port ?? DEFAULT_PORT);
  } catch (error) {
    if (port === undefined && error instanceof PortInUseError) return start(0);
    throw error;
  }
}
