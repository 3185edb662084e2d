// What guests' games read and deal: it is done by a worker, and what is read is shared.
import { resolve } from 'node:path';
import { InputError, messageOf, NotReady } from '../common/errors.ts';
import { type Library, type OfferedFile, reading, SLOW_FUNCTIONS, type SlowCall } from '../core/library.ts';
import type { Job, JobFailure } from '../core/ports.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { MINUTE_MS } from './limits.ts';

/** The files of a content folder, as of one look at it. */
export interface Offer {
  folder: string;
  offered: readonly OfferedFile[];
  /** Counts the changes to the folder. */
  version: number;
}

export const NO_OFFER: Offer = { folder: '', offered: [], version: 0 };

type SlowRequest = SlowCall & { offer: Offer };
type SlowReply = { value: unknown } | { refusal: string };

const SLOW_JOB: Job<SlowRequest, SlowReply> = {
  name: 'slow',
  limitMs: () => MINUTE_MS,
  memoryMb: 4096,
  workers: 2,
  idleMs: 10 * MINUTE_MS,
  isBackground: true,
};

/** Since it was last used. A deal need only last until its game has started. */
const KEPT_MS = { reading: 60 * MINUTE_MS, deal: MINUTE_MS };

const textOf = reading('text', (library, name: string, language?: string) => library.userFile(name, language));

/** The reply to a job that a guest waits for. Throws an InputError if there is none. */
export function replyOf<Reply extends object>(reply: Reply | JobFailure | undefined): Reply {
  if (reply && !('kind' in reply)) return reply;
  throw new InputError(
    reply?.kind === 'failed' ? `The server could not do that: ${reply.reason}` : 'That was too much for the server.',
  );
}

/** A library that reads the offered files by name, and no path at all. It throws NotReady for what it has yet to fetch. */
export function guestLibrary(library: Library, workers: WorkerPool, currentOffer: () => Offer): Library {
  const known = new Map<string, { reply: SlowReply; expiry: NodeJS.Timeout }>();
  const asked = new Map<string, Promise<void>>();
  let lastVersion = 0;

  /** Whoever asks first owns the job. If they leave, it ends, and the next who tries asks again. */
  const fetch = async (key: string, request: SlowRequest, signal: AbortSignal): Promise<void> => {
    if (known.has(key) || asked.has(key)) return asked.get(key)?.catch(() => {});
    const job = workers.run(SLOW_JOB, request, { owner: signal, signal }).then((reply) => {
      known.set(key, {
        reply: replyOf(reply),
        expiry: setTimeout(() => known.delete(key), KEPT_MS[request.kind]).unref(),
      });
    });
    asked.set(key, job);
    await job.finally(() => asked.delete(key));
  };

  const shared: Library = {
    ...library,
    offeredFiles: () => currentOffer().offered,
    userFile: (name, language) => textOf(shared, name, language),
    delegate(call) {
      const { folder, offered, version } = currentOffer();
      if (version !== lastVersion) known.clear();
      lastVersion = version;
      const key = JSON.stringify([version, call]);
      const kept = known.get(key);
      if (!kept) throw new NotReady((signal) => fetch(key, { ...call, offer: { folder, offered, version } }, signal));
      kept.expiry.refresh();
      if ('refusal' in kept.reply) throw new InputError(kept.reply.refusal);
      return kept.reply.value;
    },
  };
  return shared;
}

/** The worker's side, once the games are loaded. It keeps what its deals have read, until the folder changes. */
export function slowWorker(library: Library): (request: SlowRequest) => SlowReply {
  const readings = new Map<string, unknown>();
  let lastVersion = 0;
  return ({ offer: { folder, offered, version }, ...asked }) => {
    if (version !== lastVersion) readings.clear();
    lastVersion = version;
    const run = ({ name, args }: SlowCall): unknown => SLOW_FUNCTIONS.get(name)?.(own, ...(args as never[]));
    const own: Library = {
      ...library,
      offeredFiles: () => offered,
      userFile(name, language) {
        if (!offered.some((file) => file.name === name))
          throw new InputError(`This server offers no file called "${name}".`);
        const path = resolve(folder, name);
        try {
          return library.userFile(path, language);
        } catch (error) {
          throw new InputError(messageOf(error).replaceAll(path, name));
        }
      },
      delegate(call) {
        const key = JSON.stringify(call);
        if (!readings.has(key)) readings.set(key, run(call));
        return readings.get(key);
      },
    };
    try {
      return { value: run(asked) };
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.message };
      throw error;
    }
  };
}
