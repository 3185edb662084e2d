import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { outcomeOf } from '../../../src/games/race/figures.ts';
import { raceMatch } from '../../../src/games/race/online/match.ts';
import { BACKSPACE, DELETE_WORD, isComplete, newRun, press, typeKeys } from '../../../src/games/race/rules.ts';
import { library } from '../../../src/storage/library.ts';
import { play } from '../../support/play.ts';
import { raceOn, textIn, typeAt, typeInBursts } from './typist.ts';

const typed = (text, keys, errors) =>
  [...keys].reduce((run, key, index) => typeKeys(run, [key], index * 100).run, newRun({ mode: 'test', text, errors }));

/** The `skip` rule written another way: a list of typed words, set against the wanted ones at the end. */
function byWords(wanted, keys) {
  const words = [''];
  for (const key of keys) {
    if (words.length > wanted.length || words[wanted.length - 1] === wanted.at(-1)) break;
    if (key === ' ') words.push(...(words.at(-1) ? [''] : []));
    else if (key !== BACKSPACE && key !== DELETE_WORD) words.push(words.pop() + key);
    else {
      const reopens = words.at(-1) === '' && words.length > 1 && words.at(-2) !== wanted[words.length - 2];
      if (reopens) words.pop();
      if (key === DELETE_WORD) words[words.length - 1] = '';
      else if (!reopens) words.push(words.pop().slice(0, -1));
    }
  }
  const entered = words.slice(0, wanted.length);
  const earned = entered.map((word, index) => {
    if (index < words.length - 1) return word === wanted[index] ? word.length + 1 : 0;
    return wanted[index].startsWith(word) ? word.length : 0;
  });
  return { correct: earned.reduce((total, count) => total + count), raw: entered.join(' ').length };
}

