import { expect, test } from 'vitest';
import { play } from '../../support/play.ts';
import { raceOn, textIn, typeAt, typeInBursts } from './typist.ts';

async function choose(game, ...keys) {
  await game.wait(1000);
  await game.press(...keys);
}

test('a mistake is marked on the chart where it was made', async () => {
  const markAt = async (keys) => {
    const game = await raceOn('the night mail is late');
    await typeAt(game, keys, 400);
    const lines = game.reader.lines();
    const chart = lines.slice(
      2,
      lines.findIndex((line) => line.startsWith('└')),
    );
    return chart.map((line) => line.indexOf('x')).filter((column) => column >= 0);
  };
  expect(await markAt('the night mail is late')).toEqual([]);
  const [[early], [late]] = [await markAt('q\bthe night mail is late'), await markAt('the night mail is latq\be')];
  expect([early < 16, late > 64]).toEqual([true, true]);
});

test('W practises the missed words, then the slowest', async () => {
  const game = await raceOn('aa bb cc dd ee ff gg hh');
  await typeAt(game, 'aa bx\bb cc ', 100);
  await typeAt(game, 'dd ee ff ', 400);
  await typeAt(game, 'gg ', 900);
  await typeAt(game, 'hh', 100);
  await choose(game, 'w');
  expect(game.screen()).toContain('Word practice');
  expect(textIn(game, 'Words')).toBe(Array(3).fill('bb gg dd ee ff').join(' '));
});

test('Progress shows each key, its trend, and the last ten against the ten before', async () => {
  const game = await raceOn('aka');
  for (let race = 0; race < 12; race++) {
    const ms = race < 2 ? 400 : 200;
    await typeAt(game, race === 11 ? 'ax\b' : 'a', race === 11 ? ms / 3 : ms);
    await typeAt(game, 'k', ms * 1.5);
    await typeAt(game, 'a', ms / 2);
    await choose(game, ...(race < 11 ? ['a', 'enter'] : ['p']));
  }
  const figureUnder = (cap) => {
    const lines = game.reader.lines();
    const row = lines.findIndex((line) => /a.*s.*d.*f.*g.*h.*j/.test(line));
    return lines[row + 1].slice(lines[row].indexOf(cap) - 1).match(/\S+/)[0];
  };
  expect([figureUnder('a'), figureUnder('k'), figureUnder('s')]).toEqual(['103', '34', '·']);
  expect(game.screen()).toMatch(/2 before +last 10[\s\S]*Speed +30\.0 +60\.0 +\+30\.0/);
  expect(game.screen()).toContain('k: words per minute, by race');
  await game.press('tab', 'a');
  expect([figureUnder('a'), figureUnder('k')]).toEqual(['0', '8']);
  expect(game.screen()).toMatch(/\[a\][\s\S]*a: misses in 100, by race/);
});

test('Progress says when there is nothing to show', async () => {
  const game = await play(['Ada']);
  await game.press('t', 'p');
  expect(game.screen()).toContain('Nothing to show yet');
});

test('the trend in Scores keeps to the mode of the selected race', async () => {
  const game = await play(['race', '--words', '3']);
  for (const next of 'nws') {
    await game.enter();
    await typeInBursts(game, textIn(game, 'Words'));
    await choose(game, next);
  }
  expect(game.screen()).toMatch(/Word practice: Player[\s\S]*Play again to see a trend/);
  await game.press('down');
  expect(game.screen()).toContain('Words 3: Player One');
  expect(game.screen()).not.toContain('Play again');
});
