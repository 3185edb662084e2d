import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MATCH_JOB } from '../../src/games/regex/job.ts';
import { WORKER_PROGRAM } from '../../src/storage/folders.ts';
import { WorkerPool } from '../../src/workers/pool.ts';
import { scratchFile } from '../support/files.ts';
import { testWith } from '../support/programs.ts';

const WORKERS = join(import.meta.dirname, '../../src/workers');

/** Its one job evaluates the request's code. */
const [{ text: EVALUATOR }] = buildSync({
  stdin: {
    contents: `import { serveJobs } from './child.ts';
      serveJobs({ evaluate: async () => (request) => Function('request', request.code)(request) });`,
    resolveDir: WORKERS,
  },
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles;

const EVALUATE = { name: 'evaluate', memoryMb: 256, workers: 1, idleMs: 60_000 };
const PID = 'return process.pid';
const STUCK = 'for (;;);';

function poolOf(program) {
  const pool = new WorkerPool(program);
  onTestFinished(() => pool.close());
  return pool;
}

function evaluator(limits = {}) {
  const pool = poolOf(scratchFile('worker.cjs', EVALUATOR));
  // Longer than a test may take, so that only a request's own limit can be what stops it.
  const job = { ...EVALUATE, limitMs: ({ limitMs = 600_000 }) => limitMs, ...limits };
  const run = (code, { owner = pool, signal = undefined, ...fields } = {}) =>
    pool.run(job, { code, ...fields }, { owner, signal });
  return { pool, run };
}

/** A zombie is dead too: nothing may be there to reap it. */
const isAlive = (pid) =>
  /^[^Z]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`])
      .stdout.toString()
      .trim(),
  );

describe('a worker', () => {
  test('answers request after request, and outlives an error', async () => {
    const { run } = evaluator();
    const pid = await run(PID);
    expect(pid).not.toBe(process.pid);
    expect(await run("throw new Error('No good')")).toEqual({ kind: 'failed', reason: 'No good' });
    expect(await run(PID)).toBe(pid);
  });

  test('inherits no environment, and gives way if its job is in the background', async () => {
    const { run } = evaluator({ isBackground: true });
    expect(await run('return Object.keys(process.env)')).not.toContain('PATH');
    expect(getPriority(await run(PID))).toBeGreaterThanOrEqual(10);
  });

  test('gets text that is repeated, changed or left out as it was asked, even after a kill', async () => {
    const { run } = evaluator();
    const echo = (fields) => run('return request.text ?? null', fields);
    for (const text of ['one', 'one', 'two', null, 'two']) expect(await echo(text ? { text } : {})).toBe(text);
    await run(STUCK, { text: 'two', limitMs: 50 });
    expect(await echo({ text: 'two' })).toBe('two');
  });

  testWith('ps').each([
    ['time', STUCK, 50],
    ['heap', 'const all = []; for (;;) all.push({});', undefined],
    ['memory outside the heap', `globalThis.kept = Buffer.alloc(300 * 2 ** 20, 1); ${STUCK}`, undefined],
  ])('is killed for too much %s, and the next request runs', async (_, code, limitMs) => {
    const { run } = evaluator();
    const pid = await run(PID);
    expect(await run(code, { limitMs })).toEqual({ kind: 'slow' });
    expect(await run('return 1')).toBe(1);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  testWith('ps')('ends when idle, and another starts when needed', async () => {
    const { run } = evaluator({ idleMs: 10 });
    const pid = await run(PID);
    await expect.poll(() => isAlive(pid)).toBe(false);
    expect(await run('return 1')).toBe(1);
  });

  test('that will not start, or lacks the job, is a failure with a reason', async () => {
    const failure = { kind: 'failed', reason: expect.stringContaining('would not start') };
    expect(await poolOf(scratchFile('empty.js', '')).run(MATCH_JOB, {}, { owner: {} })).toEqual(failure);
    expect(await evaluator({ name: 'unknown' }).run(PID)).toEqual(failure);
  });

  testWith('ps').each([
    ['is killed while a job is stuck', `run('${STUCK}'); process.kill(process.pid, 'SIGKILL');`, 'SIGKILL'],
    ['is killed while it is idle', "process.kill(process.pid, 'SIGKILL');", 'SIGKILL'],
    ['simply ends, without closing it', '', null],
  ])('dies when its parent %s', async (_, ending, signal) => {
    const script = `import { WorkerPool } from ${JSON.stringify(join(WORKERS, 'pool.ts'))};
      const pool = new WorkerPool(${JSON.stringify(scratchFile('worker.cjs', EVALUATOR))});
      const run = (code) => pool.run({ ...${JSON.stringify(EVALUATE)}, limitMs: () => 600_000 }, { code }, { owner: pool });
      const pid = await run('${PID}');
      await new Promise((done) => process.stdout.write(String(pid), done));
      ${ending}`;
    const parent = spawn(process.execPath, ['--import', 'tsx', scratchFile('parent.mts', script)]);
    onTestFinished(() => void parent.kill('SIGKILL'));
    const [[output], [, endedBy]] = await Promise.all([once(parent.stdout, 'data'), once(parent, 'exit')]);
    expect(endedBy).toBe(signal);
    expect(Number(output)).toBeGreaterThan(1);
    await expect.poll(() => isAlive(Number(output))).toBe(false);
  });
});

describe('the pool', () => {
  test('gives owners turns, however many requests one has made', async () => {
    const { run } = evaluator();
    const owners = { a: {}, b: {}, c: {} };
    const order = [];
    await Promise.all(
      [...'aaaabbc'].map(async (name) => order.push(await run(`return '${name}'`, { owner: owners[name] }))),
    );
    expect(order.join('')).toBe('abcabaa');
  });

  test('gives one owner one worker, and all who have been slow one between them', async () => {
    const { run } = evaluator({ workers: 3 });
    const [greedy, slow, alsoSlow] = [{}, {}, {}];
    for (const owner of [slow, alsoSlow]) await run(STUCK, { owner, limitMs: 20 });
    const neverEnds = 'return new Promise(() => {})';
    for (const owner of [greedy, greedy, slow, alsoSlow]) void run(neverEnds, { owner });
    expect(await run('return 1', { owner: {} })).toBe(1);
  });

  testWith('ps')('a signal drops a waiting request, and kills a running one', async () => {
    const { run } = evaluator();
    const pid = await run(PID);
    const ending = new AbortController();
    const replies = [STUCK, STUCK].map((code) => run(code, { signal: ending.signal }));
    const other = run('return 1');
    ending.abort();
    expect(await Promise.all([...replies, run(STUCK, { signal: ending.signal })])).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(await other).toBe(1);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  testWith('ps')('closing settles what is asked and ends the process', async () => {
    const { pool, run } = evaluator();
    const pid = await run(PID);
    const replies = [run(STUCK), run(STUCK)];
    pool.close();
    expect(await Promise.all([...replies, run(PID)])).toEqual([undefined, undefined, undefined]);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });
});

describe("players' patterns", () => {
  const samples = { type: 'search', match: ['train', `${'a'.repeat(40)}!`], skip: ['bus'] };
  const SLOW = '(a+)+$';
  const SLOW_TO_COMPILE = `${'(|||)'.repeat(14)}bcde`;
  const found = (lists) => ({ kind: 'found', found: lists.map((ranges) => ({ ranges })) });

  function matcher() {
    const pool = poolOf(WORKER_PROGRAM);
    return (pattern) => pool.run(MATCH_JOB, { pattern, samples }, { owner: pool });
  }

  test('give their matches, or the reason that they cannot run', async () => {
    const match = matcher();
    expect(await match('\\v\\vn')).toEqual(found([[[2, 5]], [], []]));
    expect(await match('s$')).toEqual(found([[], [], [[2, 3]]]));
    expect(await match('(')).toEqual({ kind: 'failed', reason: 'Unterminated group' });
  });

  test.each([SLOW, SLOW_TO_COMPILE])('%s is stopped, and the next pattern runs', async (pattern) => {
    const match = matcher();
    expect(await match(pattern)).toEqual({ kind: 'slow' });
    expect((await match('a')).kind).toBe('found');
  });

  test('of a burst, only the last is sure of an answer', async () => {
    const match = matcher();
    await match('a');
    const replies = await Promise.all([SLOW, 'b', 'bu', 'bus'].map(match));
    expect(replies).toEqual([undefined, undefined, undefined, found([[], [], [[0, 3]]])]);
  });
});

test('whoever comes after a crowd does not wait for all of it, and nobody in it is passed over', async () => {
  const { run } = evaluator();
  const order = [];
  const names = [...'abcdefghij', 'late'];
  await Promise.all(names.map((name) => run(PID, { owner: {} }).then(() => order.push(name))));
  expect(order.slice(0, 4)).toEqual(['a', 'b', 'late', 'c']);
});

test('owners whose jobs take long share one worker, and leave the other free', async () => {
  const { run } = evaluator({ workers: 2 });
  const busy = (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;
  const owners = [{}, {}];
  await Promise.all(owners.map((owner) => run(busy(500), { owner })));
  for (const owner of owners) void run(STUCK, { owner });
  expect(await run('return 1', { owner: {} })).toBe(1);
});
