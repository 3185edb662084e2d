// A file's lock is an empty folder, `FILE.lock`, which every release respects. It must stay empty, or release 1.0
// could not clear it. So its owner is named beside it, in the symbolic link `FILE.owner`, which is made first.
import { dirname } from 'node:path';
import {
  lstat,
  lutimes,
  mkdir,
  PRIVATE_FOLDER,
  readlink,
  rename,
  rmdir,
  symlink,
  unlessMissing,
  unlink,
} from './disk.ts';
import { sweepTemporaries } from './durable-write.ts';
import { errorCode } from './file-errors.ts';
import { Turns } from './turns.ts';
import { uniqueId } from './unique-id.ts';

const PATIENCE_MS = 5000;
/** How a disk without symbolic links refuses one. Its locks have no owner, and expire by age alone. */
const NO_LINKS = ['EPERM', 'ENOTSUP', 'ENOSYS'];

/** `abandoned` means that it is now ours, after its owner died or stalled. */
type Claim = 'free' | 'abandoned' | 'busy';

/** By path. Callers in this process wait here, in order, instead of polling the disk. */
const queues = new Map<string, Turns>();

/** Runs `work` under the lock of `path`. A lock is taken over if its owner is dead, or it is older than `staleMs`. */
export function withLock<Value>(path: string, staleMs: number, work: () => Promise<Value>): Promise<Value> {
  const queue = queues.get(path) ?? new Turns();
  queues.set(path, queue);
  return queue.take(async () => {
    const owner = `${process.pid} ${uniqueId()} ${hostname()}`;
    const claim = await acquire(path, owner, staleMs);
    try {
      if (claim === 'abandoned') await sweepTemporaries(path);
      return await work();
    } finally {
      await release(path, owner);
    }
  });
}

export async function isLocked(path: string): Promise<boolean> {
  return (await unlessMissing(lstat(`${path}.lock`))) !== undefined;
}

async function acquire(path: string, owner: string, staleMs: number): Promise<Claim> {
  const deadline = Date.now() + staleMs + PATIENCE_MS;
  for (let attempt = 1; Date.now() < deadline; attempt++) {
    try {
      const claim = await claimLock(path, owner, staleMs);
      if (claim !== 'busy') return claim;
      await new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(50, 4 * attempt)));
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw error;
      await mkdir(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
    }
  }
  throw Object.assign(new Error(`${path} is locked`), { code: 'ELOCKED' });
}

async function claimLock(path: string, owner: string, staleMs: number): Promise<Claim> {
  const [link, folder] = [`${path}.owner`, `${path}.lock`];
  const linkClaim = await claimLink(link, owner, staleMs);
  if (linkClaim === 'busy') return 'busy';
  let claim: Claim = 'busy';
  try {
    if (await isCreated(mkdir(folder, PRIVATE_FOLDER))) claim = linkClaim;
    else if (linkClaim === 'abandoned' || (await isStale(folder, staleMs))) {
      await lutimes(folder, new Date(), new Date());
      claim = 'abandoned';
    }
  } finally {
    if (claim === 'busy') await unlessMissing(unlink(link));
  }
  return claim;
}

async function claimLink(link: string, owner: string, staleMs: number): Promise<Claim> {
  try {
    if (await isCreated(symlink(owner, link))) return 'free';
  } catch (error) {
    if (NO_LINKS.includes(errorCode(error) ?? '')) return 'free';
    throw error;
  }
  const holder = await ownerOf(link);
  if (!(holder && isDead(holder)) && !(await isStale(link, staleMs))) return 'busy';
  // Several processes may find it abandoned at once. Only the one that holds a second link may replace it.
  const successor = `${link}.next`;
  if ((await claimLink(successor, owner, staleMs)) === 'busy') return 'busy';
  if ((await ownerOf(link)) !== holder) {
    await unlink(successor);
    return 'busy';
  }
  await rename(successor, link);
  return 'abandoned';
}

async function release(path: string, owner: string): Promise<void> {
  const holder = await ownerOf(`${path}.owner`);
  if (holder !== undefined && holder !== owner) return;
  // A lock that cannot be removed expires, and the work that was done under it still stands.
  await rmdir(`${path}.lock`).catch(() => {});
  await unlink(`${path}.owner`).catch(() => {});
}

function isCreated(creation: Promise<unknown>): Promise<boolean> {
  return creation.then(
    () => true,
    (error) => (errorCode(error) === 'EEXIST' ? false : Promise.reject(error)),
  );
}

function ownerOf(link: string): Promise<string | undefined> {
  return readlink(link).catch(() => undefined);
}

/** A process on another machine cannot be checked, so it never counts as dead. */
function isDead(owner: string): boolean {
  const [pid, , ...host] = owner.split(' ');
  if (host.join(' ') !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

async function isStale(path: string, staleMs: number): Promise<boolean> {
  const age = Date.now() - ((await unlessMissing(lstat(path)))?.mtimeMs ?? Date.now());
  // After the clock is put back, a lock would otherwise stay fresh until the clock caught up.
  if (age < -staleMs) await lutimes(path, new Date(), new Date());
  return age > staleMs;
}

/** node:os is loaded only now, as a start takes no lock. */
function hostname(): string {
  return process.getBuiltinModule('node:os').hostname();
}
