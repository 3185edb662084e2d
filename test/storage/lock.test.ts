import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isLocked, withLock } from '../../src/storage/lock.ts';
import { scratchFolder } from '../support/files.ts';
import { pause } from '../support/pty.ts';

/** No lock in these tests expires by age. */
const HOUR_MS = 3_600_000;
const deadPid = spawnSync(process.execPath, ['--version']).pid;
const here = encodeURIComponent(hostname());

function lockedBy(...claims) {
  const folder = scratchFolder();
  const path = join(folder, 'file');
  mkdirSync(`${path}.lock`);
  for (const claim of claims) mkdirSync(join(`${path}.lock`, claim));
  return { folder, path };
}

test("a dead holder's lock is taken at once, even if another died while taking it", async () => {
  const { folder, path } = lockedBy(`${deadPid}-a@${here}`, `${deadPid}-b@${here}`);
  writeFileSync(`${path}.abc.tmp`, '{"half');
  expect(await withLock(path, HOUR_MS, async () => readdirSync(folder))).toEqual(['file.lock']);
  expect(readdirSync(folder)).toEqual([]);
});

test('a lock whose holder died before naming itself is free', async () => {
  const { folder, path } = lockedBy();
  expect(await isLocked(path)).toBe(false);
  expect(await withLock(path, HOUR_MS, () => isLocked(path))).toBe(true);
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['a living process', `${process.ppid}-a@${here}`],
  ['a process on another machine', `${deadPid}-a@elsewhere`],
])('the lock of %s is waited for, while timers run', async (_, claim) => {
  const { path } = lockedBy(claim);
  const order = [];
  const locked = withLock(path, HOUR_MS, async () => order.push('ours'));
  await pause(100);
  order.push('theirs');
  rmdirSync(join(`${path}.lock`, claim));
  await locked;
  expect(order).toEqual(['theirs', 'ours']);
});

test("of many that find one dead holder's lock, one holds it at a time", async () => {
  const { folder } = lockedBy(`${deadPid}-a@${here}`);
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

test('a lock can be taken while its folder is being removed and made again by other processes', async () => {
  const folder = scratchFolder();
  const churn = `
    const { mkdirSync, rmdirSync } = require('node:fs');
    console.log('ready');
    for (const end = Date.now() + 60_000; Date.now() < end; )
      for (const act of [mkdirSync, rmdirSync]) try { act('file.lock'); } catch {}`;
  const other = spawn(process.execPath, ['-e', churn], { cwd: folder });
  await once(other.stdout, 'data');
  let taken = 0;
  try {
    while (taken < 50) await withLock(join(folder, 'file'), HOUR_MS, async () => taken++);
  } finally {
    other.kill();
    await once(other, 'exit');
  }
  expect(taken).toBe(50);
});
