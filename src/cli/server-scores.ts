import type { TopEntry } from '../core/ports.ts';
import { Link } from '../online/client/link.ts';
import { parseAddress } from '../online/protocol/invite.ts';

export function fetchTopTen(server: string): Promise<TopEntry[]> {
  const address = parseAddress(server);
  return new Promise((resolve, reject) => {
    const link = new Link(address, { type: 'top' }, (event) => {
      link.close();
      if (event.type === 'top') resolve(event.entries);
      else reject(new Error(event.type === 'failed' ? event.message : `${address.shown} did not send its top ten.`));
    });
  });
}
