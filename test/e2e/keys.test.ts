import { expect, test } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { pause } from '../support/pty.ts';
import { realGame } from '../support/real-game.ts';

async function riddleAboutTen(env = {}) {
  const riddles = [
    { name: 'Fingers', riddle: 'How many on two hands?', tip1: 'Count them.', tip2: 'Twice five.', answer: '10' },
  ];
  const game = realGame(['riddles', '--pack', scratchFile('ten.json', JSON.stringify(riddles))], { env });
  await game.sees('F1 help');
  return game;
}

test('the keypad is left in its normal mode, and answers a riddle in application mode too', async () => {
  const game = await riddleAboutTen();
  expect(game.reader.terminal.modes).toMatchObject({ applicationKeypadMode: false, applicationCursorKeysMode: false });
  game.type('\x1bOq\x1bOp');
  await game.sees('> 10 ');
  game.type('\x1bOM');
  await game.sees('Correct!');
  game.type('\x1bOM');
  await game.sees('[S]cores');
  expect((await game.results())[0].score).toBeGreaterThan(0);
});

test('over SSH, a Left that arrives in two parts moves the cursor', async () => {
  const game = await riddleAboutTen({ SSH_TTY: '/dev/pts/9' });
  game.type('ac\x1b');
  await pause(120);
  game.type('ODb');
  expect(await game.sees('> abc ')).toContain('Fingers');
});
