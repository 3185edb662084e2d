import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { messageOf } from '../common/errors.ts';
import { errorCode } from '../storage/files.ts';

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|lxc|cni|vEthernet)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

export class PortInUseError extends Error {}

/** Returns the port. `flag` is how the operator chooses another. */
export async function listen(server: Server, bind: string, port: number, flag: string): Promise<number> {
  try {
    await once(server.listen({ host: bind, port, backlog: 2048 }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const code = errorCode(error);
    if (code === 'EADDRINUSE') throw new PortInUseError(`Port ${port} is already in use. Choose another with ${flag}.`);
    if (code === 'EACCES')
      throw new Error(`Port ${port} needs special permission. Choose one above 1023 with ${flag}.`);
    const cause = code === 'EADDRNOTAVAIL' ? 'this machine has no such address' : messageOf(error);
    throw new Error(`Cannot listen on ${bind}: ${cause}.`);
  }
}

/** The address at which another machine is likeliest to reach a server bound to `bind`. */
export function reachableAddress(bind: string, interfaces: Interfaces): string {
  if (bind !== '0.0.0.0' && bind !== '::') return bind;
  const candidates = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        doubt:
          Number(VIRTUAL.test(name)) * 2 + Number(!PRIVATE.test(address)) + Number(address.startsWith('169.254.')) * 4,
      })),
  );
  return candidates.sort((one, other) => one.doubt - other.doubt)[0]?.address ?? '127.0.0.1';
}
