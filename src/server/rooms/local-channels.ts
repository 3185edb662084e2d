import type { ServerMessage } from '../../rooms/protocol/server-messages.ts';
import type { Channel } from './client.ts';

/** A client within the server's own process. */
export interface LocalClient {
  /** Where the player really is, for the limits on one address. */
  address: string;
  hear(message: ServerMessage): void;
}

/** Channels that need no socket, for players who are logged in to the server's machine. */
export class LocalChannels {
  private readonly subscribers = new Map<string, Set<Channel>>();

  open({ address, hear }: LocalClient, close: () => void): Channel {
    const channel: Channel = {
      address,
      isLocal: true,
      // Later, as over a socket, so that no client's work runs inside a room's.
      send: (message) => void setImmediate(hear, message),
      subscribe: (code, subscribed) => {
        const listeners = this.subscribers.get(code) ?? new Set();
        if (subscribed) listeners.add(channel);
        else listeners.delete(channel);
        if (listeners.size > 0) this.subscribers.set(code, listeners);
        else this.subscribers.delete(code);
      },
      close,
    };
    return channel;
  }

  broadcast(code: string, message: ServerMessage): void {
    for (const channel of this.subscribers.get(code) ?? []) channel.send(message);
  }
}
