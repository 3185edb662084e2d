import { expect, test } from 'vitest';
import { realGame } from '../support/real-game.ts';

test('a move survives a kill, and the resumed game is played to its end', async () => {
  const game = realGame(['chain', '--list', 'names-tr', '--first', 'Ahmet', '--players', 'human,human']);
  await game.sees('begin with T');
  game.enter('TAHİR');
  await game.sees('Player One plays Tahir');
  await game.kill();
  const resumed = realGame(['chain'], { saves: game.saves });
  await resumed.sees('Your turn, Player Two: begin with R');
  await resumed.press('ctrl-x', 'y');
  await resumed.sees('Player One wins!');
  expect(await resumed.results('--player', 'Player One')).toMatchObject([
    { score: 26, details: { words: ['Ahmet', 'Tahir'], won: true } },
  ]);
});

test('auto plays the computer with no key pressed', async () => {
  const game = realGame(['chain', '--players', 'auto,computer', '--chance', '0']);
  await game.sees('Autopilot wins!');
  expect(await game.results()).toMatchObject([{ game: 'chain', details: { won: true, auto: true } }]);
});
