import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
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
