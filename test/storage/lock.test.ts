import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withLock } from '../../src/storage/lock.ts';
import { scratchFolder } from '../support/files.ts';
import { pause } from '../support/pty.ts';

/** No lock in these tests expires by age. */
const HOUR_MS = 3_600_000;
const deadPid = spawnSync(process.execPath, ['--version']).pid;

function lockedBy(owner) {
  const folder = scratchFolder();
  const path = join(folder, 'file');
  if (owner) symlinkSync(owner, `${path}.owner`);
  mkdirSync(`${path}.lock`);
  return { folder, path };
}

test("a dead owner's lock is taken at once, even if another died while taking it", async () => {
  const { folder, path } = lockedBy(`${deadPid} a ${hostname()}`);
  symlinkSync(`${deadPid} b ${hostname()}`, `${path}.owner.next`);
  writeFileSync(`${path}.abc.tmp`, '{"half');
  expect(await withLock(path, HOUR_MS, async () => readdirSync(folder))).toEqual(['file.lock', 'file.owner']);
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['a living process', `${process.ppid} a ${hostname()}`],
  ['a process on another machine', `${deadPid} a elsewhere`],
  ['release 1.0, which names no owner', undefined],
])('the lock of %s is waited for, while timers run', async (_, owner) => {
  const { path } = lockedBy(owner);
  const order = [];
  const locked = withLock(path, HOUR_MS, async () => order.push('ours'));
  await pause(100);
  order.push('theirs');
  rmdirSync(`${path}.lock`);
  if (owner) unlinkSync(`${path}.owner`);
  await locked;
  expect(order).toEqual(['theirs', 'ours']);
});

test("of many that find one dead owner's lock, one holds it at a time", async () => {
  const { folder } = lockedBy(`${deadPid} a ${hostname()}`);
  let [holders, most] = [0, 0];
  const hold = async () => {
    most = Math.max(most, ++holders);
    await pause(5);
    holders--;
  };
  // Each spelling of the path has its own queue, as each process would.
  await Promise.all(
    Array.from({ length: 12 }, (_, index) => withLock(`${folder}/${'./'.repeat(index)}file`, HOUR_MS, hold)),
  );
  expect([most, readdirSync(folder)]).toEqual([1, []]);
});

test('the lock folder stays empty, so that release 1.0 can clear it', async () => {
  const path = join(scratchFolder(), 'file');
  expect(await withLock(path, HOUR_MS, async () => readdirSync(`${path}.lock`))).toEqual([]);
});
