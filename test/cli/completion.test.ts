import { symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect } from 'vitest';
import { namesOf } from '../../src/cli/command.ts';
import { commandsFor } from '../../src/cli/commands.ts';
import { withCompletion } from '../../src/cli/completion.ts';
import { GAMES } from '../../src/game-list.ts';
import { scratchFolder } from '../support/files.ts';
import { testWith } from '../support/programs.ts';
import { LAUNCHER } from '../support/pty.ts';
import { inPty } from '../support/real-game.ts';

const commands = withCompletion(commandsFor(GAMES)).filter((command) => namesOf(command).length > 0);

async function openShell(program, args) {
  const [home, bin] = [scratchFolder(), scratchFolder()];
  symlinkSync(LAUNCHER, join(bin, 'riddle-express'));
  writeFileSync(join(home, 'teacher.csv'), '');
  const env = { HOME: home, PATH: bin + delimiter + process.env.PATH };
  const shell = inPty(program, args, { env, cwd: home, columns: 120, rows: 60 });
  shell.enter('PS1="> "; eval "$(riddle-express completion)"; echo ready$?');
  await shell.sees('ready0');
  return {
    ...shell,
    async types(line) {
      await shell.press('ctrl-u', 'ctrl-l');
      await shell.sees(/^>\s*$/);
      shell.type(`riddle-express ${line}`);
    },
  };
}

for (const [program, args] of [
  ['bash', ['--norc']],
  ['zsh', ['--no-rcs']],
] as const) {
  describe(program, () => {
    testWith(program)('Tab completes commands, flags, choices and files', async () => {
      const shell = await openShell(program, args);
      for (const [typed, completed] of [
        ['rid', 'riddles'],
        ['compl', 'completion'],
        ['--player Ada sco', '--player Ada scores'],
        ['--no-an', '--no-animation'],
        ['riddles --mo', 'riddles --mode'],
        ['riddles --asc', 'riddles --ascii'],
        ['riddles --mode r', 'riddles --mode recommended'],
        ['scores --game rid', 'scores --game riddles'],
        ['riddles --pack t', 'riddles --pack teacher.csv'],
        ['check t', 'check teacher.csv'],
        ['riddles --mode=ha', 'riddles --mode=hard'],
        ['riddles --pack=t', 'riddles --pack=teacher.csv'],
        ['--player=Ada scores --game=rid', '--player=Ada scores --game=riddles'],
      ]) {
        await shell.types(`${typed}\t`);
        await shell.sees(`> riddle-express ${completed}`);
      }
    });

    testWith(program)("it lists every command, and a command's own flags only", async () => {
      const shell = await openShell(program, args);
      const list = program === 'bash' ? '\t\t' : '\t';
      await shell.types(list);
      for (const command of commands) await shell.sees(namesOf(command)[0]);
      await shell.types(`riddles --${list}`);
      await shell.sees('--version');
      expect(shell.screen()).toContain('--pack');
      expect(shell.screen()).not.toContain('--csv');
    });
  });
}
