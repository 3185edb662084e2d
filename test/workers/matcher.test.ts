import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Matcher } from '../../src/workers/matcher.ts';
import { scratchFile } from '../support/files.ts';
import { testWith } from '../support/programs.ts';

const samples = { type: 'search', match: ['train', `${'a'.repeat(40)}!`], skip: ['bus'] };
const SLOW = '(a+)+$';
const SLOW_TO_COMPILE = `${'(|||)'.repeat(14)}bcde`;

function opened(program = undefined) {
  const matcher = new Matcher(program);
  onTestFinished(() => matcher.close());
  return { matcher, match: (pattern) => matcher.match({ pattern, samples }) };
}

/** A zombie is dead too: nothing may be there to reap it. */
const isAlive = (pid) =>
  /^[^Z]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`])
      .stdout.toString()
      .trim(),
  );

/** A program of its own that uses a matcher. */
function parentThat(script) {
  const source = join(import.meta.dirname, '../../src/workers/matcher.ts');
  const opening = `import { Matcher } from ${JSON.stringify(source)};
    const matcher = new Matcher();
    const match = (pattern) => matcher.match({ pattern, samples: ${JSON.stringify(samples)} });
    await match('a');`;
  const parent = spawn(process.execPath, ['--import', 'tsx', scratchFile('parent.mts', opening + script)]);
  onTestFinished(() => void parent.kill('SIGKILL'));
  return parent;
}

const found = (lists) => lists.map((ranges) => ({ ranges }));

test('one process answers request after request', async () => {
  const { matcher, match } = opened();
  expect(await match('\\v\\vn')).toEqual({ kind: 'found', found: found([[[2, 5]], [], []]) });
  const { pid } = matcher;
  expect(await match('s$')).toEqual({ kind: 'found', found: found([[], [], [[2, 3]]]) });
  expect(matcher.pid).toBe(pid);
});

testWith('ps').each([SLOW, SLOW_TO_COMPILE])('%s is killed, and the next pattern runs', async (pattern) => {
  const { matcher, match } = opened();
  await match('a');
  const { pid } = matcher;
  expect(await match(pattern)).toEqual({ kind: 'slow' });
  expect((await match('a')).kind).toBe('found');
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test('of a burst, only the last request is sure of an answer', async () => {
  const { match } = opened();
  await match('a');
  const replies = await Promise.all([SLOW, 'b', 'bu', 'bus'].map(match));
  expect(replies).toEqual([undefined, undefined, undefined, { kind: 'found', found: found([[], [], [[0, 3]]]) }]);
});

test('bad syntax, and a program that will not start, are failures with a reason', async () => {
  expect(await opened().match('(')).toEqual({ kind: 'failed', reason: 'Unterminated group' });
  expect(await opened(scratchFile('empty.js', '')).match('a')).toEqual({
    kind: 'failed',
    reason: expect.stringContaining('would not start'),
  });
});

testWith('ps')('closing settles what is asked and ends the process', async () => {
  const { matcher, match } = opened();
  await match('a');
  const { pid } = matcher;
  const reply = match(SLOW);
  matcher.close();
  expect(await reply).toBeUndefined();
  await expect.poll(() => isAlive(pid)).toBe(false);
});

testWith('ps').each([
  ['is killed while a pattern is stuck', `match('${SLOW}'); process.kill(process.pid, 'SIGKILL');`, 'SIGKILL'],
  ['is killed while it is idle', "process.kill(process.pid, 'SIGKILL');", 'SIGKILL'],
  ['simply ends, without closing it', '', null],
])('the process dies when its parent %s', async (_, ending, signal) => {
  const parent = parentThat(`await new Promise((done) => process.stdout.write(String(matcher.pid), done)); ${ending}`);
  const [[output], [, endedBy]] = await Promise.all([once(parent.stdout, 'data'), once(parent, 'exit')]);
  expect(endedBy).toBe(signal);
  expect(Number(output)).toBeGreaterThan(1);
  await expect.poll(() => isAlive(Number(output))).toBe(false);
});
