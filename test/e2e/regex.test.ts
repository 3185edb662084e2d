import { spawnSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { testWith } from '../support/programs.ts';
import { realGame } from '../support/real-game.ts';

/** Every living process, as [id, parent's id]. */
const processes = () =>
  `${spawnSync('ps', ['-A', '-o', 'pid=,ppid=,stat=']).stdout}`
    .split('\n')
    .filter((line) => !line.includes('Z'))
    .map((line) => line.trim().split(/\s+/).map(Number));

const childrenOf = (game) => processes().flatMap(([pid, parent]) => (parent === game.child.pid ? pid : []));

test('a lesson is won in a real terminal, and Ctrl-C then ends the game', async () => {
  const game = realGame(['regex', '--lesson', '22']);
  await game.sees('Last stop');
  game.enter('t$');
  await game.sees('Right on par');
  // The menu takes no keys until the keyboard has been quiet.
  await pause(1500);
  await game.press('enter');
  await game.sees('Lesson 23');
  await game.press('ctrl-c');
  expect((await game.exited).exitCode).toBe(0);
  expect(await game.results()).toMatchObject([{ details: { solution: 't$' } }]);
});

testWith('ps')('a slow pattern is stopped, and a killed game leaves no process', async () => {
  const lesson = { title: 'Slow', description: '', hint: '', type: 'search', par: 'a', skip: ['b'] };
  const game = realGame(['regex', '--pack', scratchFile('slow.json', [{ ...lesson, match: [`${'a'.repeat(40)}!`] }])]);
  await game.sees('Lesson 1 of 1');
  game.type('(a+)+$');
  await game.sees('too slow');
  game.type('|!\x7f\x7f\x7f');
  await game.sees('Solved!');
  const children = childrenOf(game);
  expect(children).toHaveLength(1);
  game.type('$');
  await game.sees('> (a+)+$');
  await game.kill('SIGKILL');
  await expect.poll(() => processes().some(([pid]) => pid === children[0])).toBe(false);
});
