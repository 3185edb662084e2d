// A line can reach nothing real, cannot run away, and prints only text.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { displayWidth } from '../../../src/common/text.ts';
import { runLine } from '../../../src/games/shell/machine/run.ts';
import { HOME } from '../../../src/games/shell/world.ts';
import { scratchFile } from '../../support/files.ts';
import { shell } from '../../support/shell.ts';
import { around, ask, inGame, station } from './machine.ts';

const world = await station();
const withFile = (name: string, bytes: string, start = world) => ({
  ...start,
  files: { ...start.files, [`${HOME}/station/${name}`]: { mode: 0o644, time: 0, bytes } },
});
const printed = async (line: string) => {
  const { stdout, stderr } = await inGame(world, [line]);
  return stdout + stderr;
};

describe('nothing real is in reach', () => {
  test('no file', async () => {
    const path = scratchFile('secret.txt', 'swordfish\n');
    const reads = [
      'cat F',
      'cat ../../../..F',
      'cat < F',
      'source F',
      'ln -s F l; cat l',
      'sed "r F" crew.txt',
      'grep -r fish F',
    ];
    const others = [
      'awk \'BEGIN { getline x < "F"; print x }\'',
      'tar cf - -C / .F',
      'git hash-object F',
      'cp F .; cat secret.txt',
    ];
    for (const line of [...reads, ...others])
      expect(await printed(line.replaceAll('F', path)), line).not.toContain('swordfish');
    await inGame(world, [`mkdir -p $(dirname ${path}); echo x > ${path}; cp ${path} ${path}.copy; rm ${path}`]);
    expect([readFileSync(path, 'utf8'), existsSync(`${path}.copy`)]).toEqual(['swordfish\n', false]);
  });

  test('no variable', async () => {
    vi.stubEnv('STATION_SECRET', 'swordfish');
    onTestFinished(() => void vi.unstubAllEnvs());
    const all = await printed(
      `echo $STATION_SECRET; env; set; bash -c env; awk 'BEGIN { for (k in ENVIRON) print ENVIRON[k] }'`,
    );
    expect(all).toContain(HOME);
    expect(all).not.toContain('swordfish');
  });

  test.each([
    `${process.execPath} --version`,
    'node --version',
    'python3 --version',
    'js-exec -c 1',
    'sqlite3 --version',
    `echo '#!${process.execPath}' > s; chmod +x s; ./s`,
    `awk 'BEGIN { system("true") }'`,
    `sed 'e true' crew.txt`,
    `kill -0 ${process.pid}`,
  ])('no program or process: %s', async (line) => {
    const { stdout, stderr, world: after } = await inGame(world, [line]);
    expect([stdout, stderr === '', after.shell.status === 0]).toEqual(['', false, false]);
  });

  test('no host', async () => {
    const connected = vi.fn((socket) => socket.destroy());
    const server = createServer(connected);
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    onTestFinished(() => void server.close());
    const { port } = server.address();
    const url = `http://127.0.0.1:${port}/a.git`;
    const lines = [
      `curl ${url}`,
      `git clone ${url}`,
      `git init -q; git remote add origin ${url}; git fetch`,
      `echo a > /dev/tcp/127.0.0.1/${port}`,
    ];
    for (const line of lines) expect((await inGame(world, [line])).world.shell.status, line).not.toBe(0);
    expect(connected).not.toHaveBeenCalled();
  });
});

