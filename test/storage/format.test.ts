import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decode } from '../../src/storage/format.ts';
import { SafeFile } from '../../src/storage/safe-file.ts';
import { scratchFolder } from '../support/files.ts';
import { play } from '../support/play.ts';

const thirdVersion = {
  migrations: [({ pounds }) => ({ pence: pounds * 100 }), ({ pence }) => ({ fare: { pence } })],
  validate(content) {
    if (!Number.isFinite(content.fare?.pence)) throw new TypeError('No fare.');
    return content;
  },
};

test.each(['{"version":1,"pounds":2}', '{"version":2,"pence":200}', '{"version":3,"fare":{"pence":200}}'])(
  '%s passes through the migrations that it has not had',
  (text) => {
    expect(decode(thirdVersion, text)).toEqual({ status: 'good', data: { fare: { pence: 200 } } });
  },
);

test.each([
  ['{"version":4}', 'newer'],
  ['{"version":1}', 'damaged'],
  ['{"version":0,"pounds":2}', 'damaged'],
  ['{"version":"3","fare":{"pence":1}}', 'damaged'],
])('%s is %s', (text, status) => {
  expect(decode(thirdVersion, text).status).toBe(status);
});

test('reading leaves an older file as it is; the first change writes the current version', () => {
  const path = join(scratchFolder(), 'fare.json');
  writeFileSync(path, '{"version":1,"pounds":2}');
  const file = new SafeFile({
    path,
    format: thirdVersion,
    staleLockMs: 2000,
    blank: () => ({}),
    expected: () => true,
    describe: () => 'the fare',
    notify() {},
  });
  expect(file.read()).toEqual({ fare: { pence: 200 } });
  expect(readFileSync(path, 'utf8')).toBe('{"version":1,"pounds":2}');
  file.stage(({ fare }) => ({ fare: { pence: fare.pence + 1 } }));
  file.flush();
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 3, fare: { pence: 201 } });
});

test('the frozen saves of version 1 open, with their result and their suspended game', async () => {
  const saves = scratchFolder();
  for (const kind of ['profile', 'results']) {
    const frozen = join(import.meta.dirname, `../fixtures/saves-1/${kind}.json`);
    for (const ending of ['json', 'json.bak']) cpSync(frozen, join(saves, `frozen.${kind}.${ending}`));
  }
  const game = await play(['riddles'], { saves });
  expect(game.screen()).toContain('Resumed where you stopped: 2 of 5');
  expect(game.screen()).toMatch(/try 1 +✗ ladder/);
  expect(await game.results()).toMatchObject([{ player: 'Ada', game: 'riddles', mode: 'hard', score: 3 }]);
});
