import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { chainList } from '../../../scripts/words/chain-list.ts';
import { legalWords, wouldHaveWorked } from '../../../src/games/chain/answers.ts';
import { computerTurn } from '../../../src/games/chain/computer.ts';
import { lexiconOf } from '../../../src/games/chain/lists.ts';
import { giveUp, playWord, timeOut } from '../../../src/games/chain/rules.ts';
import { chainStateSchema, chainWords, seatToPlay } from '../../../src/games/chain/state.ts';
import { listOf, play, start } from './games.ts';

const animals = listOf('cat tiger toad trout rat rabbit dog goat deer');

test('a right answer joins the chain and passes the turn', () => {
  const state = play(start(animals, { first: 'cat' }), animals, ' TIGER ');
  expect(chainWords(state)).toEqual(['cat', 'tiger']);
  expect(state).toMatchObject({ turn: 1, link: 'r', outcome: null });
});

test('longer words and longer chains earn more', () => {
  const points = (...words) => play(start(animals, { first: 'cat' }), animals, ...words).history.at(-1).points;
  expect(points('tiger')).toBeGreaterThan(points('toad'));
  expect(points('tiger', 'rat', 'toad')).toBeGreaterThan(points('toad'));
});

test.each([
  ['tzzq', 'unlisted'],
  ['qzzt', 'unlisted'],
  ['!?', 'unlisted'],
  ['tige', 'unlisted'],
  ['  ', 'empty'],
])('"%s" is refused as %s and costs nothing', (typed, reason) => {
  const state = start(animals, { first: 'cat' });
  expect(playWord(state, animals, typed)).toEqual({ state, rejection: expect.objectContaining({ reason }) });
});

test('a wrong link, a repeat and a timeout each cost a life, and the third ends the game', () => {
  const wrong = play(start(animals, { first: 'trout' }), animals, 'dog', 'trout');
  expect(wrong).toMatchObject({ turn: 0, seats: [{ lives: 1 }, { lives: 3 }] });
  const over = timeOut(wrong, animals);
  expect(over.history.map(({ kind }) => kind)).toEqual(['opened', 'wrong-link', 'repeat', 'timeout', 'out-of-lives']);
  expect(over.outcome).toEqual({ kind: 'last-one-in', winners: [1] });
  expect(wouldHaveWorked(over, animals)).toEqual(['tiger', 'toad']);
  expect(playWord(over, animals, 'tiger')).toEqual({ state: over, rejection: { reason: 'game-over' } });
  expect(timeOut(over, animals)).toBe(over);
});

test('with restriction off a repeat scores nothing, and no word answers itself', () => {
  const state = start(animals, { first: 'trout', restricted: false });
  expect(playWord(state, animals, 'trout')).toEqual({ state, rejection: { reason: 'itself' } });
  expect(play(state, animals, 'tiger', 'rat', 'trout').history.at(-1)).toMatchObject({ kind: 'played', points: 0 });
});

test('an impossible link shortens, from either side', () => {
  const end = start(listOf('melon onion nut'), { first: 'melon', letters: 3 });
  expect(end.history.at(-1)).toEqual({ kind: 'link-shortened', seat: 0, link: 'on', was: 'lon' });
  expect(start(listOf('melon mango'), { first: 'melon', letters: 3, from: 'start' }).link).toBe('m');
});

test('when no link works a fresh word is dealt, which has an answer', () => {
  const list = listOf('fox dog goat emu');
  const state = start(list, { first: 'fox' });
  expect(state.history.at(-1)).toEqual({ kind: 'fresh-word', word: 'dog' });
  expect(state).toMatchObject({ turn: 0, link: 'g', seats: [{ lives: 3 }, { lives: 3 }] });
});

test('an obscure answer does not make a turn possible, but is accepted', () => {
  const list = {
    name: 'words',
    lang: 'en',
    lines: chainList(
      [
        [0, ['ring', 'gap', 'owl']],
        [3, ['ngaio']],
      ],
      'en',
    ),
  };
  const state = start(list, { first: 'ring', letters: 2 });
  expect(legalWords(state, list)).toEqual(['gap']);
  expect(chainWords(play(state, list, 'ngaio'))).toEqual(['ring', 'ngaio']);
});

test('an exhausted list is a draw, even when the computer is next', () => {
  const list = listOf('cat tiger');
  const state = play(start(list, { first: 'cat', players: ['human', 'computer'] }), list, 'tiger');
  expect(state.outcome).toEqual({ kind: 'exhausted', winners: [] });
});

test('players may leave in or out of turn, and the last one in wins', () => {
  const four = start(animals, { first: 'cat', players: ['human', 'human', 'human', 'human'] });
  const three = giveUp(four, animals, 1);
  expect(three.turn).toBe(0);
  expect(giveUp(three, animals, 1)).toBe(three);
  expect(giveUp(three, animals, 9)).toBe(three);
  const two = giveUp(three, animals);
  expect(two).toMatchObject({ turn: 2, link: 't', outcome: null });
  expect(giveUp(two, animals, 3).outcome).toEqual({ kind: 'last-one-in', winners: [2] });
});

test('a short game is won by surviving', () => {
  const state = play(
    start(animals, { first: 'cat', players: ['human', 'computer'], answersToWin: 2 }),
    animals,
    'tiger',
  );
  expect(state.outcome).toBeNull();
  expect(play(computerTurn(state, animals), animals, 'toad').outcome).toEqual({ kind: 'survived', winners: [0] });
});

test('a bad start names its cause', () => {
  expect(() => start(animals, { first: 'tzzq' })).toThrow('"tzzq", is not in the list test.txt');
  expect(() => start(animals, { players: ['human'] })).toThrow('2 to 8 players');
  expect(() => start(animals, { letters: 4 })).toThrow('letters must be a whole number from 1 to 3');
});

test('whatever is played, the state stays valid and a person always has an answer', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[abc]{1,4}$/), { minLength: 2, maxLength: 25 });
  const setups = fc.record({
    letters: fc.integer({ min: 1, max: 3 }),
    from: fc.constantFrom('end', 'start'),
    restricted: fc.boolean(),
    level: fc.constantFrom('easy', 'normal', 'hard'),
    chance: fc.constantFrom(70, 100),
    players: fc.array(fc.constantFrom('human', 'computer', 'auto'), { minLength: 2, maxLength: 8 }),
    seed: fc.string(),
  });
  fc.assert(
    fc.property(words, setups, fc.array(fc.nat(), { minLength: 30, maxLength: 40 }), (list, setup, choices) => {
      const lexicon = lexiconOf(list, 'test.txt', 'en');
      let state = start(lexicon, setup);
      for (const choice of choices) {
        if (state.outcome) break;
        const { kind } = seatToPlay(state);
        const legal = legalWords(state, lexicon);
        if (kind !== 'computer') expect(legal).not.toEqual([]);
        const words = choice % 3 ? legal : list;
        if (choice % 17 === 0) state = giveUp(state, lexicon, choice % state.seats.length);
        else if (kind === 'human') state = play(state, lexicon, words[choice % words.length]);
        else state = computerTurn(state, lexicon);
        expect(v.parse(chainStateSchema, JSON.parse(JSON.stringify(state)))).toEqual(state);
      }
      const mistakes = state.history.filter(({ kind }) => kind === 'wrong-link' || kind === 'repeat');
      expect(mistakes.filter(({ seat }) => state.seats[seat].kind !== 'human')).toEqual([]);
      if (setup.restricted) expect(new Set(chainWords(state)).size).toBe(chainWords(state).length);
    }),
  );
});
