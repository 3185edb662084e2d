import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../../../src/games/chain/lists.ts';
import { playWord } from '../../../../src/games/chain/rules.ts';
import { lastWord } from '../../../../src/games/chain/state.ts';
import { library } from '../../../../src/storage/library.ts';
import { play } from '../../../support/play.ts';
import { listOf, start } from '../games.ts';

const open = (list, first, ...flags) => play(['chain', '--list', list, '--first', first, ...flags]);

describe('other forms of a word', () => {
  test.each([
    ['countries', 'Spain', 'The Netherlands', 'Netherlands', 's'],
    ['animals', 'cat', 'tigers', 'tiger', 'r'],
    ['animals', 'worm', 'mice', 'mouse', 'e'],
    ['food', 'crab', 'brownies', 'brownie', 'e'],
    ['names-tr', 'Esra', 'Ayse', 'Ayşe', 'e'],
    ['names-tr', 'Ali', 'Ibrahim', 'İbrahim', 'm'],
    ['cities', 'Munich', 'Ho Chi Minh', 'Ho Chi Minh', 'h'],
    ['words', 'room', 'Monday', 'Monday', 'y'],
    ['words', 'now', 'wifi', 'WiFi', 'i'],
  ])('on %s, after %s, %s is played as %s', (list, first, typed, word, link) => {
    const lexicon = loadLexicon(list, 'en', library);
    const { state } = playWord(start(lexicon, { first }), lexicon, typed);
    expect([lastWord(state), state.link]).toEqual([word, link]);
  });

  test('the screen shows the rule, and a form is the same word', async () => {
    const game = await open('animals', 'cat', '--players', 'human,human');
    await game.enter('tigers');
    expect(game.screen()).toContain('"tigers" counts and links as tiger');
    expect(game.screen()).toContain('begin with R');
    await game.enter('a rat');
    await game.enter('the lion');
    expect(game.screen()).toContain('counts and links as lion, which does not begin with T. No life');
    await game.enter('tiger');
    expect(game.screen()).toContain('tiger has already been used');
  });

  test('a name has no plural, and news is not new', () => {
    const list = listOf('Anna Adam ban new');
    expect(playWord(start(list, { first: 'Anna' }), list, 'Adams').rejection.reason).toBe('unlisted');
    expect(playWord(start(list, { first: 'ban' }), list, 'news').rejection.reason).toBe('unlisted');
  });
});

describe('a rejection', () => {
  test('names the list and offers the nearest word', async () => {
    const game = await open('countries', 'Spain', '--from', 'start');
    await game.enter('Phillipines');
    expect(game.screen()).toMatch(/not in the list of countries.*Philippines\?.*not begin with S/s);
    await game.enter('Swedne');
    expect(game.screen()).toContain('Sweden?');
    await game.press('up', 'enter');
    expect(game.screen()).toContain('plays Sweden');
  });

  test('offers nothing for a few letters, or for a word far from any', async () => {
    const game = await open('animals', 'cat');
    for (const typed of ['toa', 'tzzzzzz']) {
      await game.enter(typed);
      expect(game.screen()).toContain('No life lost: try another.');
    }
  });
});

describe('agreement', () => {
  test('the others may refuse a word, or allow it once for no points, and the clock waits for them', async () => {
    const game = await open('animals', 'cat', '--players', 'human,human', '--timer', '5');
    await game.enter('tigercat');
    await game.press('f3');
    expect(game.screen()).toContain('Player Two, do you allow "tigercat"?');
    await game.wait(6000);
    await game.press('escape');
    expect(game.screen()).toContain('was not allowed');
    await game.press('up', 'enter', 'f3', 'enter');
    expect(game.screen()).toMatch(/tigercat \(agreed\) +\+0/);
    expect(game.screen()).not.toContain('♡');
    await game.enter('Tiger-cat');
    expect(game.screen()).not.toContain('F3');
  });

  test('is not offered against the computer, or for a wrong link', async () => {
    const alone = await open('animals', 'cat');
    await alone.enter('tigercat');
    expect(alone.screen()).not.toContain('F3');
    const friends = await open('animals', 'cat', '--players', 'human,human');
    await friends.enter('wolfcat');
    expect(friends.screen()).not.toContain('F3');
  });
});

test('a hint shows half a word and then all of it, costs points, outlasts leaving, and runs out', async () => {
  const game = await open('animals', 'cat');
  await game.press('f2');
  const [, half] = /Hint: (t[a-z]+_+)/.exec(game.screen());
  await game.quit();
  const resumed = await play(['chain'], { saves: game.saves });
  expect(resumed.screen()).toContain(`Hint: ${half}`);
  await resumed.press('f2', 'f2');
  const [, word] = /Hint: ([a-z]+) .*1 left/.exec(resumed.screen());
  await resumed.enter(word);
  await resumed.press('f2', 'f2');
  expect(resumed.screen()).toContain('You have used your hints');
  await resumed.press('f8', 'enter');
  expect(await resumed.results()).toMatchObject([{ score: 0, details: { answers: 1, hints: 3 } }]);
});
