import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILD_STAMP, buildInputsHash } from '../../scripts/inputs.ts';
import { scratchFolder } from '../support/files.ts';

const ROOT = join(import.meta.dirname, '../..');

test("the build that tests run is of today's source", () => {
  expect(readFileSync(join(ROOT, BUILD_STAMP), 'utf8')).toBe(buildInputsHash(ROOT));
});

test('a change anywhere in src makes a build stale', () => {
  const root = scratchFolder();
  for (const folder of ['src/server/ssh', 'scripts', 'assets/words'])
    mkdirSync(join(root, folder), { recursive: true });
  for (const file of ['package.json', 'package-lock.json', 'src/server/ssh/door.ts'])
    writeFileSync(join(root, file), '');
  const before = buildInputsHash(root);
  expect(buildInputsHash(root)).toBe(before);
  writeFileSync(join(root, 'src/server/ssh/door.ts'), '// changed');
  expect(buildInputsHash(root)).not.toBe(before);
});
