import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { KINDS } from '../../../src/games/riddles/choices.ts';
import { deal, dealInOrder } from '../../../src/games/riddles/deal.ts';
import { learn } from '../../../src/games/riddles/progress.ts';
import { riddleId } from '../../../src/games/riddles/riddle.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFile } from '../../support/files.ts';
import { play } from '../../support/play.ts';
import { builtInRiddles, finishHardGame, riddleShown } from '../../support/riddles.ts';

const riddlesOf = ({ details }) =>
  details.riddles.map(({ id }) => builtInRiddles.find((riddle) => riddleId(riddle) === id));
const sums = (count) =>
  Array.from({ length: count }, (_, index) => `What is ${index} + 100?,${index + 100}`).join('\n');

test('flags choose a grade and a kind, and the next game keeps them', async () => {
  const game = await play(['riddles', '--mode', 'hard', '--grade', '2', '--kind', 'verse']);
  await finishHardGame(game, 0);
  await game.press('n');
  await finishHardGame(game, 0);
  expect((await game.results()).flatMap(riddlesOf)).toMatchObject(Array(10).fill({ grade: 2, kind: 'verse' }));
});

test('the lobby chooses a grade and a kind too', async () => {
  const game = await play(['Ada']);
  await game.press('r', 'g', 'g', 'g', 'g');
  expect(game.screen()).toContain('climbing from');
  await game.press('g', 'g', 'g', 'k', 'h');
  expect(game.screen()).toContain('Riddle 1 of 5 · verse · ★★★');
});

test('the book shows the solved and hides the unsolved, which can be retried', async () => {
  const game = await play(['riddles', '--mode', 'hard', '--kind', 'verse']);
  await finishHardGame(game, 1);
  const [solved, ...unsolved] = riddlesOf((await game.results())[0]);
  await game.press('o');
  expect(game.screen()).toContain(`Answer  ${solved.answer}`);
  expect(game.screen()).toMatch(
    new RegExp(`Verse +${builtInRiddles.filter(({ kind }) => kind === 'verse').length - 1} left`),
  );
  expect(game.screen()).toContain('Solved · 1 of 1');
  await game.press('escape', 'b', 'r', 'm');
  expect(game.screen()).toContain('4 to retry');
  await game.press('u');
  expect(game.screen()).toContain('1 of 4');
  expect(unsolved).toContainEqual(riddleShown(game));
});

test('asking for what is not there says so', async () => {
  const game = await play(['riddles', '--pack', scratchFile('sums.csv', sums(2)), '--grade', '3']);
  expect(await game.exited).toBe(2);
  expect(game.errors()).toContain('sums.csv has no riddle of grade 3');
});

test('--all plays a pack in order, counts what is left out, resumes, and records the pack', async () => {
  const args = [
    'riddles',
    '--all',
    '--pack',
    scratchFile('sums.csv', `${sums(12)}\nWhy?,because it is a very long story indeed`),
  ];
  const before = await play(args);
  expect(before.screen()).toContain('12 riddles, 1 row left out');
  await before.press('enter', 'enter');
  for (let index = 0; index < 7; index++) await before.enter(`${index + 100}\r`);
  await before.quit();

  const after = await play(args, { saves: before.saves });
  expect(after.screen()).toMatch(/Riddle 8 of 12[\s\S]*What is 7 \+ 100/);
  for (let index = 7; index < 12; index++) await after.enter(`${index + 100}\r`);
  await after.press('pagedown');
  expect(after.screen()).toMatch(/You solved 12 of 12[\s\S]*12 What is 11/);
  const [{ details }] = await after.results();
  expect(details.pack).toEqual({ name: 'sums.csv', id: expect.any(String) });
  expect(details.riddles.slice(0, 2)).toMatchObject([
    { name: 'What is 0 + 100?', tries: 2, retries: 1, tips: 1 },
    { tries: 1, retries: 0, tips: 0 },
  ]);
  await after.press('s');
  expect(after.screen()).toContain('Pack sums.csv');
});

