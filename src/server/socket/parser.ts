import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import type { ServerMessage } from '../../rooms/protocol/server-messages.ts';

/** The members of a room are sent the very same standings and lists, which never change once made. */
const written = new WeakMap<object, string>();

function sharedJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const json = written.get(value) ?? JSON.stringify(value);
  written.set(value, json);
  return json;
}

/** The same text as `JSON.stringify` gives. */
export function messageJson(message: ServerMessage): string {
  if (message.type !== 'room') return JSON.stringify(message);
  const fields = Object.entries(message.room).filter(([, value]) => value !== undefined);
  return `{"type":"room","room":{${fields.map(([name, value]) => `"${name}":${sharedJson(value)}`).join(',')}}}`;
}

/** Socket.IO's own would search each message for binary data, and write a room's standings anew for each member. */
class MessageEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    if (packet.type !== PacketType.EVENT) return super.encode(packet);
    const [event, message] = packet.data as [string, ServerMessage];
    return [`${packet.type}["${event}",${messageJson(message)}]`];
  }
}

export const parser = { Encoder: MessageEncoder, Decoder };
