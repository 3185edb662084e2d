import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/game-list.ts';
import { skipStops, solveRiddle, startStop } from './journeys/daily/player.ts';
import { FIRST, frozenSaves } from './storage/frozen-saves.ts';
import { gamesWith, madeUpGame } from './support/made-up-game.ts';
import { play } from './support/play.ts';

const games = gamesWith(madeUpGame());
const pressDigit = (game) => game.press(/Press (\d)\./.exec(game.screen())[1]);

test('a made-up game is in the menu, plays, and shows in Scores and the passport', async () => {
  const game = await play(['--player', 'Ada', '--no-animation'], { games });
  expect(game.screen()).toMatch(/\[E\]ngine Shed.*\n.*\[N\]umber/);
  await game.press('n', 'n');
  await pressDigit(game);
  expect(game.screen()).toContain('Right!');
  await game.press('escape', 'escape', 's');
  expect(game.screen()).toMatch(/\[Digit\] Tour[\s\S]*Ada +1 \/ 1[\s\S]*The digit was \d/);
  await game.press('escape', 'a');
  expect(game.screen()).toMatch(/Digit +1 +1 \/ 1 .*1 pressed[\s\S]*★ Digit Stamp/);
});

describe('as a fifth daily stop', () => {
  test('it is played, suspended, scored and printed on the ticket', async () => {
    const first = await play(['daily', '--no-animation'], { games });
    await skipStops(first, 4);
    expect(first.screen()).toMatch(/Dash Wood +Digit Dell +Terminus[\s\S]*0 of 1250[\s\S]*Press one digit/);
    await first.press('enter');
    await first.quit();
    const game = await play(['daily'], { games, saves: first.saves });
    expect(game.screen()).toContain('Stop 5 of 5');
    await pressDigit(game);
    expect(game.screen()).toMatch(/Digit \[#{5}\][\s\S]*250 \/ 1250[\s\S]*1 day/);
    await game.wait(1000);
    await game.press('s');
    expect(game.screen()).toMatch(/Digit +\[#{10}\] +250[\s\S]*250 of 1250/);
  });

  test('it leaves a result of four stops as it was', async () => {
    const before = await play(['daily']);
    await solveRiddle(before);
    await skipStops(before, 3);
    await before.quit();
    const game = await play(['--no-animation'], { games, saves: before.saves });
    await game.press('s');
    expect(game.screen()).toMatch(/Race +\[skipped +\] +0 +│\n.*250 of 1000/);
  });

  test('it is not added to a suspended journey', async () => {
    const before = await play(['daily']);
    await solveRiddle(before);
    await startStop(before);
    await before.quit();
    const game = await play(['daily'], { games, saves: before.saves });
    expect(game.screen()).toContain('Stop 2 of 4');
    await skipStops(game, 3);
    expect(game.screen()).toMatch(/Total +250 \/ 1000/);
  });

  test('nor to one from the first release, which did not name its stops', async () => {
    const game = await play(['daily', '--date', '2026-03-05'], { games, saves: frozenSaves(FIRST) });
    await game.press('r');
    expect(game.screen()).toContain('Stop 2 of 4');
    await skipStops(game, 3);
    expect(game.screen()).toMatch(/Total +\d+ \/ 1000/);
  });
});

describe.each([8, 13])('with %i games at 80x24', (count) => {
  const added = Array.from({ length: count - GAMES.length }, (_, n) =>
    madeUpGame({ id: `extra${n}`, menuLabel: `Extra [${n}]`, tab: `Extra ${n}` }),
  );
  const games = gamesWith(...added);
  const open = (name, saves) => play(['--player', name, '--no-animation'], { games, saves });

  test('the menu shows them all, or says that there are more', async () => {
    const game = await open('Ada');
    if (count > 10) expect(game.screen()).toContain(`games 1-8 of ${count - 2}`);
    else for (const { menuLabel } of games) expect(game.screen()).toContain(menuLabel);
    for (const { menuLabel } of [...games.slice(-2), ...games.slice(0, -2)]) {
      expect(game.screen()).toContain(`> ${menuLabel}`);
      await game.press('down');
    }
  });

  test('Scores shows the selected tab, and marks any that are hidden, even beside a long name', async () => {
    const game = await open('W'.repeat(24));
    await game.press('0', 'n');
    await pressDigit(game);
    await game.press('escape', 'escape', 's');
    if (count <= 8) for (const { tab } of games) expect(game.reader.lines()[0]).toContain(tab);
    await game.press('m', 'left', 'left', 'left', 'left', 'left');
    for (const { tab } of games) {
      const [header] = game.reader.lines();
      expect(header).toContain(`[${tab}]`);
      expect(header).toMatch(/(Riddles|<).*(Daily|>).* W{24}/);
      await game.press('right');
    }
  });

  test('the passport shows every game and reaches every stamp, alone and side by side', async () => {
    const bob = await open('Bob');
    await bob.quit();
    const game = await open('Ada', bob.saves);
    const sheets = await Promise.all(games.map((entry) => entry.loadScoreSheet()));
    const titles = sheets.flatMap(({ stamps }) => stamps.map(({ title }) => title));
    for (const key of ['a', 'c']) {
      await game.press(key);
      for (const { tab } of games) expect(game.screen()).toContain(`│ ${tab} `);
      if (!titles.every((title) => game.screen().includes(title))) expect(game.screen()).toMatch(/page 1 of \d/);
      for (const title of titles) {
        expect(game.screen()).toMatch(new RegExp(`> [· ]+${title}`));
        await game.press('down');
      }
    }
  });
});

test('a made-up game plays in a room, and its one option is a flag, a field on the wire and a row of the form', async () => {
  const ada = await play(['host', '--lowest', '9', '--computers', '1', '--bind', '127.0.0.1', '--port', '0'], {
    games,
  });
  await ada.sees('Digit: from 9');
  await ada.enter();
  await ada.sees('Press 9.');
  await pressDigit(ada);
  await ada.sees(/Player One wins![\s\S]*Right[\s\S]*yes[\s\S]*Computer Otto .*no/);
  await ada.wait(1000);
  await ada.press('h', 'c');
  expect(ada.screen()).toMatch(/Lowest digit +9/);
  await ada.press('escape', 't');
  await ada.sees(/Digit[\s\S]*Player One/);
  expect(await ada.results()).toMatchObject([{ game: 'digit', score: 1 }]);
});
