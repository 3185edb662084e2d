import type { Link } from '../../rooms/client/link.ts';
import { clientSchemas } from '../../rooms/protocol/client-messages.ts';
import type { ServerMessage } from '../../rooms/protocol/server-messages.ts';
import type { ServerDependencies } from '../dependencies.ts';
import type { GuestList } from '../guest-list.ts';
import { Limiter, type Limits, MINUTE_MS } from '../limits.ts';
import { type Channel, Connection, type ConnectionDependencies } from './connection.ts';
import { RoomRegistry } from './room-registry.ts';

/** Where the clients of both doors meet the rooms. */
export class RoomHub {
  readonly rooms: RoomRegistry;
  private readonly connections = new Set<Connection>();
  private readonly shared: ConnectionDependencies;

  constructor(dependencies: ServerDependencies, guests: GuestList, limits: Limits) {
    this.rooms = new RoomRegistry(dependencies, limits);
    this.shared = {
      ...dependencies,
      guests,
      limits,
      rooms: this.rooms,
      wrongCodes: new Limiter(limits.wrongRoomCodesPerAddress, MINUTE_MS, dependencies.clock.steady),
      schemaFor: clientSchemas(dependencies.games),
    };
  }

  open(channel: Channel): Connection {
    const connection = new Connection(channel, this.shared);
    this.connections.add(connection);
    return connection;
  }

  /** Connects an SSH guest, or the host in whose game this server runs. */
  connect(address: string, hear: (message: ServerMessage) => void): Link {
    const connection: Connection = this.open({
      address,
      isLocal: true,
      // Later, as over a socket, so that no client's work runs inside a room's.
      send: (message) => void setImmediate(hear, message),
      close: () => connection.end(),
    });
    return { send: (message) => connection.hear(message), close: () => connection.end() };
  }

  /** Returns what stops it. */
  startTicking(): () => void {
    return startShareTicker((share) => {
      this.rooms.tick(share, SHARES);
      if (share > 0) return;
      for (const connection of this.connections) {
        if (connection.isOpen) connection.tick();
        else this.connections.delete(connection);
      }
    });
  }
}

/** Each share comes round this often. */
const PERIOD_MS = 100;
export const SHARES = 10;
const SHARE_MS = PERIOD_MS / SHARES;

/**
 * Calls `tick` with each share in turn, and returns a function that stops it. A busy process fires its timer late,
 * so the clock says which shares are due: counting the firings would stretch the period by as much again.
 */
export function startShareTicker(
  tick: (share: number) => void,
  now: () => number = () => performance.now(),
): () => void {
  const sharesSoFar = (): number => Math.floor(now() / SHARE_MS);
  let done = sharesSoFar();
  const timer = setInterval(() => {
    const due = sharesSoFar();
    // However late it is, no share is ticked twice in a row.
    for (done = Math.max(done, due - SHARES); done < due; done++) tick(done % SHARES);
  }, SHARE_MS);
  return () => clearInterval(timer);
}
