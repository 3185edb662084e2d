import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import ssh2, { type Algorithms } from 'ssh2';
import { errorCode } from '../../storage/files.ts';
import { Admission } from '../admission.ts';
import type { GuestList } from '../guest-list.ts';
import { SSH_LIMITS, type SshLimits } from '../limits.ts';
import { GuestConnection } from './connection.ts';
import type { PlayAs } from './visit.ts';

export interface SshOptions {
  bind: string;
  port: number;
  hostKey: string;
  joinCode: string | undefined;
  guests: GuestList;
  playAs: PlayAs;
  limits?: Partial<SshLimits>;
  log(text: string): void;
}

export interface SshServer {
  address: AddressInfo;
  /** Saves every guest's game, and tells them. */
  close(): Promise<void>;
}

/** Those that Node does quickly. ssh2's ChaCha20 runs partly in JavaScript, and its larger groups take seconds. */
const ALGORITHMS: Algorithms = {
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-512-etm@openssh.com', 'hmac-sha2-256', 'hmac-sha2-512'],
  compress: ['none'],
};

/** A socket that has sent this much is not read for this long, so that decrypting a flood holds up nobody else. */
const [PAUSE_AFTER_BYTES, PAUSE_MS] = [64 * 1024, 50];

function slowFloods(socket: Socket): void {
  let bytes = 0;
  socket.on('data', ({ length }: Buffer) => {
    bytes += length;
    if (bytes < PAUSE_AFTER_BYTES) return;
    bytes = 0;
    socket.pause();
    setTimeout(() => socket.resume(), PAUSE_MS);
  });
}

export async function startSshServer(options: SshOptions): Promise<SshServer> {
  const { bind, port, hostKey, guests, playAs, log } = options;
  const limits = { ...SSH_LIMITS, ...options.limits };
  const admission = new Admission(guests, limits, options.joinCode);
  /** Oldest first, until each one's game is saved. */
  const connections = new Set<GuestConnection>();
  /** Those over a limit, which stay only to be told so. */
  const refused = new Set<GuestConnection>();

  const refusalFor = (address: string | undefined): string | undefined => {
    if (connections.size >= limits.connections) return 'This server is full. Try again later.';
    const neighbours = [...connections].filter((other) => other.address === address);
    return neighbours.length >= limits.connectionsPerAddress
      ? 'There are too many connections from your address.'
      : undefined;
  };
  const closeOldVisits = ({ guest }: GuestConnection): void => {
    const visits = [...connections].filter((other) => other.guest?.id === guest?.id);
    for (const old of visits.slice(0, -limits.visitsPerName))
      void old.close('You have connected again in too many other windows.');
  };

  const listener = createServer({ noDelay: true }, (socket) => {
    const refusal = refusalFor(socket.remoteAddress);
    if (refusal && refused.size >= limits.connections) return void socket.destroy();
    const arrived = (): void => closeOldVisits(connection);
    const connection = new GuestConnection(socket, { admission, limits, refusal, playAs, arrived, log });
    const group = refusal ? refused : connections;
    group.add(connection);
    socket.once('close', () => connection.finished().then(() => group.delete(connection)));
    // One ssh2 server for each socket, as a shared one does not say which socket a client came on.
    new ssh2.Server({ hostKeys: [hostKey], algorithms: ALGORITHMS, ident: 'RiddleExpress' }, (client) =>
      connection.serve(client),
    ).injectSocket(socket);
    slowFloods(socket);
  });
  listener.listen({ host: bind, port, backlog: 2048 });
  await once(listener, 'listening').catch((error) => {
    const cause = { EADDRINUSE: 'is already in use', EACCES: 'needs special permission' }[errorCode(error) ?? ''];
    throw cause ? new Error(`Port ${port} ${cause}. Choose another, above 1023, with --ssh.`) : error;
  });
  listener.on('error', (error) => log(`cannot take a connection: ${error.message}`));

  return {
    address: listener.address() as AddressInfo,
    async close() {
      const closed = new Promise((resolve) => listener.close(resolve));
      await Promise.all([...connections, ...refused].map((each) => each.close('The server is closing.')));
      await closed;
    },
  };
}
