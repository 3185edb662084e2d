// The door for players who have only `ssh`.
import { createServer, type Socket } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import pLimit from 'p-limit';
import ssh2, { type Algorithms } from 'ssh2';
import type { LocalServer } from '../../rooms/client/link.ts';
import { listen } from '../addresses.ts';
import type { Admission } from '../admission.ts';
import type { ServerDependencies } from '../dependencies.ts';
import type { Guest } from '../guest-list.ts';
import { guestExport } from '../guest-store.ts';
import type { Limits } from '../limits.ts';
import type { OpenDoor } from '../socket-door.ts';
import { GuestConnection } from './connection.ts';
import { type GuestGameOptions, guestGame } from './guest-game.ts';
import { keptHostKey } from './keys.ts';

export interface SshSettings extends GuestGameOptions {
  port: number;
}

export interface SshDoor extends OpenDoor {
  /** Of the host key. */
  fingerprint: string;
  /** Hangs up on each guest who has been reset, removed or deleted. */
  closeEndedLogins(): Promise<void>;
}

const ENDED = {
  reset: 'Your login has been reset. Connect again with your claim code.',
  removed: 'You have been removed from this server.',
  deleted: 'Your player has been deleted from this server.',
};

/** Those that Node does quickly. ssh2's ChaCha20 runs partly in JavaScript, and its larger groups take seconds. */
const ALGORITHMS: Algorithms = {
  // In any other order Dropbear guesses the first packet rightly, ssh2 discards it all the same, and both wait.
  kex: ['curve25519-sha256@libssh.org', 'curve25519-sha256', 'ecdh-sha2-nistp256'],
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-512-etm@openssh.com', 'hmac-sha2-256', 'hmac-sha2-512'],
  compress: ['none'],
};

/** A socket that has sent this much is not read for this long, so that decrypting a flood holds up nobody else. */
const [PAUSE_AFTER_BYTES, PAUSE_MS] = [64 * 1024, 50];

/** Between two greetings, so that a crowd's key exchanges do not all fall into one round of the event loop. */
const GREETING_PAUSE_MS = 15;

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

export async function openSshDoor(
  options: SshSettings & { bind: string; admission: Admission; rooms: LocalServer; limits: Limits },
  dependencies: ServerDependencies,
): Promise<SshDoor> {
  const { admission, limits } = options;
  const { guests } = admission;
  const { log } = dependencies;
  const hostKey = await keptHostKey(dependencies.savesFolder);
  const playAs = guestGame({ ...options, guests }, dependencies);
  const exportOf = (guest: Guest): Promise<string> => guestExport(dependencies.store, guest);
  /** Oldest first, until each one's game is saved. Those over a limit stay only to be told so. */
  const connections = new Set<GuestConnection>();

  const closeOldWindows = ({ guest }: GuestConnection): void => {
    const windows = [...connections].filter((other) => other.isPlaying && other.guest?.id === guest?.id);
    for (const old of windows.slice(0, -limits.windowsPerName))
      void old.close('You have connected again in too many other windows.');
  };

  const greetings = pLimit(1);
  const listener = createServer({ noDelay: true }, (socket) => {
    const address = socket.remoteAddress ?? '';
    const refusal = admission.crowding(address, 'ssh');
    if (refusal && connections.size >= 2 * limits.sshConnections) return void socket.destroy();
    const leave = refusal ? undefined : admission.enter(address, 'ssh');
    const arrived = (): void => closeOldWindows(connection);
    const connection = new GuestConnection(socket, {
      admission,
      limits,
      refusal,
      playAs,
      exportOf,
      arrived,
      log: log.event,
    });
    connections.add(connection);
    socket.once('close', async () => {
      await connection.finished();
      connections.delete(connection);
      leave?.();
    });
    socket.on('error', () => socket.destroy());
    void greetings(async () => {
      if (socket.destroyed) return;
      // One ssh2 server for each socket, as a shared one does not say which socket a client came on.
      new ssh2.Server({ hostKeys: [hostKey.text], algorithms: ALGORITHMS, ident: 'RiddleExpress' }, (client) =>
        connection.serve(client),
      ).injectSocket(socket);
      slowFloods(socket);
      await pause(GREETING_PAUSE_MS);
    });
  });
  const port = await listen(listener, options.bind, options.port, '--ssh');
  listener.on('error', (error) => log.fault(`Cannot take a connection: ${error.message}`));

  return {
    port,
    fingerprint: hostKey.fingerprint,
    async closeEndedLogins() {
      const check = async (connection: GuestConnection): Promise<void> => {
        const end = connection.guest && (await guests.endOfAccess(connection.guest));
        if (end) void connection.close(ENDED[end], end);
      };
      await Promise.all([...connections].map(check));
    },
    async close() {
      const closed = new Promise((resolve) => listener.close(resolve));
      await Promise.all([...connections].map((each) => each.close('The server is closing.')));
      await closed;
    },
  };
}
