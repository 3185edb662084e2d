// A file's lock is the folder `FILE.lock`. A process that wants it puts a claim inside: an empty folder that is named
// after the process. It holds the lock if it then finds no other live claim there, and otherwise withdraws and waits.
// Each step is one call that any disk makes atomically, so a kill at any point leaves at most a dead process's claim.
import { mkdir, readdir, rmdir, stat, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { errorCode, PRIVATE_FOLDER, removeTemporaries, uniqueId, unlessMissing } from './files.ts';

/** How long to wait for a lock, beyond the age at which a claim expires. */
const PATIENCE_MS = 5000;
const LONGEST_PAUSE_MS = 50;

/** By path. Callers in this process wait here, in order, instead of polling the disk. */
const queues = new Map<string, LimitFunction>();

/** Runs `work` under the lock of `path`. A lock is taken over if its holder is dead, or has had it for `staleMs`. */
export function withLock<Value>(path: string, staleMs: number, work: () => Promise<Value>): Promise<Value> {
  const queue = queues.get(path) ?? pLimit(1);
  queues.set(path, queue);
  return queue(async () => {
    const lock = `${path}.lock`;
    const claim = `${process.pid}-${uniqueId()}@${thisMachine()}`;
    try {
      const abandoned = await acquire(lock, claim, staleMs);
      if (abandoned.length > 0) await removeTemporaries(path);
      for (const other of abandoned) await removeIfPossible(join(lock, other));
      return await work();
    } finally {
      await removeIfPossible(join(lock, claim));
      await removeIfPossible(lock);
    }
  });
}

export async function isLocked(path: string): Promise<boolean> {
  return (await claimsIn(`${path}.lock`)).length > 0;
}

/** Resolves once `claim` holds the lock, with the claims that dead or stalled processes left there. */
async function acquire(lock: string, claim: string, staleMs: number): Promise<string[]> {
  const deadline = Date.now() + staleMs + PATIENCE_MS;
  for (let attempt = 1; Date.now() < deadline; attempt++) {
    // Claiming a lock that is plainly taken would only get in the way of others who wait.
    if (attempt === 1 || !(await isAnyLive(lock, await claimsIn(lock), staleMs))) {
      // The last holder may remove the lock's folder at this very moment, and the claim is then missing below.
      // One recursive mkdir for both folders would report that as ENOTDIR, which looks like a real fault.
      await unlessMissing(mkdir(lock, { recursive: true, mode: PRIVATE_FOLDER }));
      await unlessMissing(mkdir(join(lock, claim), PRIVATE_FOLDER));
      const claims = await claimsIn(lock);
      const others = claims.filter((other) => other !== claim);
      if (claims.includes(claim) && !(await isAnyLive(lock, others, staleMs))) return others;
      await removeIfPossible(join(lock, claim));
    }
    await pause(Math.random() * Math.min(LONGEST_PAUSE_MS, 4 * attempt));
  }
  throw Object.assign(new Error(`${lock} is held by another program`), { code: 'ELOCKED' });
}

async function claimsIn(lock: string): Promise<string[]> {
  return (await unlessMissing(readdir(lock))) ?? [];
}

async function isAnyLive(lock: string, claims: readonly string[], staleMs: number): Promise<boolean> {
  for (const claim of claims) {
    if (!isOfDeadProcess(claim) && !(await isStale(join(lock, claim), staleMs))) return true;
  }
  return false;
}

/** A process on another machine cannot be checked, so it never counts as dead. */
function isOfDeadProcess(claim: string): boolean {
  if (!claim.endsWith(`@${thisMachine()}`)) return false;
  try {
    process.kill(Number.parseInt(claim, 10), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

async function isStale(path: string, staleMs: number): Promise<boolean> {
  const age = Date.now() - ((await unlessMissing(stat(path)))?.mtimeMs ?? Date.now());
  // After the clock is put back, a claim would otherwise stay fresh until the clock caught up.
  if (age < -staleMs) await unlessMissing(utimes(path, new Date(), new Date()));
  return age > staleMs;
}

/** A claim that cannot be removed expires, and a lock's folder stays while it holds another's claim. */
function removeIfPossible(folder: string): Promise<void> {
  return rmdir(folder).catch(() => {});
}

function thisMachine(): string {
  return encodeURIComponent(hostname());
}
