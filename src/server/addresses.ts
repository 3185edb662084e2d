import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|lxc|cni|vEthernet)/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

export function isWildcard(bind: string): boolean {
  return bind === '0.0.0.0' || bind === '::';
}

export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\./.test(address) || address === '::1';
}

/** The address at which another machine is likeliest to reach a server bound to `bind`. */
export function reachableAddress(bind: string, interfaces: Interfaces): string {
  if (!isWildcard(bind)) return bind;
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
