import type { TopEntry } from '../core/ports.ts';
import { SocketLink } from '../rooms/client/socket-link.ts';
import { parseAddress, withJoinCode } from '../rooms/protocol/invite.ts';

export function fetchTopTen(server: string, joinCode: unknown): Promise<TopEntry[]> {
  const address = withJoinCode(parseAddress(server), joinCode);
  return new Promise((resolve, reject) => {
    const link = new SocketLink(address, { type: 'top' }, (event) => {
      link.close();
      if (event.type === 'top') resolve(event.entries);
      else reject(new Error(event.type === 'failed' ? event.message : `${address.shown} did not send its top ten.`));
    });
  });
}
