import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { asNewerVersion, result, savesOfAda, savesWith } from '../storage/saves.ts';
import { run, storedResults } from '../support/play.ts';

const on = (day, changes) =>
  result(`day${day}`, { finishedAt: new Date(2026, 2, day, 9, 5).toISOString(), ...changes });
const threeResults = () =>
  savesWith({ Ada: [on(1), on(3, { game: 'race', score: 61.5, details: {} })], 山田: [on(2)] });

test('with no games each form is empty in its own way', async () => {
  expect((await run(['scores'])).stdout).toContain('Go and play one');
  expect((await run(['scores', '--json'])).stdout).toBe('[]\n');
  expect((await run(['scores', '--csv'])).stdout).toBe('id,player,game,mode,finishedAt,score,details\n');
});

test('text is oldest first, in columns that line up', async () => {
  expect((await run(['scores'], { saves: threeResults() })).stdout.split('\n')).toEqual([
    'When              Player  Game     Mode  Score  Points',
    '2026-03-01 09:05  Ada     riddles  easy  3      600',
    '2026-03-02 09:05  山田    riddles  easy  3      600',
    '2026-03-03 09:05  Ada     race     easy  61.5',
    '',
  ]);
});

test('a game with no points shows 0', async () => {
  const saves = savesWith({ Ada: [on(1, { score: 0, details: { riddles: [], points: 0 } })] });
  expect((await run(['scores'], { saves })).stdout).toMatch(/easy +0 +0\n/);
});

test('JSON has every field, and --player and --game narrow it', async () => {
  const saves = threeResults();
  expect(await storedResults(saves, '--player', 'ADA', '--game', 'riddles')).toEqual([{ ...on(1), player: 'Ada' }]);
  expect(await storedResults(saves, '--player', 'Nobody')).toEqual([]);
  expect((await storedResults(saves)).map(({ id }) => id)).toEqual(['day1', 'day2', 'day3']);
});

test('CSV reads back, and no name becomes a formula', async () => {
  const saves = savesWith({ '=cmd|x': [on(1)], 'Lee, "Jo"': [on(2)], '@sum': [on(3)] });
  const rows = parse((await run(['scores', '--csv'], { saves })).stdout, { columns: true });
  expect(rows.map(({ player }) => player)).toEqual(["'=cmd|x", 'Lee, "Jo"', "'@sum"]);
  expect(JSON.parse(rows[0].details)).toEqual({ riddles: [], points: 600 });
});

test.each([[[]], [['--json']], [['--csv']]])('escapes in an edited save are not printed by %j', async (flags) => {
  const saves = savesWith({ 'A\x1b]0;x\x07\x9b\u202e': [on(1, { mode: '\x1b[2J' })] });
  const { stdout } = await run(['scores', ...flags], { saves });
  expect(stdout).toContain('riddles');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test('results that cannot be read are a failure, not an empty list', async () => {
  const { folder, pathOf } = savesOfAda();
  asNewerVersion(pathOf('results.json'));
  const { status, stderr } = await run(['scores', '--json'], { saves: folder });
  expect([status, stderr]).toEqual([1, expect.stringContaining('newer version')]);
});
