import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stationName, TRAVEL_MS } from '../../../src/games/riddles/ride.ts';
import * as rules from '../../../src/games/riddles/rules.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFile } from '../../support/files.ts';
import { play } from '../../support/play.ts';
import { builtInRiddles, FIVE_RIDDLES, finishHardGame, riddleShown, solveRiddle } from '../../support/riddles.ts';

const builtIn = (mode, flags = [], options = {}) => play(['riddles', '--mode', mode, '--seed', '1', ...flags], options);
const five = (mode, flags = [], options = {}) => builtIn(mode, ['--pack', FIVE_RIDDLES, ...flags], options);
const ride = (game) => game.reader.lines().slice(1, 5).join('\n');
const remark = (game) => /Guard: "(.*)"/.exec(game.screen())[1];

async function solveFive(game) {
  for (let left = 4; left > 0; left--) await solveRiddle(game);
  await game.enter(riddleShown(game).answer);
}

describe('the ride', () => {
  test('five stations are named, and the train moves to the next while keys are taken', async () => {
    const game = await five('easy');
    await game.wait(TRAVEL_MS);
    expect(new Set(game.reader.lines()[4].match(/[A-Z][a-z]+/g)).size).toBe(5);
    await solveRiddle(game);
    const leaving = ride(game);
    await game.wait(TRAVEL_MS / 2);
    await game.type('lad');
    expect(game.screen()).toContain('> lad');
    const halfway = ride(game);
    await game.wait(TRAVEL_MS);
    expect(new Set([leaving, halfway, ride(game)]).size).toBe(3);
  });

  test('at rest it writes nothing', async () => {
    const game = await five('easy');
    await game.wait(TRAVEL_MS);
    const written = game.reader.raw.length;
    await game.wait(5000);
    expect(game.reader.raw.length).toBe(written);
  });

  test('with no animation the train is at its station at once', async () => {
    const [moving, still] = [await five('easy'), await five('easy', ['--no-animation'])];
    for (const game of [moving, still]) await solveRiddle(game);
    await moving.wait(TRAVEL_MS);
    expect(ride(still)).toBe(ride(moving));
  });

  test('a solved riddle stays, with its answer, its why and its points, until Enter', async () => {
    const pack = [1, 2].map((grade) => ({ riddle: `Who is number ${grade}?`, answer: 'owl', why: 'It hoots.', grade }));
    const game = await builtIn('recommended', ['--pack', scratchFile('owls.json', pack)]);
    await game.enter('owl');
    await game.wait(60_000);
    await game.type('x');
    expect(game.screen()).toMatch(/Correct! +owl[\s\S]*It hoots\./);
    expect(game.screen()).toMatch(/Grade ★ +100[\s\S]*First try +\+60[\s\S]*No tip +\+40[\s\S]*= 220/);
    await game.press('enter');
    expect(game.screen()).toContain('Riddle 2 of 2');
  });

  test('the guard does not repeat himself in three games of misses', async () => {
    const game = await five('hard');
    const remarks = [];
    for (let riddle = 0; riddle < 15; riddle++) {
      if (riddle > 0 && riddle % 5 === 0) await game.press('n');
      await game.enter('ladder');
      remarks.push(remark(game));
      await game.press('enter');
    }
    expect(new Set(remarks).size).toBe(15);
  });

  test('a perfect game, a good one and a poor one arrive to different pictures', async () => {
    const pictures = [];
    for (const solved of [5, 3, 1]) {
      const game = await five('hard', ['--no-animation'], { rows: 40 });
      await finishHardGame(game, solved);
      const lines = game.reader.lines();
      const track = lines.findIndex((line) => line.includes('=(O)=(O)='));
      pictures.push(lines.slice(track - 4, track + 1).join('\n'));
    }
    expect(new Set(pictures).size).toBe(3);
  });

  test('any five stations in a row differ', () => {
    for (const riddle of builtInRiddles) {
      const game = rules.newGame([rules.newRound(riddle)], { mode: 'easy' });
      expect(new Set([0, 1, 2, 3, 4].map((index) => stationName(game, index, library))).size).toBe(5);
    }
  });
});

describe('points', () => {
  const MODES = ['easy', 'recommended', 'hard'];

  function pointsFor({ grade, mode, misses }) {
    let game = rules.newGame([rules.newRound({ ...builtInRiddles[0], grade })], { mode: MODES[mode] });
    for (let count = 0; count < misses; count++) game = rules.guess(game, '');
    return rules.pointsOf(rules.guess(game, builtInRiddles[0].answer));
  }

  test('a higher grade, a harder mode and an earlier attempt each earn more', () => {
    const below = (limit) => fc.nat(limit - 1);
    const ways = fc.record({ grade: fc.constantFrom(1, 2), mode: below(2), misses: below(2) });
    fc.assert(
      fc.property(ways, (way) => {
        expect(pointsFor({ ...way, grade: way.grade + 1 })).toBeGreaterThan(pointsFor(way));
        expect(pointsFor({ ...way, mode: way.mode + 1 })).toBeGreaterThan(pointsFor(way));
      }),
    );
    const byAttempt = [0, 1, 2, 3, 4].map((misses) => pointsFor({ grade: 1, mode: 0, misses }));
    expect(byAttempt).toEqual([200, 170, 150, 120, 100]);
  });

  test('five on Hard at grade 3 rank above a later and an earlier five on Easy with tips', async () => {
    const easy = async (saves) => {
      const game = await builtIn('easy', [], { saves });
      await game.press('f2', 'f2');
      await solveFive(game);
      await game.press('enter');
      await game.quit();
      return game.saves;
    };
    const hard = await builtIn('hard', ['--grade', '3'], { saves: await easy() });
    await solveFive(hard);
    await hard.press('enter');
    await hard.quit();
    const game = await play(['--no-animation'], { saves: await easy(hard.saves) });
    await game.press('s', 't');
    expect(game.screen()).toMatch(/1 +Player One +2,350 +5 \/ 5 +Hard/);
    expect((await game.results()).map(({ score }) => score)).toEqual([5, 5, 5]);
  });
});