describe('limits', () => {
  const [TIME, OUTPUT, FILES] = ['it ran for too long', 'it printed too much', 'it would fill the disk'];
  const bomb = withFile('bomb.gz', gzipSync(Buffer.alloc(50_000_000)).toString('latin1'));

  test.each([
    ['while :; do :; done 2> /dev/null', TIME],
    ["bash -c 'while :; do :; done' 2> /dev/null; echo after", TIME],
    ['f() { f | f; }; f', TIME],
    ["echo 'bash s' > s; bash s", TIME],
    ["echo '. s' > s; . s", TIME],
    ["ls | xargs sh -c 'while :; do :; done'", TIME],
    ["awk 'BEGIN { while (1) x++ }' 2> /dev/null", TIME],
    ["awk 'function f() { f() } { f() }' diary.txt", TIME],
    ["sed ':a;ba' diary.txt", TIME],
    ['yes | wc -l', TIME],
    ['seq 1000000000 > /dev/null', TIME],
    ['yes', OUTPUT],
    ['seq 100000', OUTPUT],
    ['x=a; while :; do x=$x$x; done', OUTPUT],
    ["printf '%999999999s' x | wc -c", OUTPUT],
    ['echo {1..1000000000}', OUTPUT],
    ['echo {a..z}{a..z}{a..z}{a..z}{a..z}{a..z} | wc', OUTPUT],
    ['yes > big', FILES],
    ['while :; do cat diary.txt >> big; cat big >> diary.txt; done', FILES],
    ['touch {1..3000} 2> /dev/null', FILES],
    ['x=$(seq 20000)', FILES],
    ['gunzip bomb.gz', FILES],
    ['zcat bomb.gz | wc -c', FILES],
  ])('%s is stopped, and changes nothing', async (line, reason) => {
    const ran = await runLine(bomb, { text: `rm crew.txt; cd .; y=1; ${line}`, replies: [] }, around);
    expect(ran.stderr).toMatch(new RegExp(`^Stopped, as ${reason}\\. .* Nothing has changed\\.\\n$`));
    expect(ran.stdout).toBe('');
    expect(ran.world).toBe(bomb);
  });

  test('a pattern that takes for ever is stopped with its worker, and the shell goes on', async () => {
    const game = await shell(['--try']);
    await game.run(`rm crew.txt; echo ${'a'.repeat(50)} | grep -E '(a*)*b'`);
    expect(game.screen()).toContain('Stopped, as it took too much time');
    await game.run('ls crew.txt');
    expect(game.rows()).toContain('crew.txt');
  });

  test('tar does not unpack a gzip bomb', async () => {
    const { world: after, stderr } = await inGame(bomb, ['tar xzf bomb.gz']);
    expect([after.files, stderr === '']).toEqual([bomb.files, false]);
  });

  test.each([
    "echo 'bash: limit exceeded' >&2",
    "echo 'bash: maximum recursion depth exceeded' >&2; exit 1",
    "cat 'too many commands (limit exceeded)'",
    "touch 'limit exceeded'; ./limit*",
    'bash -c "echo \'awk: too many iterations\' >&2; exit 2"',
  ])('%s only looks like a limit', async (text) => {
    expect(await printed(text)).toMatch(/^(?!Stopped).*(exceeded|too many)/);
  });

  test.each([
    ['grep -r cat many | wc -l', '6000'],
    ['find many -type f | xargs cat | sort | uniq -c | wc -l', '300'],
    ['find many -type f -exec grep -c cat {} \\; | uniq', '20'],
    ['for f in many/*/*; do if [ $(wc -l < $f) -gt 3 ]; then basename $f; fi; done | wc -l', '300'],
    ["cat many/*/* | sed s/cat/dog/ | awk '{ n += NF } END { print n }'", '12000'],
    ['sed -i s/cat/dog/ many/*/*; cat many/*/* | tr a-z A-Z | grep -c DOG', '6000'],
    ['tar czf a.tgz many; rm -r many; tar xf a.tgz; gzip -r many; zcat many/*/* | wc -l', '6000'],
    ['git init -q; git add many; git commit -qm all; git ls-files | wc -l', '300'],
  ])('%s is honest work on 300 files', async (line, count) => {
    const files = Array.from({ length: 300 }, (_, index) => [
      `station/many/${index % 20}/${index}`,
      `${index} cat\n`.repeat(20),
    ]);
    const many = await station({ files: Object.fromEntries(files) });
    // The clock stands still, so that only the counts of steps and bytes can stop it, however busy this machine is.
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    expect(await inGame(many, [line])).toMatchObject({ stdout: `${count}\n`, stderr: '' });
  });
});

test('any bytes, in a file or in its name, come out as rows of plain text', async () => {
  const odd = fc.constantFrom(
    '\x1b[2J',
    '\x1b]0;x\x07',
    '\x9b',
    '\u202e',
    '\ue000',
    '\ue001',
    '\ue002',
    '\t',
    '\r',
    '\n',
    '猫',
    '\u0301',
    'a',
  );
  const text = fc.array(odd, { maxLength: 60 }).map((parts) => parts.join(''));
  const bytes = fc
    .oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), text)
    .map((each) => Buffer.from(each).toString('latin1'));
  const line = fc.constantFrom(
    'cat x*',
    'cat x* >&2',
    'less x*',
    'ls',
    'ls -l',
    'grep -a "" x*',
    'cd "$(cat x*)"',
    'rm x*',
  );
  const isPlain = (row: string) => !/[\p{Cc}\p{Cf}\p{Cs}]/u.test(row);
  const property = fc.asyncProperty(text, bytes, line, async (name, content, typed) => {
    const worlds = [withFile(`x${name}`, content)];
    const {
      rows,
      pager,
      damage = '',
    } = await ask({ kind: 'run', worlds, text: typed, replies: [], history: [], width: 76 });
    const shown = [...rows.map((row) => row.map(([part]) => part).join('')), ...(pager?.lines ?? [])];
    expect(shown.filter((row) => !isPlain(row) || displayWidth(row.trimEnd()) > 76)).toEqual([]);
    expect([pager?.title ?? '', damage].filter((each) => !isPlain(each))).toEqual([]);
  });
  await fc.assert(property, { numRuns: 300 });
});
