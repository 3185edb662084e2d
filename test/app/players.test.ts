import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FolderStore } from '../../src/storage/store.ts';
import { result, savesWith } from '../storage/saves.ts';
import { play } from '../support/play.ts';

async function playersPage(
  players = { Bob: [result('b')], Ada: [result('a'), result('c', { details: { riddles: [], points: 100 } })] },
) {
  const game = await play(['--no-animation'], { saves: savesWith(players) });
  await game.press('p');
  return game;
}

const storedNames = async ({ saves }) => (await new FolderStore(saves).players()).map(({ name }) => name);

test('it shows games, best, average and last played, and Enter switches', async () => {
  const game = await playersPage();
  expect(game.screen()).toMatch(/Riddles +2 +600 +350 +2026-0/);
  await game.press('down');
  expect(game.screen()).toMatch(/Riddles +1 +600 +600 /);
  await game.press('enter');
  expect(game.screen()).toContain('Welcome aboard, Bob.');
  expect(await storedNames(game)).toEqual(['Bob', 'Ada']);
});

test.each(['{red-fg}x{/}', '../x', '=cmd', '__proto__', 'Иван', 'مريم', '山田太郎', 'Zoë 🚂'])(
  '%s is a name like any other',
  async (name) => {
    const game = await playersPage();
    await game.press('n', name, 'enter');
    expect(await storedNames(game)).toEqual([name, 'Ada', 'Bob']);
    await game.press('escape');
    expect(game.screen().replace(/🚂 ?/, '🚂')).toContain(`Welcome aboard, ${name}.`);
    expect(game.reader.terminal.buffer.active.getLine(5).getCell(79).getChars()).toBe('│');
  },
);

test('a name that is taken, blank or too wide is refused', async () => {
  const game = await playersPage();
  await game.press('n', 'BOB', 'enter');
  expect(game.screen()).toContain('already a player called Bob');
  await game.press('ctrl-u', ' ', 'enter');
  expect(game.screen()).toContain('at least one visible');
  await game.press('山'.repeat(13));
  expect(game.screen()).toContain('at most 24 columns');
  expect(await storedNames(game)).toEqual(['Ada', 'Bob']);
});

test('a renamed player keeps their results, and may change only the capitals', async () => {
  const game = await playersPage();
  await game.press('r', 'ctrl-u', 'ADA', 'enter');
  expect(game.screen()).toMatch(/> ADA +\*[\s\S]*Riddles +2 /);
  expect(await game.results('--player', 'ada')).toMatchObject([{ player: 'ADA' }, { player: 'ADA' }]);
});

test('deleting asks first, and only Y deletes', async () => {
  const game = await playersPage();
  await game.press('d', 'enter');
  expect(game.screen()).toContain('Delete Ada and 2 results for good?');
  await game.press('n', 'd', 'escape');
  expect(await storedNames(game)).toEqual(['Ada', 'Bob']);
  await game.press('d', 'y', 'escape');
  expect(game.screen()).toContain('Welcome aboard, Bob.');
  expect(await game.results()).toMatchObject([{ player: 'Bob' }]);
});

test('deleting the only player leaves no file, and asks for a name again', async () => {
  const game = await playersPage({ Ada: [] });
  await game.press('d', 'y');
  expect(game.screen()).toContain('What name');
  await game.quit();
  expect(readdirSync(game.saves)).toEqual([]);
});

test('a long list turns its pages', async () => {
  const game = await playersPage(Object.fromEntries(Array.from({ length: 16 }, (_, seat) => [`Seat ${seat}.`, []])));
  expect(game.screen()).not.toContain('Seat 0.');
  await game.press('end');
  expect(game.screen()).toContain('> Seat 0.');
});

test("a new name that looks like another player's is refused", async () => {
  const game = await playersPage();
  await game.press('n', 'B\u043eb', 'enter');
  expect(game.screen()).toContain('already a player called Bob');
  await game.press('escape', 'r', 'ctrl-u', 'Bob\u2800', 'enter');
  expect(await storedNames(game)).toEqual(['Ada', 'Bob']);
});

test.each(['\u0410da', '\u2800'])('%j, saved beside Ada by an earlier release, still opens', async (name) => {
  const game = await playersPage({ [name]: [result('b', { score: 1 })], Ada: [result('a')] });
  await game.press('down', 'enter');
  expect(await storedNames(game)).toEqual([name, 'Ada']);
});
