import type { Socket } from 'socket.io';
import { EVENT } from '../../rooms/protocol/client-messages.ts';
import type { Channel } from '../rooms/client.ts';

/** A client that has stopped reading must not fill the server's memory. */
const UNSENT_PACKETS = 500;

export function socketChannel(socket: Socket): Channel {
  return {
    address: socket.handshake.address,
    isLocal: false,
    send: (message) => void socket.emit(EVENT, message),
    subscribe: (code, subscribed) => void (subscribed ? socket.join(code) : socket.leave(code)),
    close: () => void socket.disconnect(true),
  };
}

export function closeIfStalled({ conn }: Socket): void {
  if ((conn as unknown as { writeBuffer: unknown[] }).writeBuffer.length > UNSENT_PACKETS) conn.close(true);
}
