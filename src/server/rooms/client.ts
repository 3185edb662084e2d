import type { ServerMessage } from '../../rooms/protocol/server-messages.ts';

/** The way to one client: a socket, or a call within this process. */
export interface Channel {
  address: string;
  /** A player on the server's own machine, who may list its rooms. */
  isLocal: boolean;
  send(message: ServerMessage): void;
  /** Adds it to, or takes it out of, those who hear what is broadcast under a code. */
  subscribe(code: string, subscribed: boolean): void;
  close(): void;
}

/** A connection, as a room sees it. */
export interface Client extends Pick<Channel, 'address' | 'send' | 'subscribe'> {
  isOpen: boolean;
  seat?: Seat;
  /** Tells the client why, and ends the connection. */
  dismiss(message: string): void;
}

/** One person's place in a room, as a player or a watcher. */
export interface Seat {
  code: string;
  id: number;
  /** The secret that lets them back in. */
  token: string;
  client?: Client;
}
