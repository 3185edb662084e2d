import { expect, test } from 'vitest';
import { trendOf } from '../../src/app/scores/standing.ts';
import { displayWidth } from '../../src/common/text.ts';
import { GAMES } from '../../src/game-list.ts';
import { regexSheet } from '../../src/games/regex/score-sheet.ts';
import { savesWith } from '../storage/saves.ts';
import { play } from '../support/play.ts';

const finishedAt = (day) => new Date(2026, 2, day, 9).toISOString();

function riddles(day, score) {
  const list = [0, 1, 2, 3, 4].map((index) => ({
    name: `R${index}`,
    tries: 2,
    retries: 0,
    tips: 0,
    solved: index < score,
  }));
  return {
    id: `r${day}`,
    game: 'riddles',
    mode: 'hard',
    score,
    finishedAt: finishedAt(day),
    details: { riddles: list, points: 200 * score },
  };
}

function daily(id, day, points, practice) {
  const legs = ['riddles', 'regex', 'chain', 'race'].map((game) => ({ game, ending: 'played', points }));
  const details = { date: `2026-03-0${day}`, zone: 0, practice, legs };
  return { id, game: 'daily', mode: 'daily', score: 4 * points, finishedAt: finishedAt(day), details };
}

async function passportDesk(players) {
  const saves = savesWith(Object.fromEntries(Object.entries(players).reverse()));
  const game = await play(['--player', Object.keys(players)[0]], { saves });
  for (let presses = 0; presses < 2 && !game.screen().includes('Departures'); presses++) await game.press('enter');
  await game.press('a');
  return game;
}

test('it shows bests, trend, tallies and stamps from stored results', async () => {
  const unreadable = { ...riddles(3, 99), details: { riddles: 'lost' } };
  const game = await passportDesk({ Ada: [riddles(1, 2), riddles(2, 5), unreadable] });
  expect(game.screen()).toMatch(/Riddles +2 +1,000 +_' +↑ rising +5 riddles solved/);
  expect(game.screen()).toMatch(/Regex +0 +- +0 of \d+ lessons/);
  expect(game.screen()).toMatch(/Stamps: 2 of \d+/);
  await game.press('down');
  expect(game.screen()).toMatch(/> ★ Night Mail[\s\S]*Solve five riddles on Hard\. +★ earned/);
  await game.press('down');
  expect(game.screen()).toMatch(/> · Non-Stop[\s\S]*· not yet/);
});

test('practice and a second finish of a day pad neither bests nor stamps', async () => {
  const results = [
    daily('a', 3, 100, false),
    daily('b', 3, 250, false),
    daily('c', 4, 250, true),
    daily('d', 4, 50, false),
  ];
  const game = await passportDesk({ Ada: results });
  expect(game.screen()).toMatch(/Daily +2 +400 .*Streak of 2 days/);
  expect(game.screen()).toContain('★ All Stations');
  expect(game.screen()).toContain('· First Class');
});

test('any player can be chosen, and any two laid side by side', async () => {
  const game = await passportDesk({ Ada: [riddles(1, 5)], Bob: [riddles(1, 1)], Cy: [] });
  await game.press('tab');
  expect(game.screen()).toContain('─ Bob ─');
  await game.press('c');
  expect(game.screen()).toMatch(/─ Bob ─.*─ Cy ─/);
  await game.press('tab');
  expect(game.screen()).toMatch(/best 200.*best 1,000[\s\S]*· ★ Full House/);
  await game.press('s', 'escape');
  expect(game.screen()).toMatch(/─ Ada ─+┐\n/);
});

test('every stamp has a title of its own and is in sight at 80x24, or side by side a page on', async () => {
  const stamps = (await Promise.all(GAMES.map((entry) => entry.loadScoreSheet()))).flatMap((sheet) => sheet.stamps);
  expect(stamps.length).toBeGreaterThanOrEqual(20);
  expect(stamps.filter(({ feat }) => displayWidth(feat) > 50)).toEqual([]);
  const game = await passportDesk({ Ada: [], Bob: [] });
  expect(new Set(stamps.map(({ title }) => title)).size).toBe(stamps.length);
  const seen = [game.screen()];
  await game.press('c');
  seen.push(game.screen());
  await game.press('up');
  seen[1] += game.screen();
  for (const screens of seen) {
    for (const { title } of stamps) expect(screens).toContain(title);
    expect(screens).not.toContain('…');
  }
});

test.each([
  [[], '', undefined],
  [[7], '-', undefined],
  [[100, 101, 100, 102], "_-_'", 'steady'],
  [[999, 4, 4, 4, 4, 4, 3, 3, 2, 2, 1], "'''''--.._", 'falling'],
])('the trend of %j', (scores, sparkline, direction) => {
  const trend = trendOf(
    {},
    scores.map((score) => ({ score })),
  );
  expect([trend.sparkline, trend.change?.direction.text.slice(2)]).toEqual([sparkline, direction]);
});

test('regex puzzles of rising levels make no falling trend', () => {
  const results = [
    [1, 900],
    [4, 700],
    [8, 400],
  ].map(([level, score]) => ({ mode: `level ${level}`, score }));
  expect(trendOf(regexSheet, results).change).toBeUndefined();
  expect(trendOf(regexSheet, [...results, { mode: 'level 8', score: 500 }]).change).toMatchObject({
    before: 400,
    after: 500,
  });
});

test('no two stamps share a title', async () => {
  const sheets = await Promise.all(GAMES.map((entry) => entry.loadScoreSheet()));
  const titles = sheets.flatMap(({ stamps }) => stamps.map(({ title }) => title));
  expect(titles).toEqual([...new Set(titles)]);
});