test('under skip, speed counts correct words with their spaces, and raw speed all that stands', () => {
  const wanted = ['ab', 'a', 'ba', 'b', 'ab'];
  const keys = fc.array(fc.constantFrom('a', 'b', 'a', 'b', ' ', ' ', BACKSPACE, DELETE_WORD), {
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(keys, (pressed) => {
      // Twelve seconds make one character one word per minute.
      const { wpm, rawWpm } = outcomeOf(typed(wanted.join(' '), pressed, 'skip'), 12_000).details;
      expect({ correct: wpm, raw: rawWpm }).toEqual(byWords(wanted, pressed));
    }),
    { numRuns: 500 },
  );
});

test('with skip, one early slip in a timed run loses only its word', async () => {
  const game = await play(['race', '--time', '15', '--errors', 'skip', '--seed', 'slip']);
  await game.enter();
  const text = textIn(game, 'Words').slice(0, 90);
  await typeInBursts(game, `#${text.slice(1)}`);
  await game.wait(15_000);
  const [{ mode, details }] = await game.results();
  expect(mode).toBe('time 15 +skip');
  // The wrong key, and the space that left its word wrong.
  expect(details).toMatchObject({ characters: 90 - text.indexOf(' ') - 1, mistakes: 2, accuracy: 97.8, rawWpm: 72 });
});

test('with skip, a lost word stays underlined, and spaces alone win nothing', async () => {
  const game = await raceOn('red fox runs', { flags: ['--errors', 'skip'] });
  await typeAt(game, '    rad   ');
  expect([0, 1, 4].map((offset) => Boolean(game.reader.cellAt('red fox', offset).isUnderline()))).toEqual([
    false,
    true,
    false,
  ]);
  await typeAt(game, 'f r ');
  expect((await game.results())[0].score).toBe(0);
});

test('with stop, a wrong key does not advance, and Backspace deletes nothing', async () => {
  const game = await raceOn('red fox', { flags: ['--errors', 'stop'] });
  await typeAt(game, 'rexx');
  expect(game.screen()).toMatch(/red fox[\s\S]*Type the "d"/);
  await typeAt(game, '\bd fox');
  expect(await game.results()).toMatchObject([{ mode: 'own text +stop', details: { mistakes: 2, characters: 7 } }]);
});

test('each rule has its own best, and the menu remembers the rule', async () => {
  const game = await play(['race', '--words', '10']);
  await game.enter();
  await typeInBursts(game, textIn(game, 'Words'));
  await game.quit();
  const menu = await play([], { saves: game.saves });
  await menu.press('escape', 't', 'right', 'right', 'down', 'left');
  expect(menu.screen()).toContain('Your best here: 120 wpm');
  await menu.press('m', 'up', 'up', 'up', 'up', 'up', 'right');
  expect(menu.screen()).toMatch(/No best here yet[\s\S]*skip the word/);
  await menu.quit();
  expect((await play(['race'], { saves: game.saves })).screen()).toContain('Words 10 +skip');
});

test.each([
  ['a letter, then its accent', 'café noir', 'cafe\u0301 noir'],
  ['two accents, in either order', 'việt', 'vie\u0302\u0323t'],
  ['Hangul as joining parts', '한글 과', '한글 과'.normalize('NFD')],
  ['Hangul as its keys', '하나 닭 과', 'ㅎㅏㄴㅏ ㄷㅏㄹㄱ ㄱㅗㅏ'],
  ['Hangul that is redrawn as it grows', '한글', 'ㅎ\b하\b한ㄱ\b그\b글'],
  ['a letter that is replaced', 'café', 'cafe\bé'],
  ['a word that is corrected at its end', 'việt nam', 'vie\bêt\b\bệt nam'],
])('%s is typed without a mistake, under every rule', (_, text, keys) => {
  for (const errors of ['fix', 'skip', 'stop']) {
    const run = typed(text, keys, errors);
    expect([isComplete(run), outcomeOf(run, 9000).details.mistakes]).toEqual([true, 0]);
  }
});

test.each(['cafe ', 'cafè'])('%j is still a mistake for "café"', (keys) => {
  expect(typed('café noir', keys).wrong).toEqual([...keys.slice(3)]);
});

test('a server that presses only what typeKeys passes on reaches the same place', () => {
  const keys = fc.array(fc.constantFrom('e', 'é', '\u0301', 't', ' ', 'ㅎ', 'ㅏ', BACKSPACE, DELETE_WORD), {
    maxLength: 20,
  });
  fc.assert(
    fc.property(keys, fc.constantFrom('fix', 'skip', 'stop'), (sent, errors) => {
      const start = newRun({ mode: 'test', text: 'été 하 e', errors });
      const { run, pressed } = typeKeys(start, sent, 0);
      expect(pressed.reduce((server, key) => press(server, key, 0), start)).toMatchObject({
        done: run.done,
        wrong: run.wrong,
      });
    }),
  );
});

test('an input method that corrects itself in one burst makes no mistake', async () => {
  const game = await raceOn('é か é');
  for (const burst of ['e\x7fé', ' ', 'k\x7fか', ' ', 'e', '\u0301']) await typeAt(game, [burst], 400);
  expect((await game.results())[0].details).toMatchObject({ accuracy: 100, mistakes: 0 });
});

test.each([
  [25, 0],
  [400, 1],
])('in a room, a letter replaced by the accented one after %i ms counts as %i mistakes', (delay, mistakes) => {
  const entrants = [{ id: 1, name: 'Ada' }];
  let race = raceMatch.start({ mode: 'test', text: 'aかb' }, { entrants, random: seededRandom(''), library });
  let from = 0;
  for (const [keys, ms] of [
    ['a', 500],
    ['k', 1000],
    ['\bか', 1000 + delay],
    ['b', 2000],
  ]) {
    race = raceMatch.move(race, 1, { type: 'keys', from, keys }, ms).state;
    from += keys.length;
  }
  expect(raceMatch.earlyOutcome(race, 1).details.mistakes).toBe(mistakes);
});

test('the Right arrow types a character that the keyboard lacks, and the screen says so', async () => {
  const game = await raceOn('£5 café');
  expect(game.screen()).toContain('No £ on your keyboard? The Right arrow types it');
  await typeAt(game, '#');
  await game.wait(500);
  await game.press('right', 'right');
  await typeAt(game, '5 cafe');
  await game.press('right');
  expect((await game.results())[0].details).toMatchObject({ characters: 7, mistakes: 1 });
});

test('the Right arrow does not type a whole alphabet', async () => {
  const game = await raceOn('да нет');
  await game.press('right');
  expect(game.screen()).toContain('Go!');
});

test.each(['fix', 'skip', 'stop'])('Caps Lock is named under %s, and one slip of Shift is not', async (errors) => {
  const game = await raceOn('The night mail', { flags: ['--errors', errors] });
  await typeAt(game, 'TH');
  expect(game.screen()).not.toContain('Caps Lock');
  await typeAt(game, errors === 'stop' ? 'H' : 'E');
  expect(game.screen()).toContain('Caps Lock seems to be on');
});

test('no single key discards a race that is under way', async () => {
  const game = await raceOn('any way\n\nsecond one');
  await typeAt(game, 'an\t');
  expect(game.screen()).toContain('Discard this run?');
  await typeAt(game, 'y ');
  await game.press('escape', 'escape');
  await typeAt(game, 'way');
  expect((await game.results())[0].details.accuracy).toBe(100);
  await game.wait(1000);
  await game.press('a', 'enter', 'a', 'tab', 'enter');
  expect(game.screen()).toMatch(/second one[\s\S]*Departing/);
});
