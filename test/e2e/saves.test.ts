import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../src/common/random.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { FIRST, frozenSaves, LATER } from '../storage/frozen-saves.ts';
import { asNewerVersion, contentsOf, savesOfAda, storedProfile } from '../storage/saves.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { killWhileSaving } from '../support/kills.ts';
import { LAUNCHER, pause } from '../support/pty.ts';
import { inPty, realGame } from '../support/real-game.ts';
import { FIVE_RIDDLES, riddleShown } from '../support/riddles.ts';

const HARD = ['riddles', '--mode', 'hard', '--pack', FIVE_RIDDLES, '--player', 'Ada'];
const SKIP_ALL = '\r'.repeat(10);

function bundledWriter() {
  const outfile = join(scratchFolder(), 'writer.cjs');
  buildSync({
    entryPoints: [join(import.meta.dirname, '../storage/writer.ts')],
    bundle: true,
    platform: 'node',
    outfile,
  });
  return outfile;
}

async function readyWriter(script, folder, label, count) {
  const child = spawn(process.execPath, [script, folder, label, `${count}`], { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const closed = once(child, 'close');
  await once(child.stdout, 'data');
  return { child, closed, go: () => child.stdin.write('\n'), printed: () => output.split('\n').slice(1, -1) };
}

const onFullDisk = (args) => inPty('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, LAUNCHER, ...args]);

test('four processes that start together as one new player make one player and lose no write', async () => {
  const [script, folder] = [bundledWriter(), scratchFolder()];
  const writers = await Promise.all(['a', 'b', 'c', 'd'].map((label) => readyWriter(script, folder, label, 25)));
  for (const { go } of writers) go();
  await Promise.all(writers.map(({ closed }) => closed));
  const printed = writers.flatMap(({ printed }) => printed()).sort();
  const store = new FolderStore(folder);
  const [ada, ...others] = await store.players();
  expect([others, printed.length]).toEqual([[], 100]);
  expect((await store.results(ada.id)).map(({ id }) => id).sort()).toEqual(printed);
  expect((await store.profile(ada.id)).finished.toSorted()).toEqual(printed);
});

test('SIGKILL in the middle of writing leaves every file whole, and every confirmed result', async () => {
  const script = bundledWriter();
  const { folder, id } = savesOfAda();
  const confirmed = [];
  for (let round = 0; round < 16; round++) {
    const writer = await readyWriter(script, folder, `round${round}`, 100_000);
    writer.go();
    await once(writer.child.stdout, 'data');
    await pause(round);
    writer.child.kill('SIGKILL');
    await writer.closed;
    confirmed.push(...writer.printed());
    for (const name of readdirSync(folder).filter((name) => /\.(json|bak)$/.test(name))) {
      expect(JSON.parse(readFileSync(join(folder, name), 'utf8')).name).toBe('Ada');
    }
    const store = new FolderStore(folder);
    expect((await store.results(id)).map(({ id }) => id)).toEqual(expect.arrayContaining(confirmed));
    expect([(await store.players()).length, store.takeNotices()]).toEqual([1, []]);
  }
});

test.each([FIRST, LATER])('SIGKILL at any step of first writing %s as version 2 loses nothing', async (release) => {
  const script = bundledWriter();
  async function adaIn(folder) {
    const store = new FolderStore(folder);
    const { id } = await store.findByName('Ada');
    const { finished, selectionNumber, ...profile } = await store.profile(id);
    const results = (await store.results(id)).filter((result) => !result.id.startsWith('new-'));
    return { profile, results, notices: store.takeNotices() };
  }
  const whole = await adaIn(frozenSaves(release));
  const versionsLeft = new Set();
  for (let nth = 1; !versionsLeft.has('2222'); nth += 2) {
    const folder = frozenSaves(release);
    const writer = await readyWriter(script, folder, 'new', 100_000);
    let changes = 0;
    const watcher = watch(folder, () => ++changes === nth && writer.child.kill('SIGKILL'));
    writer.go();
    await writer.closed;
    watcher.close();
    const files = readdirSync(folder).filter((name) => /\.(json|bak)$/.test(name));
    const stored = files.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
    versionsLeft.add(stored.flatMap(({ name, version }) => (name === 'Ada' ? version : [])).join(''));
    expect(await adaIn(folder)).toEqual(whole);
  }
  // Some kill must have come between the writes, and left files of both versions.
  expect([...versionsLeft].join(' ')).toMatch(/12|21/);
});

test('after SIGKILL the same riddle and the same attempts come back', async () => {
  const before = realGame(['riddles']);
  await before.sees('F1 help');
  before.enter(riddleShown(before).answer);
  await before.sees('Correct!');
  before.enter();
  before.enter('zzyzx');
  await before.sees('not "zzyzx"');
  const riddle = riddleShown(before);
  await before.kill('SIGKILL');
  const after = realGame(['riddles'], { saves: before.saves });
  await after.sees('F1 help');
  expect(riddleShown(after)).toBe(riddle);
  expect(after.screen()).toMatch(/solved on try 1[\s\S]*try 1 +✗ zzyzx[\s\S]*1 left of 2/);
});

test('two terminals that finish one game at the same moment store it once', async () => {
  const one = realGame(HARD);
  await one.sees('1 of 5');
  // Each has one key left to press, as a key after the end would leave the screen that tells of it.
  one.type(SKIP_ALL.slice(1));
  await one.sees(/Riddle 5 of 5[\s\S]*Tries +1 left/);
  const two = realGame(HARD, { saves: one.saves });
  await two.sees('Resumed');
  for (const game of [one, two]) game.enter();
  for (const game of [one, two]) await game.sees(/You solved|Finished elsewhere/);
  for (const game of [one, two]) await game.kill('SIGTERM');
  expect(await one.results()).toHaveLength(1);
  expect(await new FolderStore(one.saves).players()).toHaveLength(1);
});

test('the station says what it recovered', async () => {
  const { folder, pathOf } = savesOfAda();
  writeFileSync(pathOf('profile.json'), '');
  rmSync(pathOf('results.json'));
  const game = realGame(['--no-animation'], { saves: folder });
  await game.sees("Ada's profile was damaged and is set aside");
  await game.sees("Ada's results was missing");
  expect(await game.results()).toHaveLength(1);
});

test("a whole game leaves a newer version's saves untouched", async () => {
  const { folder, pathOf } = savesOfAda();
  for (const kind of ['profile', 'results'])
    for (const end of ['', '.bak']) asNewerVersion(pathOf(`${kind}.json${end}`));
  const before = contentsOf(folder);
  const game = realGame(HARD, { saves: folder });
  await game.sees('from a newer version of Riddle Express');
  game.type(SKIP_ALL);
  await game.sees('You solved');
  await game.press('ctrl-c');
  await game.sees('could not be saved');
  expect(contentsOf(folder)).toEqual(before);
});

test('on a full disk play goes on under a warning, and the saves stay whole', async () => {
  const { folder } = savesOfAda();
  const before = contentsOf(folder);
  const game = onFullDisk([...HARD, '--saves', folder]);
  await game.sees('Warning, not saved');
  game.type(`${SKIP_ALL}s`);
  await game.sees('Results 1-2 of 2');
  await game.sees('Warning, not saved');
  await game.press('ctrl-c');
  await game.sees('could not be saved');
  expect((await game.exited).exitCode).toBe(1);
  expect(contentsOf(folder)).toEqual(before);
});

test('on a full disk a damaged file is reported once, and its spare is played from', async () => {
  const { folder, pathOf } = savesOfAda();
  writeFileSync(pathOf('results.json'), '{"cut');
  const game = onFullDisk(['--no-animation', '--saves', folder]);
  await game.sees('was damaged');
  game.type('s');
  await game.sees('Results 1-1 of 1');
  await game.sees('F1 help');
  expect(game.screen()).not.toContain('was missing');
});

test('a result that could not be saved is saved once the folder can be made', async () => {
  const saves = scratchFile('saves', 'in the way');
  const game = realGame(HARD, { saves });
  await game.sees('Warning, not saved');
  game.type(SKIP_ALL);
  await game.sees('You solved');
  rmSync(saves);
  game.type('n');
  await game.sees(/^(?![\s\S]*Warning)[\s\S]*Riddle 1 of 5/);
  expect(await game.results()).toMatchObject([{ player: 'Ada', score: 0 }]);
});

test('killing the game while it saves loses nothing that it showed', async () => {
  const random = seededRandom('kills');
  const tally = await killWhileSaving(scratchFolder(), 12, () => random.fraction());
  expect(tally).toMatchObject({ kills: 12, movesLost: 0, resultsLost: 0, filesDamaged: 0 });
  expect(tally.holdingLock).toBeGreaterThan(0);
});

test("while another program's lock holds up a result, the summary says so and takes keys, and Ctrl-C waits to save", async () => {
  const { folder, pathOf } = savesOfAda();
  const game = realGame(HARD, { saves: folder });
  await game.sees('1 of 5');
  mkdirSync(pathOf('results.json.lock/another-program'), { recursive: true });
  game.type(SKIP_ALL);
  await game.sees(/You solved[\s\S]*Saving/);
  await game.press('ctrl-c');
  await game.sees('Still saving');
  rmSync(pathOf('results.json.lock'), { recursive: true });
  expect((await game.exited).exitCode).toBe(0);
  expect(await game.results()).toHaveLength(2);
});

test('a second Ctrl-C gives up on the wait, and the next start stores the result', async () => {
  const { folder, pathOf } = savesOfAda();
  const game = realGame(HARD, { saves: folder });
  await game.sees('1 of 5');
  mkdirSync(pathOf('results.json.lock/another-program'), { recursive: true });
  game.type(SKIP_ALL);
  await game.sees('You solved');
  await game.press('ctrl-c');
  await game.sees('Still saving');
  await game.press('ctrl-c');
  expect((await game.exited).signal).toBe(2);
  expect(await game.results()).toHaveLength(1);
  rmSync(pathOf('results.json.lock'), { recursive: true });
  await realGame(HARD, { saves: folder }).sees('You solved');
  await expect.poll(game.results).toHaveLength(2);
});

test('closing the window saves what a bad disk held back, even if no SIGHUP reaches the game', async () => {
  const [saves, status] = [scratchFile('saves', 'in the way'), join(scratchFolder(), 'status')];
  // A shell that ignores the hang-up does not pass it on, so the game only sees its input end.
  const script = `trap '' HUP; "$@"; echo $? > ${status}`;
  const game = inPty('sh', ['-c', script, 'sh', process.execPath, LAUNCHER, ...HARD, '--saves', saves]);
  await game.sees('Warning, not saved');
  game.enter(riddleShown(game).answer);
  await game.sees('Correct!');
  rmSync(saves);
  game.child.destroy();
  await vi.waitFor(() => expect(readFileSync(status, 'utf8')).toBe('129\n'), 30_000);
  expect((await storedProfile(saves)).suspended.riddles.label).toBe('2 of 5');
});
