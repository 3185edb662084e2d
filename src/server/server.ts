import { lookup } from 'node:dns/promises';
import { mkdir } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { localDate } from '../common/dates.ts';
import { messageOf } from '../common/errors.ts';
import { forSpreadsheet } from '../content/csv.ts';
import type { LocalServer } from '../rooms/client/link.ts';
import { DEFAULT_PORT } from '../rooms/entry.ts';
import { isLoopback, serverAddress } from '../rooms/protocol/invite.ts';
import { historyCsv, questionsCsv } from '../rooms/room/evening.ts';
import { PRIVATE_FOLDER, writeNewFile } from '../storage/files.ts';
import { PortInUseError, reachableAddress } from './addresses.ts';
import { Admission } from './admission.ts';
import type { Log, ServerDependencies } from './dependencies.ts';
import { GuestList } from './guest-list.ts';
import { LIMITS, Limiter, type Limits, MINUTE_MS } from './limits.ts';
import type { HostedRoom } from './rooms/hosted-room.ts';
import { RoomHub } from './rooms/hub.ts';
import { keptCertificate, keptJoinCode, newCertificate } from './secrets.ts';
import { openSocketDoor } from './socket-door.ts';
import type { SshDoor, SshSettings } from './ssh/door.ts';

export interface ServerOptions {
  bind: string;
  port: number;
  /** Guards both doors. A class beyond loopback that has none is given one, unless it `isOpen`. */
  joinCode?: string;
  isOpen?: boolean;
  ssh?: SshSettings;
  /** It lasts only as long as a host's room, and keeps neither its certificate nor the room's results. */
  isInGame?: boolean;
  limits?: Partial<Limits>;
}

export interface RunningServer extends LocalServer {
  joinCode: string | undefined;
  ssh: { host: string; port: number; fingerprint: string } | undefined;
  roomCount(): number;
  /** Saves all that it can, and tells everyone. What it cannot save is a fault in the log. */
  close(): Promise<void>;
}

/** `guests` and the Players page run in other processes, so the server looks for their changes. */
const GUEST_CHECK_MS = 2000;
const CHECKS_PER_READING_OF_PROFILES = 15;

/** No address can fill the disk through the log. Each line about a client starts with its address. */
function rationed(log: Log, limits: Limits): Log {
  const lines = new Limiter(limits.logLinesPerAddressPerMinute, MINUTE_MS);
  const notices = new Limiter(1, MINUTE_MS);
  return {
    fault: log.fault,
    event(text) {
      const address = text.slice(0, text.indexOf(' '));
      if (lines.take(address)) log.event(text);
      else if (notices.take(address)) log.event(`${address} causes too many lines, and some are left out`);
    },
  };
}

/** Returns what stops it. A fault is logged once, until it changes. */
function watchGuests(guests: GuestList, ssh: SshDoor | undefined, log: Log): () => void {
  let checks = 0;
  let lastFault: string | undefined;
  const check = async (): Promise<void> => {
    try {
      await guests.refresh(++checks % CHECKS_PER_READING_OF_PROFILES === 0);
      await ssh?.closeEndedLogins();
      lastFault = undefined;
    } catch (error) {
      if (messageOf(error) !== lastFault) log.fault(messageOf(error));
      lastFault = messageOf(error);
    }
  };
  const timer = setInterval(check, GUEST_CHECK_MS);
  return () => clearInterval(timer);
}

async function writeResults(
  rooms: readonly HostedRoom[],
  { savesFolder, clock, log }: ServerDependencies,
): Promise<void> {
  const folder = join(savesFolder, 'rooms');
  for (const { code, room } of rooms.filter((each) => each.room.history.length > 0)) {
    try {
      await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
      const name = join(folder, `${localDate(clock.now())}-${code}`);
      log.event(
        `The results of room ${code} are in ${await writeNewFile(name, 'csv', forSpreadsheet(historyCsv(room.history)))}`,
      );
      if (room.asked.length === 0) continue;
      const answers = await writeNewFile(`${name}-answers`, 'csv', forSpreadsheet(questionsCsv(room.asked)));
      log.event(`Its answers, question by question, are in ${answers}`);
    } catch (error) {
      log.fault(`The results of room ${code} are not saved. ${messageOf(error)}`);
    }
  }
}

export async function startServer(options: ServerOptions, given: ServerDependencies): Promise<RunningServer> {
  const limits = { ...LIMITS, ...options.limits };
  const log = rationed(given.log, limits);
  const dependencies = { ...given, log };
  const { store, savesFolder, workers, topTen } = dependencies;
  const { address: bind } = await lookup(options.bind || '0.0.0.0').catch(() =>
    Promise.reject(new Error(`Cannot listen on ${options.bind}: this machine has no such address.`)),
  );
  const isPublic = !isLoopback(bind);
  const certificate = isPublic ? await (options.isInGame ? newCertificate() : keptCertificate(savesFolder)) : undefined;
  const joinCode =
    options.joinCode ?? (isPublic && options.ssh && !options.isOpen ? await keptJoinCode(savesFolder) : undefined);

  const guests = new GuestList(store, savesFolder, log.event);
  await guests.refresh(true);
  const admission = new Admission(guests, limits, joinCode);
  const hub = new RoomHub(dependencies, guests, limits);
  const socket = await openSocketDoor({ bind, port: options.port, certificate, admission, hub, limits, log });
  const host = reachableAddress(bind, networkInterfaces());
  const rooms: LocalServer = {
    address: serverAddress(host, socket.port, certificate?.fingerprint),
    connect: (from, hear) => hub.connect(from, hear),
  };
  let ssh: SshDoor | undefined;
  try {
    ssh =
      options.ssh &&
      (await (
        await import('./ssh/door.ts')
      ).openSshDoor({ ...options.ssh, bind, admission, rooms, limits }, dependencies));
  } catch (error) {
    await socket.close();
    throw error;
  }
  const stopTicking = hub.startTicking();
  const stopWatching = watchGuests(guests, ssh, log);

  return {
    ...rooms,
    joinCode,
    ssh: ssh && { host, port: ssh.port, fingerprint: ssh.fingerprint },
    roomCount: () => hub.rooms.all().length,
    async close() {
      // Ticking stops first, as a tick frees each room that the guests have left.
      stopTicking();
      stopWatching();
      const openRooms = hub.rooms.all();
      await ssh?.close();
      hub.rooms.close();
      workers.close();
      await Promise.all([socket.close(), topTen.flush(), options.isInGame || writeResults(openRooms, dependencies)]);
    },
  };
}

/** The server inside a host's game. It holds one room: others may join the host, but not open rooms on their machine. */
export async function startInGameServer(
  bind: string | undefined,
  port: number | undefined,
  dependencies: ServerDependencies,
): Promise<RunningServer> {
  const start = (on: number): Promise<RunningServer> =>
    startServer({ bind: bind ?? '0.0.0.0', port: on, isInGame: true, limits: { rooms: 1 } }, dependencies);
  try {
    return await start(port ?? DEFAULT_PORT);
  } catch (error) {
    if (port === undefined && error instanceof PortInUseError) return start(0);
    throw error;
  }
}
