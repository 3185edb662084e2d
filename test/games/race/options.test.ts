import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { LANGUAGES } from '../../../src/games/race/choices.ts';
import { builtInCode, unusedPassage } from '../../../src/games/race/deal.ts';
import { library } from '../../../src/storage/library.ts';
import { play } from '../../support/play.ts';
import { raceOn, textIn, typeAt } from './typist.ts';

test.each([
  ['short', 1, 170],
  ['medium', 171, 260],
  ['long', 261, 700],
])('--length %s deals only such passages, in a mode of its own', async (length, least, most) => {
  const game = await play(['race', '--length', length]);
  expect(game.screen()).toContain(`Passage ${length}`);
  for (let count = 0; count < 5; count++) {
    expect(textIn(game, 'Passage').length).toSatisfy((size) => size >= least && size <= most);
    await game.press('tab');
  }
});

test('using up one length does not bring back the passages of another', () => {
  const random = seededRandom('lengths');
  let { text: first, dealt } = unusedPassage(['long one', 'long two'], [], random);
  for (let count = 0; count < 5; count++) dealt = unusedPassage(['a', 'b'], dealt, random).dealt;
  for (let count = 0; count < 10; count++)
    expect(unusedPassage(['long one', 'long two'], dealt, random).text).not.toBe(first);
});

test.each(LANGUAGES)('--code --language %s deals a piece in that language', async (language) => {
  const game = await play(['race', '--code', '--language', language], { rows: 40, columns: 120 });
  const squeezed = (text) => text.replace(/[\s↵]/g, '');
  expect(game.screen()).toContain(`Code ${language}`);
  expect(builtInCode(library, language).map(squeezed)).toContain(squeezed(textIn(game, 'Code')));
});

test('--top200 deals from 200 words, in a mode of its own', async () => {
  const list = library.wordList('top200');
  expect([new Set(list).size, list.slice(0, 10)]).toEqual([200, expect.arrayContaining(['the', 'you', 'and'])]);
  const game = await play(['race', '--words', '50', '--top200']);
  expect(game.screen()).toContain('Words 50 +top200');
  expect(list).toEqual(expect.arrayContaining(textIn(game, 'Words').split(' ')));
});

test('flags of two kinds are refused by name', async () => {
  const game = await play(['race', '--length', 'short', '--layout', 'uk']);
  expect([await game.exited, game.errors()]).toEqual([2, expect.stringContaining('--length and --layout')]);
});

test('the pace ghost arrives when a typist of that speed would', async () => {
  const game = await raceOn('night mail', { flags: ['--pace', '30'] });
  await game.wait(3500);
  expect(game.screen()).toMatch(/Pace.*\(o>·+\| +30 wpm/);
  await game.wait(500);
  expect(game.screen()).toMatch(/Pace.*\(o>\| +30 wpm/);
});

test('the clock can wait for the first key', async () => {
  const game = await raceOn('night mails', { flags: ['--clock', 'first-key'] });
  expect(game.screen()).toContain('Go!');
  await game.wait(60_000);
  await typeAt(game, 'night mails');
  expect((await game.results())[0].details.seconds).toBe(2);
});
