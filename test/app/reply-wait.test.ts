import { expect, test } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { play } from '../support/play.ts';

const LESSON = { title: 'Wait', description: '', hint: '', type: 'search', par: 'a', skip: ['b'] };

async function lesson() {
  const pack = scratchFile('pack.json', [{ ...LESSON, match: [`${'a'.repeat(40)}!`] }]);
  return play(['regex', '--pack', pack], { replyWaitMs: 8 });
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