test('a pack too long for one game goes on in the next', () => {
  const pack = Array.from({ length: 620 }, (_, index) => ({ name: `${index}`, riddle: 'Why?' }));
  const first = dealInOrder(pack, { met: {} });
  const met = Object.fromEntries(first.map((riddle) => [riddleId(riddle), [1, true]]));
  expect([first, dealInOrder(pack, { met })]).toEqual([pack.slice(0, 500), pack.slice(500)]);
});

test('no riddle returns until all have been dealt, and then the unsolved come first', () => {
  const solving = fc.array(fc.boolean(), { minLength: 1, maxLength: 40 });
  const property = fc.property(fc.integer({ min: 1, max: 30 }), fc.string(), solving, (fives, seed, solves) => {
    const pack = builtInRiddles.slice(0, fives * 5);
    const random = seededRandom(seed);
    const met = [];
    let progress = { mode: 'easy', met: {} };
    for (let game = 0; game < fives * 2; game++) {
      const dealt = deal(pack, progress, 5, random).map((riddle, index) => ({
        id: riddleId(riddle),
        solved: solves[(met.length + index) % solves.length],
        name: riddle.name,
        tries: 1,
        retries: 0,
        tips: 0,
      }));
      met.push(...dealt);
      progress = learn(progress, { details: { riddles: dealt, points: 0 } });
    }
    const [first, second] = [met.slice(0, pack.length), met.slice(pack.length)];
    for (const lap of [first, second]) expect(new Set(lap.map(({ id }) => id)).size).toBe(pack.length);
    const solvedBefore = second.map(({ id }) => first.find((riddle) => riddle.id === id).solved);
    const solvedByGame = Array.from({ length: fives }, (_, game) =>
      solvedBefore.slice(game * 5, game * 5 + 5).sort(),
    ).flat();
    expect(solvedByGame).toEqual(solvedBefore.toSorted());
  });
  fc.assert(property, { numRuns: 25 });
});

test('a pack that does not divide by five is still dealt in full before any repeat', () => {
  const pack = builtInRiddles.slice(0, 7);
  const first = deal(pack, { met: {} }, 5, seededRandom('one'));
  const met = Object.fromEntries(first.map((riddle, index) => [riddleId(riddle), [1, index > 2]]));
  const second = deal(pack, { met }, 5, seededRandom('two'));
  expect(new Set(second)).toEqual(new Set([...pack.filter((riddle) => !first.includes(riddle)), ...first.slice(0, 3)]));
});

test('a game has every grade, easiest first, and at least three kinds', () => {
  const stock = JSON.parse(library.asset('riddles/riddles.json')).map((riddle, index) => ({
    ...riddle,
    kind: KINDS[index % 2 ? 0 : (index >> 1) % 6],
  }));
  const property = fc.property(fc.string(), (seed) => {
    const dealt = deal(stock, { met: {} }, 5, seededRandom(seed));
    expect(dealt.map(({ grade }) => grade).join('')).toMatch(/^1+2+3+$/);
    expect(new Set(dealt.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(3);
  });
  fc.assert(property, { numRuns: 50 });
});

test('no game has two riddles of one formula, through the whole of grade 3 or of the logic', () => {
  const stocks = [
    builtInRiddles.filter(({ grade }) => grade === 3),
    builtInRiddles.filter(({ kind }) => kind === 'logic'),
  ];
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(...stocks), (seed, stock) => {
      const [random, met] = [seededRandom(seed), {}];
      for (let left = stock.length; left >= 10; left -= 5) {
        const dealt = deal(stock, { met }, 5, random);
        const formulas = dealt.flatMap(({ formula }) => formula ?? []);
        expect(new Set(formulas).size).toBe(formulas.length);
        for (const riddle of dealt) met[riddleId(riddle)] = [1, true];
      }
    }),
    { numRuns: 10 },
  );
  expect(stocks[1].filter(({ formula }) => formula).length).toBeGreaterThan(10);
});
