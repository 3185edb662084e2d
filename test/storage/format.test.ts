import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decode } from '../../src/storage/safe-adapter.ts';
import { SafeFile } from '../../src/storage/safe-file.ts';
import { scratchFolder } from '../support/files.ts';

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

test('reading leaves an older file as it is; the first change writes the current version', async () => {
  const path = join(scratchFolder(), 'fare.json');
  writeFileSync(path, '{"version":1,"pounds":2}');
  const file = new SafeFile({
    path,
    format: thirdVersion,
    staleLockMs: 2000,
    blank: {},
    expected: async () => true,
    describe: () => 'the fare',
    notify() {},
  });
  expect(await file.read()).toEqual({ fare: { pence: 200 } });
  expect(readFileSync(path, 'utf8')).toBe('{"version":1,"pounds":2}');
  file.stage(({ fare }) => ({ fare: { pence: fare.pence + 1 } }));
  await file.flush();
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 3, fare: { pence: 201 } });
});
