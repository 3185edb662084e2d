// The door for installed games: socket.io, over TLS beyond loopback.
import { createServer as createHttpServer, type Server as HttpServer } from 'node:http';
import { createServer, type Socket as TcpSocket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { Server, type Socket } from 'socket.io';
import { messageOf } from '../common/errors.ts';
import { EVENT, PROTOCOL } from '../rooms/protocol/client-messages.ts';
import { isLoopback } from '../rooms/protocol/invite.ts';
import { listen } from './addresses.ts';
import type { Admission } from './admission.ts';
import { clientLine, type Log } from './dependencies.ts';
import type { Limits } from './limits.ts';
import type { RoomHub } from './rooms/hub.ts';
import type { Certificate } from './secrets.ts';

interface SocketDoorOptions {
  bind: string;
  port: number;
  /** Absent on loopback. */
  certificate: Certificate | undefined;
  admission: Admission;
  hub: RoomHub;
  limits: Limits;
  log: Log;
}

export interface OpenDoor {
  port: number;
  close(): Promise<void>;
}

type TurnedAway = { reason: 'version' | 'busy' | 'join-code'; message: string };

/** A client that has stopped reading must not fill the server's memory. */
const UNSENT_PACKETS = 500;
const HANDSHAKE_MS = 10_000;
const TLS_FIRST_BYTE = 0x16;
/** The last messages are written in later turns of the event loop. */
const FAREWELL_MS = 200;

async function turnedAway(
  { auth, address }: Socket['handshake'],
  admission: Admission,
): Promise<TurnedAway | undefined> {
  if (auth.protocol !== PROTOCOL) {
    const message = `That server speaks version ${PROTOCOL} of the protocol, and this game another. Upgrade the older of the two.`;
    return { reason: 'version', message };
  }
  if (admission.needsJoinCode) {
    if (typeof auth.joinCode !== 'string')
      return {
        reason: 'join-code',
        message: 'That server needs its join code. Give it with --join-code, or in the form.',
      };
    if (!(await admission.isJoinCode({ address }, auth.joinCode.slice(0, 1000))))
      return { reason: 'join-code', message: 'That is not the join code of that server.' };
  }
  const message = admission.crowding(address, 'socket');
  return message === undefined ? undefined : { reason: 'busy', message };
}

function serveSocketIo(http: HttpServer, { admission, hub, limits, log }: SocketDoorOptions): Server {
  const io = new Server(http, {
    serveClient: false,
    // Between the limit and this, a message is refused by name; past this, its connection is cut unread.
    maxHttpBufferSize: limits.messageBytes * 2,
    pingInterval: 3000,
    pingTimeout: 5000,
    connectTimeout: HANDSHAKE_MS,
  });
  io.use(async ({ handshake }, next) => {
    const refusal = await turnedAway(handshake, admission).catch(
      (error): TurnedAway => ({ reason: 'join-code', message: messageOf(error) }),
    );
    if (!refusal) return next();
    log.event(clientLine(handshake.address, undefined, `refused: ${refusal.message}`));
    next(Object.assign(new Error(refusal.message), { data: { reason: refusal.reason, protocol: PROTOCOL } }));
  });
  io.on('connection', (socket) => {
    const { address } = socket.handshake;
    const leave = admission.enter(address, 'socket');
    const connection = hub.open({
      address,
      isLocal: false,
      send(message) {
        const { writeBuffer } = socket.conn as unknown as { writeBuffer: unknown[] };
        socket.emit(EVENT, message);
        // Later, so that the seat is not dropped in the middle of a room's work.
        if (writeBuffer.length === UNSENT_PACKETS) setImmediate(() => socket.conn.close(true));
      },
      close: () => void socket.disconnect(true),
    });
    socket.onAny((event: unknown, body: unknown) => connection.hear(event === EVENT ? body : undefined));
    socket.on('disconnect', () => {
      leave();
      connection.end();
    });
  });
  return io;
}

/** One port takes both kinds of connection, as a server on every network is also on loopback. */
function handOver(http: HttpServer, { certificate, log }: SocketDoorOptions): (socket: TcpSocket) => void {
  const tls =
    certificate &&
    createTlsServer({ key: certificate.key, cert: certificate.cert, handshakeTimeout: HANDSHAKE_MS }, (secure) =>
      http.emit('connection', secure),
    ).on('tlsClientError', (_, secure) => secure.destroy());
  return (socket) => {
    const timer = setTimeout(() => socket.destroy(), HANDSHAKE_MS);
    socket.once('close', () => clearTimeout(timer));
    socket.once('data', (bytes: Buffer) => {
      clearTimeout(timer);
      socket.pause().unshift(bytes);
      if (tls && bytes[0] === TLS_FIRST_BYTE) tls.emit('connection', socket);
      else if (isLoopback(socket.localAddress ?? '')) {
        http.emit('connection', socket);
        socket.resume();
      } else {
        log.event(clientLine(socket.remoteAddress ?? '', undefined, 'refused: not encrypted'));
        socket.destroy();
      }
    });
  };
}

export async function openSocketDoor(options: SocketDoorOptions): Promise<OpenDoor> {
  const http = createHttpServer((_, response) => response.writeHead(404).end('This is a Riddle Express server.\n'));
  const take = handOver(http, options);
  const sockets = new Set<TcpSocket>();
  const listener = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).once('close', () => sockets.delete(socket));
    take(socket);
  });
  // Past the limit there is still room to be told so.
  listener.maxConnections = options.limits.connections * 2 + 100;
  const port = await listen(listener, options.bind, options.port, '--port');
  listener.on('error', (error) => options.log.fault(`Cannot take a connection: ${error.message}`));
  const io = serveSocketIo(http, options);
  // This starts the HTTP server's timeouts on slow requests, and socket.io's WebSocket server.
  http.emit('listening');
  return {
    port,
    async close() {
      const closed = new Promise((resolve) => listener.close(resolve));
      await new Promise((resolve) => setTimeout(resolve, FAREWELL_MS));
      await io.close();
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
