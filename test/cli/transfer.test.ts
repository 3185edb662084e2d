import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newProfile } from '../../src/core/profile.ts';
import { exportText, parseExport } from '../../src/storage/export.ts';
import { storedProfile, writePlayer } from '../storage/saves.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { play, run, storedResults } from '../support/play.ts';
import { finishHardGame, riddleShown } from '../support/riddles.ts';

const result = (id) => ({
  id,
  game: 'riddles',
  finishedAt: '2026-03-04T12:00:00.000Z',
  mode: 'hard',
  score: 1,
  details: { riddles: [{ id, name: id, tries: 1, retries: 0, tips: 0, solved: true }], points: 350 },
});
const suspended = (id) => ({ id, label: '1 of 5', options: {}, snapshot: {}, lastMove: id });
const textOf = (changes = {}, results = [result('a')]) => exportText({ ...newProfile('Ada'), ...changes }, results);
const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

function savesWith(name, changes = {}, results = []) {
  const saves = scratchFolder();
  writePlayer(saves, { ...newProfile(name), ...changes }, results);
  return saves;
}

test('a profile moves whole, and importing twice duplicates nothing', async () => {
  const game = await play(['riddles', '--mode', 'hard', '--player', 'Zoë 列車']);
  await finishHardGame(game, 3);
  await game.quit();
  const second = await play(['riddles'], { saves: game.saves });
  const { name } = riddleShown(second);
  await second.quit();
  const [file, saves] = [join(scratchFolder(), 'zoe.json'), scratchFolder()];
  expect((await run(['export', file], { saves: game.saves })).stdout).toContain('1 result');
  expect((await run(['import', file], { saves })).stdout).toContain('1 result for a new player, Zoë 列車');
  expect((await run(['import', file], { saves })).stdout).toContain('0 results for Zoë 列車; 1 already here');
  expect(await storedResults(saves)).toEqual(await game.results());
  expect((await storedProfile(saves)).progress).toEqual((await storedProfile(game.saves)).progress);
  expect(riddleShown(await play(['riddles'], { saves })).name).toBe(name);
});

test('an existing player learns only the new results, and keeps their settings and their own suspended games', async () => {
  const progress = { riddles: { mode: 'easy', met: { a: [1, true] } } };
  const saves = savesWith('Bob', { progress, suspended: { chain: suspended('mine'), daily: suspended('b') } }, [
    result('a'),
  ]);
  const arriving = {
    settings: { ...newProfile('').settings, theme: 'amber' },
    progress: { riddles: { mode: 'hard' } },
    suspended: { chain: suspended('theirs'), regex: suspended('free'), riddles: suspended('a') },
  };
  await run(['import', scratchFile('a.json', textOf(arriving, [result('a'), result('b')])), '--player', 'BOB'], {
    saves,
  });
  const profile = await storedProfile(saves);
  expect(profile).toMatchObject({ name: 'Bob', settings: { theme: 'colour' } });
  expect(profile.progress).toEqual({ riddles: { mode: 'easy', met: { a: [1, true], b: [1, true] }, remarks: {} } });
  expect(profile.suspended).toEqual({ chain: suspended('mine'), regex: suspended('free') });
});

test('a new player keeps the mouse off', async () => {
  const saves = scratchFolder();
  const text = textOf({ settings: { ...newProfile('').settings, mouse: false } });
  await run(['import', scratchFile('a.json', text)], { saves });
  expect((await storedProfile(saves)).settings.mouse).toBe(false);
});

test('voice commands never travel, and a name stays text', async () => {
  const settings = { ...newProfile('').settings, theme: 'amber', speakCommand: 'say', recogniseCommand: 'hear' };
  expect(textOf({ settings })).not.toContain('Command');
  const content = JSON.parse(textOf());
  Object.assign(content.profile, { settings, name: '../\x1b[31m{red-fg}' });
  const saves = scratchFolder();
  const { stdout } = await run(['import', scratchFile('a.json', content)], { saves });
  expect(stdout).toContain('../{red-fg}.');
  expect((await storedProfile(saves)).settings).toMatchObject({
    theme: 'amber',
    speakCommand: '',
    recogniseCommand: '',
  });
});