describe('staying aboard', () => {
  test('it deals grade 3 with one try until a miss, resumes, and adds to the same game', async () => {
    const before = await builtIn('easy');
    await solveFive(before);
    expect(before.screen()).toContain('S stays aboard');
    await before.press('s');
    expect(before.screen()).toMatch(/Riddle 6 · .*★★★[\s\S]*1 left of 1/);
    await solveRiddle(before);
    const seventh = riddleShown(before);
    await before.quit();

    const game = await play(['riddles'], { saves: before.saves });
    expect(riddleShown(game)).toBe(seventh);
    await game.enter('ladder');
    expect(game.screen()).toContain('You solved 5 of 5, and 1 more');
    const [{ score, details }, ...others] = await game.results();
    expect([score, others]).toEqual([6, []]);
    expect(details.riddles.slice(5)).toMatchObject([{ points: 450 }, { points: 0 }]);
    expect(details.points).toBe(details.riddles.reduce((sum, { points }) => sum + points, 0));
  });

  test('declining earns what a first miss does', async () => {
    const points = [];
    for (const keys of [['enter'], ['s', 'f8', 'enter']]) {
      const game = await builtIn('easy');
      await solveFive(game);
      await game.press(...keys);
      points.push((await game.results())[0].details.points);
    }
    expect(points[0]).toBe(points[1]);
  });

  test('one Enter too many asks before it ends the run', async () => {
    const game = await builtIn('easy');
    await solveFive(game);
    await game.press('s', 'enter');
    expect(game.screen()).toContain('Give up this riddle?');
  });

  test('it is not offered after a miss, or on a pack', async () => {
    const [missed, pack] = [await builtIn('hard'), await five('hard')];
    await missed.press('enter', 'enter');
    for (let left = 3; left > 0; left--) await solveRiddle(missed);
    await missed.enter(riddleShown(missed).answer);
    await solveFive(pack);
    for (const game of [missed, pack]) expect(game.screen()).toMatch(/^(?![\s\S]*aboard)[\s\S]*Enter arrive/);
  });
});

describe('F2', () => {
  test('it spends the attempts before each tip, and keeps what is typed', async () => {
    const game = await five('easy');
    const { tip1, tip2, answer } = riddleShown(game);
    await game.type('lad');
    await game.press('f2');
    for (const text of [tip1, '0 left of 3', '2 left of 2', '> lad']) expect(game.screen()).toContain(text);
    await game.press('f2', 'f2');
    for (const text of [tip2, '1 left of 2', 'You have every tip']) expect(game.screen()).toContain(text);
    expect(game.reader.raw).not.toContain(answer);
  });

  test('on Hard it spends nothing', async () => {
    const game = await five('hard');
    await game.press('f2');
    expect(game.screen()).toMatch(/2 left of 2[\s\S]*Hard has no tips/);
  });

  test('typing "hint" points to it, and costs nothing', async () => {
    const game = await five('easy');
    await game.enter('hint');
    expect(game.screen()).toMatch(/3 left of 3[\s\S]*F2 takes the tip/);
  });
});

test('a replay after a game on Hard has tips, and is marked as a replay', async () => {
  const before = await builtIn('hard');
  await finishHardGame(before, 4);
  await before.quit();
  const game = await play(['riddles', '--unsolved'], { saves: before.saves });
  await game.press('f2');
  expect(game.screen()).toMatch(/Replay[\s\S]*Tip 1/);
  await solveRiddle(game);
  await game.press('s');
  expect(game.screen()).toMatch(/1 \/ 1 +Replay/);
});

test.each([
  ['How many pence is that?', '78', '78p', 'Correct!'],
  ['How many pence is that?', '78', '78 pence', 'Correct!'],
  ['How old is she?', '36', '36 years', 'Correct!'],
  ['How many hours is that?', '2.5', '2.50', 'Correct!'],
  ['How much is left?', '0.5', '.5', 'Correct!'],
  ['How many pence is that?', '78', '78 pounds', 'One word, please'],
  ['How many pence is that?', '78', '79p', 'Tries    1 left'],
  ['What do I break at dawn?', 'fast', 'fasting', 'Tries    2 left[^]*another form'],
  ['Who has one eye?', 'needle', 'sewing needle', 'Tries    2 left[^]*If you mean "needle"'],
  ['Which ocean is widest?', 'Pacific', 'the Pacific Ocean', 'Correct!'],
  ['Which ocean is widest?', 'Pacific', 'Indian Ocean', 'Tries    1 left'],
  ['What is no number?', 'anaesthetic', 'anesthetic', 'Correct!'],
])('%s For %s, %s shows %s', async (riddle, answer, typed, shown) => {
  const game = await builtIn('recommended', ['--pack', scratchFile('one.json', [{ riddle, answer }])]);
  await game.enter(typed);
  expect(game.screen()).toMatch(new RegExp(shown));
});
