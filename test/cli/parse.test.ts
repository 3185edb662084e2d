import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { namesOf } from '../../src/cli/command.ts';
import { commandsFor } from '../../src/cli/commands.ts';
import { withCompletion } from '../../src/cli/completion.ts';
import { GAMES } from '../../src/game-list.ts';
import { savesWith } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';
import { play, run } from '../support/play.ts';

test('--help and --version need no terminal', async () => {
  expect(await run(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect((await run(['--help'])).stdout).toMatch(/riddles[\s\S]*scores[\s\S]*check[\s\S]*--saves/);
  expect((await run(['riddles', '--help'])).stdout).toMatch(/--mode[\s\S]*--pack/);
});

test.each([
  [['--frobnicate'], 'frobnicate'],
  [['Wonder', 'Woman'], 'Woman'],
  [['riddles', '--mode', 'silly'], 'silly'],
  [['riddles', '--pack'], 'pack'],
  [['puzzles', '--count', '1e3'], 'not "1e3"'],
  [['puzzles', '--count', '2', '--count', 'abc'], 'not "abc"'],
  [['scores', '--json', '--csv'], 'not both'],
  [['scores', '--game', 'chess'], 'chess'],
  [['scores', '--player', ''], '--player needs a value'],
  [['check'], 'argument'],
  [['check', 'none.csv'], '--game'],
  [['check', 'none.csv', '--game', 'riddles'], 'no such file'],
  [['Ada', '--player', 'Bob'], '--player already names'],
  [['x'.repeat(25)], '24 columns'],
  [['--\x1b]0;title\x07'], 'Unknown'],
  [['scroes'], 'did you mean "scores"'],
  [['ridles'], 'did you mean "riddles"'],
  [['chekc'], 'use --player "chekc"'],
  [['riddles'], 'A terminal is needed'],
])('%j exits 2, names the cause in a line or two and creates nothing', async (args, cause) => {
  const saves = scratchFolder();
  const { status, stdout, stderr } = await run(args, { saves });
  expect([status, stdout, readdirSync(saves)]).toEqual([2, '', []]);
  expect(stderr).toMatch(/^riddle-express: (\P{Cc}+\n){1,2}$/u);
  expect(stderr).toContain(cause);
});

test.each([
  [['Grace'], 'Grace'],
  [['John'], 'John'],
  [['ada'], 'ada'],
  [['007'], '007'],
  [[' Wonder   Woman '], 'Wonder Woman'],
  [['--player', 'scroes'], 'scroes'],
  [['ridles'], 'Ridles'],
])('%j boards %s', async (args, name) => {
  const game = await play([...args, '--no-animation'], { saves: savesWith({ Ridles: [], Bob: [] }) });
  expect(game.screen()).toContain(`Welcome aboard, ${name}.`);
});

describe('--help', () => {
  const commands = withCompletion(commandsFor(GAMES)).filter((command) => namesOf(command).length > 0);
  const help = async (...argv) => (await run(argv)).stdout;
  const tooWide = (text) => text.split('\n').filter((line) => line.length >= 80);

  test('lists every command within 80 columns', async () => {
    const text = await help('--help');
    for (const command of commands) expect(text).toContain(`\n  riddle-express ${namesOf(command)[0]}`);
    expect(text).toContain('--no-color');
    expect(tooWide(text)).toEqual([]);
    expect([await help('-h'), await help('help'), await help('Ada', '--help')]).toEqual([text, text, text]);
  });

  test.each(commands.flatMap((command) => namesOf(command).map((name) => [name, command])))(
    'after %s lists its flags within 80 columns',
    async (name, command) => {
      const text = await help(name, '--help');
      expect(text).toContain(`riddle-express ${command.usage}\n`);
      for (const flag of Object.keys(command.flags ?? {})) expect(text).toMatch(new RegExp(`\n +--${flag} `));
      expect(tooWide(text)).toEqual([]);
    },
  );
});
