import { existsSync, realpathSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import pLimit from 'p-limit';
import { InputError, messageOf } from '../common/errors.ts';
import { MATCH_JOB } from '../games/regex/job.ts';
import { guestOnlineService } from '../rooms/client/service.ts';
import { guestOnlinePage } from '../rooms/screens/pages.ts';
import { reachableAddress } from '../server/addresses.ts';
import { ContentFolder, guestLibrary } from '../server/content.ts';
import { GuestList } from '../server/guest-list.ts';
import { GuestStore } from '../server/guest-store.ts';
import { SSH_LIMITS } from '../server/limits.ts';
import type { RunningServer } from '../server/server.ts';
import { type SshServer, startSshServer } from '../server/ssh/door.ts';
import { loadHostKey } from '../server/ssh/keys.ts';
import { loginPage } from '../server/ssh/login-page.ts';
import { CHANGE_LOGIN, loginService } from '../server/ssh/login-service.ts';
import { pacedClock } from '../server/ssh/paced-clock.ts';
import type { PlayAs } from '../server/ssh/visit.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Tools } from './command.ts';

const CONTENT_CHECK_MS = 3000;

export interface SshFlags {
  bind: string;
  port: number;
  joinCode: string | undefined;
  content: string | undefined;
}

async function watchContent(folder: string, tools: Tools, log: (text: string) => void): Promise<ContentFolder> {
  const content = new ContentFolder(folder, { ...tools, log });
  await content.refresh();
  // While the folder cannot be read, the last list stands.
  setInterval(() => content.refresh().catch(() => {}), CONTENT_CHECK_MS).unref();
  return content;
}

/** Starts the SSH side of `serve`. `invitation` is what to tell the players. */
export async function serveSsh(
  flags: SshFlags,
  rooms: RunningServer,
  workers: WorkerPool,
  tools: Tools,
): Promise<SshServer & { invitation: string }> {
  const { store, savesFolder } = tools;
  const log = (text: string): void => tools.warn(`${new Date().toISOString().slice(0, 19)}Z ${text}`);
  const hostKey = await loadHostKey(savesFolder);
  const secrets = [savesFolder, `${savesFolder}/ssh`].map((path) => realpathSync(path));
  if (flags.content && existsSync(flags.content) && secrets.includes(realpathSync(flags.content)))
    throw new InputError('--content must not be the saves folder, as guests can read its files.');
  const content = flags.content === undefined ? undefined : await watchContent(flags.content, tools, log);
  const library = guestLibrary(tools.library, content);
  const guests = new GuestList(store, savesFolder, log);
  await guests.all();
  const clock = pacedClock(tools.clock);
  // One paint in each turn of the event loop. A save takes some thirty turns, so long ones would hold back every verdict.
  const paints = pLimit(1);
  const waitToPaint = (): Promise<void> => paints(() => new Promise<void>((resolve) => setImmediate(resolve)));

  // A guest has these services and no others, so one that is added for local players is not theirs by accident.
  const playAs: PlayAs = async (guest, host) => {
    const match = workers.service(MATCH_JOB, host);
    const online = guestOnlineService(rooms, host.address);
    const changeLogin = loginService(guest, guests, SSH_LIMITS.keysPerGuest);
    const own = new GuestStore(store, { id: guest.id, name: guest.name }, () => guests.players, SSH_LIMITS.storedBytes);
    await tools.playAs(
      guest.name,
      { ...host, clock, waitToPaint },
      {
        may: [],
        store: own,
        library,
        services: {
          match: async () => match,
          online: async () => online,
          [CHANGE_LOGIN.name]: async () => changeLogin,
        },
        pages: { online: async () => guestOnlinePage, login: async () => loginPage },
      },
    );
    const unsaved = own.warning();
    if (unsaved) throw new InputError(`Some of this play could not be saved: ${unsaved}.`);
  };
  const server = await startSshServer({ ...flags, hostKey: hostKey.text, guests, playAs, log });
  // Each game catches its own faults. This is for one in a library, which must not end everyone else's game.
  process.on('uncaughtException', (error) => log(`fault: ${messageOf(error)}`));

  const { address, port } = server.address;
  return {
    ...server,
    invitation: [
      `Players type: ssh -p ${port} NAME@${reachableAddress(address, networkInterfaces())}`,
      `The host key's fingerprint is ${hostKey.fingerprint}`,
    ].join('\n'),
    async close() {
      await server.close();
      await store.flush();
    },
  };
}
