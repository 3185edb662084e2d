import { expect, test } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { play } from '../support/play.ts';
import { riddleShown } from '../support/riddles.ts';

const LESSON = { title: 'Wait', description: '', hint: '', type: 'search', par: 'a', skip: ['b'] };

async function lesson() {
  const pack = scratchFile('pack.json', [{ ...LESSON, match: [`${'a'.repeat(40)}!`] }]);
  const game = await play(['regex', '--pack', pack], { replyWaitMs: 8 });
  await game.sees('Your regex');
  return game;
}

test('a key is painted together with its highlights', async () => {
  const game = await lesson();
  await game.type('a');
  expect(await game.sees('> a ').then(game.screen)).toContain('Match 1/1');
});

test('a key whose pattern is slow is painted once the wait is over', async () => {
  const game = await lesson();
  await game.type('(a+)+$');
  expect(game.screen()).not.toContain('(a+)+$');
  await game.wait(8);
  expect(game.screen()).toContain('> (a+)+$');
});

test('keys typed behind the Enter that wins a daily stop do not start the next one', async () => {
  const game = await play(['daily', '--player', 'Ada', '--date', '2026-03-06']);
  await game.enter(riddleShown(game).answer);
  await game.press('g', 'enter');
  expect(game.screen()).toContain('Next stop: Caret Cross');
  await game.wait(1000);
  await game.press('g');
  await game.sees('Stop 2 of 4');
});

test('keys typed behind the Enter that ends Last Letter choose nothing', async () => {
  const game = await play(['chain', '--player', 'Ada', '--first', 'Daniel']);
  for (const word of ['Anna', 'Anna', 'Anna']) await game.enter(word);
  await game.press('s', 'n', 'enter');
  expect(game.screen()).toContain('> [N]ext game');
  await game.wait(1000);
  await game.press('s');
  await game.sees('SCORES');
});

test('keys typed behind the Enter that wins a regex lesson choose nothing', async () => {
  const game = await play(['regex', '--player', 'Ada', '--lesson', '1']);
  await game.type('x\r\r');
  await game.sees('Your ticket');
  await game.press('s', 'n');
  expect(game.screen()).toContain('> [N]ext lesson');
  await game.wait(1000);
  await game.press('n');
  await game.sees('Lesson 2 of');
});
