import { expect, test } from 'vitest';
import { stampPicture, stampsOf } from '../../src/app/scores/standing.ts';
import { GAMES } from '../../src/game-list.ts';
import { library } from '../../src/storage/library.ts';
import { asNewerVersion, savesOfAda } from '../storage/saves.ts';
import { scratchFile } from '../support/files.ts';
import { testServer } from '../support/online.ts';
import { play } from '../support/play.ts';
import { FIVE_RIDDLES, finishHardGame } from '../support/riddles.ts';

test('a summary announces a best, a place and each stamp once, and names the nearest stamp', async () => {
  const game = await play(['riddles', '--mode', 'hard', '--pack', FIVE_RIDDLES]);
  const next = async (solved) => {
    await game.press('n');
    await finishHardGame(game, solved);
    return game.screen();
  };
  await finishHardGame(game, 3);
  expect(game.screen()).toMatch(/first best.*1st in the top ten[\s\S]*Next stamp, Full House.*60%/);
  expect(await next(5)).toMatch(/A new best, up [\d,]+!.*1st in the top ten[\s\S]*Full House.*Night Mail.*Non-Stop/);
  expect(game.screen()).toMatch(/New stamp![\s\S]*Next stamp, Sphinx/);
  expect(await next(5)).toContain('2nd in the top ten');
  expect(game.screen()).not.toMatch(/New stamp|new best/);
  expect(await next(0)).not.toContain('top ten');
});

test('every stamp has a picture of its own', async () => {
  const sheets = await Promise.all(GAMES.map((entry) => entry.loadScoreSheet()));
  const stamps = [...sheets.flatMap((sheet) => stampsOf(sheet, [])), { title: 'With no picture', share: 0 }];
  const pictures = stamps.map((stamp) => JSON.stringify(stampPicture(stamp, library)));
  expect(stamps.length).toBeGreaterThan(20);
  expect(new Set(pictures).size).toBe(stamps.length);
});

test("another player's unreadable results do not keep a summary from showing", async () => {
  const { folder, pathOf } = savesOfAda();
  const game = await play(['riddles', '--mode', 'hard', '--pack', FIVE_RIDDLES, '--player', 'Bob'], { saves: folder });
  asNewerVersion(pathOf('results.json'));
  await finishHardGame(game, 3);
  expect(game.screen()).toMatch(/You solved 3 of 5[\s\S]*first best/);
});

test('after a game in a room, a notice tells of the best and the stamps', async () => {
  const [server, text] = [await testServer(), 'night mail '.repeat(10).trim()];
  const flags = ['--game', 'race', '--text', scratchFile('text.txt', text), '--computers', '1'];
  const game = await play(['host', ...flags, '--server', server.address]);
  await game.sees('Computer Otto');
  await game.enter();
  await game.sees('Departing');
  server.skip(15_000);
  await game.wait(15_000);
  await game.typeQuickly(text);
  await game.wait(200);
  await game.sees(/first best to beat.*1st in Scores[\s\S]*New stamp: Clear Line/);
});
