import { expect, test } from 'vitest';
import { chainList } from '../../../scripts/words/chain-list.ts';
import { computerTurn } from '../../../src/games/chain/computer.ts';
import { lexiconOf } from '../../../src/games/chain/lists.ts';
import { LEVELS } from '../../../src/games/chain/preferences.ts';
import { lastWord } from '../../../src/games/chain/state.ts';
import { listOf, playOut, start } from './games.ts';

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