test.each([
  ['cut short', textOf().slice(0, -20), 'not valid JSON'],
  ['of another kind', '[]', 'not a profile'],
  ['newer', textOf().replace('"version":2', '"version":3'), 'newer'],
  ['wrong in its last result', textOf({}, [result('a'), { ...result('b'), score: 'x' }]), 'result 2'],
  ['wrong in three results', textOf({}, [1, result('a'), 2, 3]), 'so do results 3, 4'],
  ['wrong in its details', textOf({}, [{ ...result('a'), details: { riddles: 5 } }]), 'details of result 1'],
  ['vague about a time', textOf({}, [{ ...result('a'), finishedAt: '01/02/2026' }]), 'result 1'],
  ['wrong in its profile', textOf().replace('"suspended":{}', '"suspended":7'), '"suspended"'],
  ['nameless', textOf({ name: ' ' }), 'visible character'],
  [
    'nested without end',
    textOf().replace('"tries":1', `"tries":${'['.repeat(9999)}${']'.repeat(9999)}`),
    'deeper than the limit',
  ],
])('a file that is %s changes nothing', async (_, text, cause) => {
  const saves = savesWith('Ada');
  const before = contents(saves);
  const { status, stderr } = await run(['import', scratchFile('a.json', text)], { saves });
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
  expect(contents(saves)).toEqual(before);
});

test('a file past the limit is refused', async () => {
  const file = scratchFile('a.json', textOf());
  truncateSync(file, 201 * 1024 * 1024);
  expect(await run(['import', file])).toMatchObject({ status: 2, stderr: expect.stringContaining('200 MB') });
});

test('export replaces an earlier export and nothing else, and needs a known player', async () => {
  const saves = savesWith('Bob');
  const [essay, earlier] = [scratchFile('essay.txt', 'My essay'), scratchFile('a.json', textOf())];
  expect((await run(['export', essay], { saves })).status).toBe(2);
  expect(readFileSync(essay, 'utf8')).toBe('My essay');
  expect((await run(['export', earlier, '--player', 'Cy'], { saves })).stderr).toContain('no player called Cy');
  expect((await run(['export', earlier])).status).toBe(2);
  expect((await run(['export', earlier], { saves })).status).toBe(0);
  expect(JSON.parse(readFileSync(earlier, 'utf8')).profile.name).toBe('Bob');
});

test('any text in a result is written as ASCII, and reads back the same', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), (ids) => {
      const text = textOf({}, ids.map(result));
      expect(text).toMatch(/^[\n -~]+$/);
      expect(parseExport(text, 'a.json').results).toEqual(ids.map(result));
    }),
  );
});

test('a namesake with no result in common is imported only with --player, which is needed once', async () => {
  const [first, second] = ['a', 'b'].map((id) => scratchFile(`${id}.json`, textOf({}, [result(id)])));
  const saves = scratchFolder();
  const { status, stderr } = await run(['import', first, second], { saves });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/b\.json has no result in common.*--player "Ada"/s)]);
  expect(await storedResults(saves)).toMatchObject([{ id: 'a' }]);

  expect((await run(['import', second, '--player', 'Ada'], { saves })).status).toBe(0);
  const later = scratchFile('b.json', textOf({}, [result('b'), result('c')]));
  expect((await run(['import', later], { saves })).stdout).toContain('1 result for Ada; 1 already here');
});

test('a player who has only typed their name takes their export without being asked', async () => {
  const { stdout } = await run(['import', scratchFile('a.json', textOf())], { saves: savesWith('Ada') });
  expect(stdout).toBe('Imported 1 result for Ada.\n');
});

test('a suspended game that cannot come along is named', async () => {
  const saves = savesWith('Ada', { suspended: { chain: suspended('mine'), regex: suspended('both') } });
  const file = scratchFile('a.json', textOf({ suspended: { chain: suspended('theirs'), regex: suspended('both') } }));
  const { stdout } = await run(['import', file], { saves });
  expect(stdout.match(/.* is suspended/g)).toEqual(['A game of chain is suspended']);
});

test('an export whose name is invisible still opens', async () => {
  const { stdout } = await run(['import', scratchFile('a.json', textOf({ name: '\u2800' }))]);
  expect(stdout).toContain('1 result for a new player, Player One');
});
