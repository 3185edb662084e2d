import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { openTopTen } from '../../src/storage/top-ten.ts';
import { scratchFolder } from '../support/files.ts';
import { play, run, storedResults } from '../support/play.ts';

// These files are what players have on their disks. They are never edited: a change of format adds a migration.
const frozen = (name) => join(import.meta.dirname, `../fixtures/saves-1/${name}.json`);
const stored = (name) => JSON.parse(readFileSync(frozen(name), 'utf8'));
const now = Date.UTC(2026, 2, 5, 14);

function copied() {
  const saves = scratchFolder();
  for (const kind of ['profile', 'results']) {
    for (const ending of ['json', 'json.bak']) cpSync(frozen(kind), join(saves, `frozen.${kind}.${ending}`));
  }
  return saves;
}

async function imported() {
  const saves = scratchFolder();
  expect(await run(['import', frozen('export')], { saves })).toMatchObject({ status: 0, stderr: '' });
  return saves;
}

describe.each([
  ['saves', copied],
  ['export', imported],
])('the frozen %s of version 1', (_, open) => {
  test('hold every result, setting and piece of progress, in a form that each game reads', async () => {
    const saves = await open();
    const results = await storedResults(saves);
    expect(results).toEqual(stored('results').results.map((result) => ({ ...result, player: 'Ada' })));
    const store = new FolderStore(saves);
    const { settings, progress } = await store.profile((await store.players())[0].id);
    expect(settings).toMatchObject(stored('profile').settings);
    for (const { id, load, loadScoreSheet } of GAMES.filter((game) =>
      results.some((result) => result.game === game.id),
    )) {
      // Progress falls back to a default where it cannot be read, so only equality shows that it was.
      expect(v.parse((await load()).progress, progress[id] ?? {})).toMatchObject(stored('profile').progress[id] ?? {});
      const { details } = await loadScoreSheet();
      expect(new Set(results.filter(({ game }) => game === id).map((result) => v.is(details, result.details)))).toEqual(
        new Set([true]),
      );
    }
    expect(new Set(results.map(({ game }) => game))).toEqual(new Set(['riddles', 'regex', 'race', 'chain', 'daily']));
  });

  test.each([
    [['riddles'], /Riddle 2 of 5[\s\S]*solved on try 1[\s\S]*try 1 +✗ ladder/],
    [['regex'], /0:41[\s\S]*Level 4[\s\S]*Hint[\s\S]*> ing/],
    [['chain'], /Player Two +♥♥♡[\s\S]*Your turn, Player Two: begin with R/],
    [['daily', '--date', '2026-03-05'], /Stop 2 of 4[\s\S]*> x/],
  ])('resume %j where it stopped', async (args, shown) => {
    const saves = await open();
    const game = await play(args, { saves, now });
    if (game.screen().includes('Resume or start anew?')) await game.press('r');
    expect(game.screen()).toContain('Resumed');
    expect(game.screen()).toMatch(shown);
    expect(readdirSync(saves).filter((name) => name.includes('damaged'))).toEqual([]);
  });
});

test("a server's frozen top ten of version 1 opens", async () => {
  const saves = scratchFolder();
  for (const name of ['top-ten.json', 'top-ten.json.bak']) cpSync(frozen('top-ten'), join(saves, name));
  expect(await openTopTen(saves, expect.unreachable).entries()).toEqual([{ player: 'Ada', game: 'race', score: 64.8 }]);
});
