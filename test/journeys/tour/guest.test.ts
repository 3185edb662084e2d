import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guest, MENU, startServer } from '../../server/clients.ts';
import { scratchFolder } from '../../support/files.ts';
import { pause } from '../../support/pty.ts';

const ESCAPE = '\x1b[27u';

test('a guest with homework, a review and Files sees the whole station at 80x24, and can take the Tour', async () => {
  const [content, clock] = [scratchFolder(), join(scratchFolder(), 'clock')];
  writeFileSync(join(content, 'homework.csv'), 'title,course,items,due\nWeek 1,regex,1-3,2099-01-15\n');
  writeFileSync(join(content, 'quiz.json'), JSON.stringify([{ riddle: 'What purrs?', answer: 'cat' }]));
  writeFileSync(clock, '0');
  const shim = `NODE_OPTIONS=--require "${join(import.meta.dirname, '../../support/moved-clock.cjs')}"`;
  const server = await startServer(['--content', content], scratchFolder(), ['env', shim, `CLOCK_FILE=${clock}`]);
  const game = await guest(server, 'Ada');
  const press = async (keys, expected) => {
    game.type(keys);
    await game.sees(expected);
  };
  await press('w', 'Lesson 1 of');
  await press('x\r', 'What next?');
  await pause(1100);
  await press(ESCAPE, MENU);
  writeFileSync(`${clock}.new`, `${60 * 86_400_000}`);
  renameSync(`${clock}.new`, clock);
  await game.sees('Re[v]iew');
  await game.sees('No.1');
  const labels = [
    'Home[w]ork',
    '[G]rand',
    '[D]aily',
    '[R]iddles',
    'RegE[X]',
    '[T]ype',
    '[L]ast',
    '[E]ngine',
    '[F]iles',
  ];
  for (const label of labels) expect(game.screen()).toContain(label);
  await press('g', 'The engine is yours');
  await press('\r\r', 'Item one');
  await press('umbrella\r', 'A star!');
});
