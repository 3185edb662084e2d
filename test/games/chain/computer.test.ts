import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { chainList } from '../../../scripts/words/chain-list.ts';
import { seededRandom } from '../../../src/common/random.ts';
import { computerTurn } from '../../../src/games/chain/computer.ts';
import { lexiconOf, loadLexicon } from '../../../src/games/chain/lists.ts';
import { chainOnline } from '../../../src/games/chain/online/game.ts';
import { openChain } from '../../../src/games/chain/online/match.ts';
import { progressSchema } from '../../../src/games/chain/setup.ts';
import { chainStateSchema, LEVELS, lastWord } from '../../../src/games/chain/state.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFile } from '../../support/files.ts';
import { play as playGame } from '../../support/play.ts';
import { casualGame, turnsTaken } from './casual-player.ts';
import { listOf, play, playOut, start } from './games.ts';

const animals = listOf('cat tiger toad trout rat rabbit dog goat deer');
const players = ['computer', 'human'];
const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const choices = (list, setup) => [
  ...new Set(seeds(20).map((seed) => lastWord(computerTurn(start(list, { players, seed, ...setup }), list)))),
];

test.each(LEVELS)('%s finds an answer as often as the chance says', (level) => {
  const share = (chance, games) =>
    seeds(games).filter(
      (seed) => !computerTurn(start(animals, { first: 'cat', players, level, chance, seed }), animals).outcome,
    ).length / games;
  expect(share(0, 100)).toBe(0);
  expect(share(100, 100)).toBe(1);
  expect(Math.abs(share(90, 1000) - 0.9)).toBeLessThan(0.03);
  expect(Math.abs(share(30, 1000) - 0.3)).toBeLessThan(0.045);
});

test('each turn has its own dice: at 75 the computers answer three times on average', () => {
  const answers = seeds(600).map((seed) => {
    const game = playOut(
      start(animals, { players: ['computer', 'computer'], chance: 75, restricted: false, seed }),
      animals,
    );
    return game.history.filter(({ kind }) => kind === 'played').length;
  });
  expect(Math.abs(answers.reduce((a, b) => a + b) / 600 - 3)).toBeLessThan(0.45);
});

test('a computer is cornered at 100, and gets no shorter link', () => {
  const list = listOf('melon nut tea');
  const state = computerTurn(start(list, { first: 'melon', letters: 2, players }), list);
  expect(state.history.at(-1)).toEqual({ kind: 'cornered', seat: 0, link: 'on' });
  expect(state.outcome.winners).toEqual([1]);
});

test('Easy keeps to everyday words while it has one, and no level plays an obscure word', () => {
  const lines = chainList(
    [
      [0, ['cat', 'tea', 'ant', 'box', 'ski']],
      [2, ['tuba', 'xenon']],
      [3, ['ilex']],
    ],
    'en',
  );
  const list = { name: 'words', lang: 'en', lines };
  expect(choices(list, { first: 'cat', level: 'easy' })).toEqual(['tea']);
  expect(computerTurn(start(list, { first: 'box', level: 'easy', players }), list).history[1].word).toBe('xenon');
  expect(computerTurn(start(list, { first: 'ski', level: 'hard', players }), list).history[1].kind).toBe('cornered');
});

test('Easy leaves an easy link and Hard a scarce one', () => {
  const list = listOf('cat tax tiger rat rabbit robot root xyst');
  expect(choices(list, { first: 'cat', level: 'easy' })).toEqual(['tiger']);
  expect(choices(list, { first: 'cat', level: 'hard' })).toEqual(['tax']);
});

test('Hard sees past a scarce link that loses to a roomier one that wins', () => {
  const list = listOf('sa ab bz ac cd cod dz dez');
  expect(choices(list, { first: 'sa', level: 'hard', players: ['computer', 'computer'] })).toEqual(['ac']);
});

test('auto ignores the chance and has three lives, and a human is never played for', () => {
  const state = computerTurn(start(animals, { first: 'cat', chance: 0, players: ['auto', 'human'] }), animals);
  expect(state).toMatchObject({ turn: 1, seats: [{ lives: 3 }, { lives: 3 }] });
  expect(computerTurn(state, animals)).toBe(state);
});

test('a game that nobody can lose ends when no person is in it', () => {
  const endless = start(animals, { restricted: false, players: ['auto', 'computer'] });
  expect(playOut(endless, animals).outcome).toEqual({ kind: 'terminus', winners: [] });
  const long = lexiconOf(
    seeds(400).map((seed) => `${seed}s`),
    'long.txt',
    'en',
  );
  expect(playOut(start(long, { players: ['auto', 'auto'] }), long).outcome.kind).toBe('terminus');
});

