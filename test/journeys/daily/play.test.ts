import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newProfile } from '../../../src/core/profile.ts';
import { library } from '../../../src/storage/library.ts';
import { writePlayer } from '../../storage/saves.ts';
import { scratchFolder } from '../../support/files.ts';
import { play } from '../../support/play.ts';
import { finishHardGame, riddleShown } from '../../support/riddles.ts';
import {
  finishChain,
  noon,
  passageShown,
  runRace,
  skipStops,
  solveRegex,
  solveRiddle,
  startStop,
  storedProfile,
} from './player.ts';

const endings = ({ details }) => details.legs.map(({ ending }) => ending);

async function quickJourney(args, options) {
  const game = await play(['daily', ...args], options);
  await solveRiddle(game);
  await skipStops(game, 3);
  return game;
}

test('a whole journey makes one result and a ticket, and leaves the other games alone', async () => {
  const game = await play(['daily']);
  const { answer } = riddleShown(game);
  await game.enter('zzz');
  await solveRiddle(game);
  expect(game.screen()).toContain('Solved after 1 miss.');
  await game.press('enter', 'enter');
  expect(game.screen()).toMatch(/Stop 2 of 4.*Par \d/);
  await solveRegex(game);
  await game.press('enter');
  await finishChain(game);
  await game.press('enter');
  await runRace(game, 40);

  await game.press('q', 's', 'enter', 'escape');
  expect(game.screen()).toMatch(/Total +825 \/ 1000/);
  const [result, ...others] = await game.results();
  expect(others).toEqual([]);
  expect(result).toMatchObject({ game: 'daily', mode: 'daily', score: 825, details: { date: '2026-03-04' } });
  expect(result.details.legs.map(({ points }) => points)).toEqual([200, 250, 250, 125]);
  expect(Object.keys(storedProfile(game).progress)).toEqual(['station', 'daily']);
  expect(storedProfile(game).suspended).toEqual({});

  await game.wait(700);
  await game.press('q');
  await game.quit();
  expect(game.screen()).toMatch(/Daily No\. 63, Wednesday 2026-03-04[\s\S]*Race \[##\.{3}\][\s\S]*Streak +1 day/);
  expect(game.screen()).toMatch(/^[\n -~]+$/);
  expect(game.screen().toLowerCase()).not.toContain(answer.toLowerCase());
});

test('the date alone decides the content', async () => {
  async function sights(game) {
    const seen = [];
    for (let stop = 0; stop < 4; stop++) {
      seen.push(game.screen().split('\n').slice(1, -1).join('\n'));
      await skipStops(game, 1);
      if (stop < 3) await startStop(game);
    }
    return seen;
  }
  const seasoned = await play(['riddles', '--mode', 'hard']);
  await finishHardGame(seasoned, 3);
  await seasoned.quit();
  const first = await sights(await play(['daily']));
  const options = { saves: seasoned.saves, now: noon(20) };
  expect(await sights(await play(['daily', '--date', '2026-03-04', '--seed', 'other'], options))).toEqual(first);
  const next = await sights(await play(['daily'], { now: noon(5) }));
  for (const [stop, screen] of next.entries()) expect(screen).not.toBe(first[stop]);
});

test('the train moves between stops, unless animation is off', async () => {
  for (const [flags, moves] of [
    [[], true],
    [['--no-animation'], false],
  ]) {
    const game = await play(['daily', ...flags]);
    await skipStops(game, 1);
    const column = () => /^.*\|\[\]\[\]\|/m.exec(game.screen())[0].length;
    const before = column();
    await game.wait(2000);
    expect(column() > before).toBe(moves);
  }
});

test('it resumes in mid-stop, apart from a suspended game of riddles', async () => {
  const riddles = await play(['riddles']);
  await riddles.quit();
  const { saves } = riddles;
  const before = storedProfile(riddles).suspended.riddles;
  const game = await play(['daily'], { saves });
  await game.enter('zzz');
  await game.press('f8', 'escape', 'escape');
  await game.quit();
  const resumed = await play(['daily'], { saves });
  expect(resumed.screen()).toContain('✗ zzz');
  await solveRiddle(resumed);
  expect(resumed.screen()).toContain('200 points');
  expect(storedProfile(resumed).suspended.riddles).toEqual(before);
});

test('Tab deals no new passage, and leaving or being killed in mid-race forfeits it', async () => {
  const game = await play(['daily']);
  await skipStops(game, 3);
  await game.press('enter');
  const passage = passageShown(game);
  await game.press('tab');
  expect(passageShown(game)).toBe(passage);
  const asIfKilled = scratchFolder();
  cpSync(game.saves, asIfKilled, { recursive: true });
  await game.press('escape');
  for (const each of [game, await play(['daily'], { saves: asIfKilled })]) {
    expect(each.screen()).toContain('Race [-----]');
    expect((await each.results()).map(endings)).toEqual([['skipped', 'skipped', 'skipped', 'forfeited']]);
  }
});

test('begun at 23:59, it counts for that day, and the new day is still open', async () => {
  const game = await play(['daily'], { now: new Date(2026, 2, 4, 23, 59).getTime() });
  await game.wait(120_000);
  await solveRiddle(game);
  await skipStops(game, 3);
  await game.press('t');
  await solveRiddle(game);
  await skipStops(game, 3);
  expect(game.screen()).toMatch(/Streak +2 days/);
  expect((await game.results()).map(({ mode, details }) => [mode, details.date])).toEqual([
    ['daily', '2026-03-04'],
    ['daily', '2026-03-05'],
  ]);
});

test('--date and replays are practice, and leave the streak alone', async () => {
  const saves = scratchFolder();
  const runs = [
    [['--date', '2026-03-03'], /Practice, not counted/],
    [['--date', '2026-03-04'], /Practice, not counted/],
    [[], /Streak +1 day/],
    [[], /Practice, not counted/],
  ];
  for (const [args, ticket] of runs) {
    const game = await quickJourney(args, { saves });
    expect(game.screen()).toMatch(ticket);
    await game.quit();
  }
});

test('of two terminals on one journey, the first to finish counts', async () => {
  const one = await play(['daily']);
  const other = await play(['daily'], { saves: one.saves });
  await skipStops(one, 4);
  await solveRiddle(other);
  expect(one.screen()).toMatch(/Streak +0 days/);
  expect(other.screen()).toContain('Finished elsewhere');
  expect((await one.results()).map(({ score }) => score)).toEqual([0]);
});

test.each([
  ['enter', '2026-03-04', 1],
  ['t', '2026-03-05', 2],
])("yesterday's suspended journey asks first, and %s leads to %s", async (key, date, results) => {
  const old = await play(['daily']);
  await solveRiddle(old);
  await old.quit();
  const game = await play(['daily'], { saves: old.saves, now: noon(5) });
  expect(game.screen()).toContain("Today's train is waiting");
  await game.press(key);
  await skipStops(game, key === 't' ? 4 : 3);
  expect(game.screen()).toContain(`day ${date}`);
  expect(await game.results()).toHaveLength(results);
  expect((await game.results())[0]).toMatchObject({ mode: 'daily', score: 250, details: { date: '2026-03-04' } });
});

test("the lobby leads from a suspended practice run to today's train", async () => {
  const game = await play(['daily', '--date', '2026-01-01']);
  await game.press('escape', 'd', 'escape', 't');
  await solveRiddle(game);
  await skipStops(game, 3);
  expect(game.screen()).toMatch(/2026-03-04[\s\S]*Streak +1 day/);
});

test.each(['2026-02-30', '4/3/2026', '2026-3-4', ''])('--date "%s" is refused', async (date) => {
  const game = await play(['daily', '--date', date]);
  expect(await game.exited).toBe(2);
  expect(game.errors()).toContain('--date');
});

test('Scores shows a calendar of streaks, and compares players by day', async () => {
  const saves = scratchFolder();
  await (await quickJourney(['--player', 'Ada'], { saves, now: noon(3) })).quit();
  const bob = await play(['daily', '--player', 'Bob'], { saves });
  await skipStops(bob, 4);
  await bob.quit();
  await (await quickJourney(['--player', 'Bob'], { saves })).quit();
  const game = await quickJourney(['--player', 'Ada'], { saves });
  await game.press('s', 'm');
  expect(game.screen()).toContain('Streak 2 · longest 2');
  expect(game.screen()).toMatch(/Mon [· ]+│[\s\S]*Tue [· ]+★ +│[\s\S]*Wed [· ]+★ +│/);
  await game.press('c');
  expect(game.screen()).toMatch(/Wednesday 2026-03-04 +250 ★ +0 [\s\S]*Tuesday 2026-03-03 +250 +- /);
});

test("practice enters neither the top ten nor a player's best", async () => {
  const game = await quickJourney(['--date', '2026-01-01']);
  await game.wait(1000);
  await game.press('s');
  expect(game.screen()).toContain('250');
  await game.press('t');
  expect(game.screen()).toContain('Top ten');
  expect(game.screen()).not.toContain('250');
  await game.press('escape', 'escape', 'escape', 'p');
  expect(game.screen()).toMatch(/Daily +1 +0 +0 /);
});

test('the chain stop states its rules, and a broken chain is marked and explained', async () => {
  const game = await play(['daily', '--no-animation']);
  await skipStops(game, 2);
  expect(game.screen()).toMatch(/ordinary English[\s\S]*last letter[\s\S]*20[\s\S]*seconds[\s\S]*Press Enter/);
  await game.press('enter');
  const letter = /Your turn.*begin with (\w)/.exec(game.screen())[1].toLowerCase();
  await game.enter(library.wordList('familiar').find((word) => word.startsWith(letter) && word.length > 6));
  for (let wait = 0; wait < 10 && !game.screen().includes('Last stop'); wait++) await game.wait(20_000);
  expect(game.screen()).toContain('✗ 25');
  const card = game.reader
    .lines()
    .map((line) => line.slice(1, 39).trim())
    .join(' ');
  expect(card).toMatch(/Time ran out\. Would have worked: \w+, \w+, \w+\..*25 points/);
});

test('the gentler regex is level 1, survives a restart, earns at most 150, and shows par afterwards', async () => {
  const before = await play(['daily'], { now: noon(7) });
  await skipStops(before, 1);
  expect(before.screen()).toMatch(/level 6[\s\S]*a gentler one, for up to 150/);
  await before.press('g');
  await before.quit();
  const game = await play(['daily'], { saves: before.saves, now: noon(7) });
  const { par, difficulty } = storedProfile(game).suspended.daily.snapshot.stop.origin;
  expect(difficulty).toBe(1);
  await solveRegex(game);
  expect(game.screen()).toContain('150 points');
  expect(game.screen()).toContain(par);
});

test('par is shown to someone who saw the puzzle and skipped it, and the type changes by the day', async () => {
  const game = await play(['daily', '--date', '2026-12-30']);
  await skipStops(game, 1);
  await startStop(game);
  const { origin, solving } = storedProfile(game).suspended.daily.snapshot.stop;
  expect(solving.challenge.samples.type).toBe('replace');
  await skipStops(game, 1);
  expect(game.screen()).toContain(origin.par);
});

test('a journey with every stop skipped warns, and extends no streak', async () => {
  const saves = scratchFolder();
  const first = await play(['daily'], { saves, now: noon(4) });
  await solveRiddle(first);
  await skipStops(first, 3);
  await first.quit();
  const idle = await play(['daily'], { saves, now: noon(5) });
  await skipStops(idle, 3);
  await idle.press('f8');
  expect(idle.screen()).toContain('will not count towards a streak');
  await idle.press('enter');
  expect(idle.screen()).toMatch(/Streak +1 day/);
  await idle.quit();
  const later = await play(['--no-animation'], { saves, now: noon(6) });
  expect(later.screen()).not.toContain('streak');
  await later.press('a');
  expect(later.screen()).toContain('Streak of 0 days');
});

test("what is done on a journey counts in the passport's tallies, but not as games played", async () => {
  const game = await play(['daily'], { now: noon(2) });
  await solveRiddle(game);
  await game.enter();
  await solveRegex(game);
  await skipStops(game, 2);
  await game.quit();
  const passport = await play(['--no-animation'], { saves: game.saves });
  await passport.press('a');
  expect(passport.screen()).toMatch(/Riddles +0 .*1 riddle solved[\s\S]*0 lessons, 1 puzzle/);
});

test('a newcomer is asked before a hard regex is dealt, and someone past the beginning is not', async () => {
  const game = await play(['daily']);
  await skipStops(game, 1);
  await game.enter();
  expect(game.screen()).toMatch(/New to this\?[\s\S]*G +take a gentler one/);
  expect(storedProfile(game).suspended.daily.snapshot.stop).toBeUndefined();
  await game.press('g');
  expect(storedProfile(game).suspended.daily.snapshot.stop.origin.difficulty).toBe(1);

  const saves = scratchFolder();
  writePlayer(saves, { ...newProfile('Ada'), progress: { regex: { difficulty: 5 } } });
  const seasoned = await play(['daily'], { saves });
  await skipStops(seasoned, 1);
  await seasoned.enter();
  expect(seasoned.screen()).toContain('Stop 2 of 4');
});

test('the last screen has the calendar, and a ticket of three bare lines that a click frees for copying', async () => {
  const game = await quickJourney([]);
  await game.wait(2000);
  const lines = game.reader.lines().map((line) => line.trimEnd());
  const row = lines.indexOf('Riddle Express Daily No. 63, Wednesday 2026-03-04');
  expect(lines[row + 1]).toBe('Riddle [#####] Regex [-----] Chain [-----] Race [-----]');
  expect(lines[row + 2]).toMatch(/^Total 250 \/ 1000\. Streak 1 day\./);
  expect(game.screen()).toMatch(/Terminus[\s\S]*Streak 1 · longest 1[\s\S]*Mon Tue Wed[\s\S]*│ {2}· {3}· {3}★ +│/);
  await game.type(`\x1b[<0;3;${row + 1}M`);
  expect(game.screen()).toContain('Now drag over it');
});