const countries = loadLexicon('countries', 'en', library);
const byLevel = { chance: 'level' as const, players: ['human', 'computer'] as ('human' | 'computer')[] };

test('the computer is seen to run short of a link, and loses a life when it has none', async () => {
  const words = 'cat tray yacht yet toy tidy story sky say cats twins tears tops'.split(' ');
  const list = scratchFile('y.txt', words.join('\n'));
  const game = await playGame(['chain', '--list', list, '--first', 'cat', '--level', 'hard']);
  const answer = async (word) => {
    await game.enter(word);
    await game.wait(700);
  };
  await answer('tray');
  expect(game.screen()).toContain('Computer Vera is running short of Y: 1 word left.');
  expect(game.screen()).toContain('short of Y(1)');
  await answer('toy');
  expect(game.screen()).toContain('running short of Y: that was its last.');
  await answer('tidy');
  expect(game.screen()).toContain('Computer Vera has run out of Y: it loses a life, and passes.');
  expect(game.screen()).toMatch(/Computer Vera +♥♥♡/);
  expect(game.screen()).toContain('out of Y');
});

test('Easy runs out of words that the list still has, and passes the link on', () => {
  const list = listOf('cat tat tot tut tit toot tart tent test text tilt tint trot twit treat trout toast trust');
  let state = start(list, { ...byLevel, level: 'easy', first: 'cat' });
  for (const word of list.lines.map((line) => line.slice(1))) {
    if (!state.history.some((entry) => 'word' in entry && entry.word === word))
      state = computerTurn(play(state, list, word), list);
  }
  const own = state.history.flatMap((entry) => ('seat' in entry && entry.seat === 1 ? entry.kind : []));
  expect(own.join(' ')).toMatch(/^(played ){2,3}timeout timeout stumped$/);
  expect(state.outcome.winners).toEqual([0]);
});

test('by level is the default, and a number that was saved or given keeps its meaning', async () => {
  expect(v.parse(progressSchema, {}).chance).toBe('level');
  expect(v.parse(progressSchema, { chance: 90 }).chance).toBe(90);
  const game = await playGame(['chain', '--list', 'countries', '--first', 'Spain', '--chance', '0']);
  await game.enter('Norway');
  await game.wait(700);
  expect(game.screen()).toContain('cannot think of an answer to Y');
  expect((await playGame(['chain', '--chance', 'level'])).screen()).toMatch(/Computer Otto +♥♥♥/);
});

test('the levels differ, and games are seldom over at once', () => {
  const games = LEVELS.map((level) => Array.from({ length: 30 }, (_, seed) => casualGame(countries, level, `${seed}`)));
  const [easy, normal, hard] = games.map((some) => some.filter(({ outcome }) => outcome.winners.includes(0)).length);
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
  expect(games.flat().filter((game) => turnsTaken(game) <= 3).length).toBeLessThan(3);
});

test('any number of computers play a game to a valid end, and none misses without warning while the list has answers', () => {
  const setups = fc.record({
    seats: fc.integer({ min: 2, max: 8 }),
    level: fc.constantFrom('easy', 'normal'),
    letters: fc.integer({ min: 1, max: 3 }),
    restricted: fc.boolean(),
    seed: fc.string(),
  });
  fc.assert(
    fc.property(setups, ({ seats, ...rules }) => {
      const end = playOut(
        start(countries, { ...rules, chance: 'level', players: Array(seats).fill('computer') }),
        countries,
      );
      expect(end.outcome).not.toBeNull();
      expect(v.parse(chainStateSchema, end)).toEqual(end);
      for (const miss of end.history.filter((entry) => entry.kind === 'stumped' && rules.restricted)) {
        expect(end.history).toContainEqual(expect.objectContaining({ ...miss, kind: 'played', left: 0 }));
      }
    }),
    { numRuns: 15 },
  );
});

test("a room's computer plays by its level", () => {
  const setup = { list: 'food', lang: 'en' as const, letters: 1, from: 'end' as const, restricted: true, timer: 20 };
  const random = seededRandom('');
  const { deal } = chainOnline.setup.deal(setup, { number: 1, dealt: [], random, library });
  const people = [1, 2].map((id) => ({ id, name: `${id}` }));
  expect(openChain(deal, people, countries, random).rules.byLevel).toBeUndefined();
  const { rules, seats } = openChain(deal, [...people, { id: 3, name: 'C', computer: 'hard' }], countries, random);
  expect([rules.byLevel, rules.chance, rules.level, seats[2].lives]).toEqual([true, 100, 'hard', 3]);
});
