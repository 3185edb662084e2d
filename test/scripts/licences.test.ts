import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { licencesText } from '../../scripts/bundle/licences.ts';
import { scratchFolder } from '../support/files.ts';

const INPUTS = ['src/main.ts', 'node_modules/@acme/parser/index.js'];

function projectWith(files) {
  const root = scratchFolder();
  for (const [path, text] of Object.entries({
    'node_modules/@acme/parser/package.json': '{ "name": "@acme/parser", "version": "1.2.3", "license": "MIT" }',
    'node_modules/@acme/parser/index.js': '',
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

test.each([
  ['no licence file', {}],
  ['an empty one', { 'node_modules/@acme/parser/LICENSE': '\n' }],
])('a package with %s is refused, with the file to create', (_, files) => {
  const root = projectWith(files);
  const advice = /@acme\/parser 1\.2\.3.*Create scripts\/bundle\/notices\/@acme\/parser\.txt/s;
  expect(() => licencesText(root, INPUTS, [])).toThrow(advice);
  expect(() => licencesText(root, [], ['@acme/parser'])).toThrow(advice);
});

test('that file is then its notice', () => {
  const root = projectWith({ 'scripts/bundle/notices/@acme/parser.txt': 'Copyright Acme' });
  expect(licencesText(root, INPUTS, [])).toMatch(/^@acme\/parser 1\.2\.3 \(MIT\)\n=+\n\nCopyright Acme\n$/);
});

test("a comment is kept if it names a holder that the package's licence does not", () => {
  const root = projectWith({
    'node_modules/@acme/parser/LICENSE': 'Copyright Acme',
    'node_modules/@acme/parser/index.js':
      '// Copyright Acme\nrun();\n// Copyright Other\n// Its terms.\n\n// Parses.\n',
  });
  expect(licencesText(root, INPUTS, [])).toMatch(/=\n\nCopyright Acme\n\n\/\/ Copyright Other\n\/\/ Its terms\.\n$/);
});

test('the build credits the holders that no licence file names', () => {
  const text = readFileSync(join(import.meta.dirname, '../../dist/licences.txt'), 'utf8');
  for (const holder of ['GeoNames', 'Bönnemann', 'James Halliday', 'Dányi', 'Vangie Du', 'Komagata', 'Bynens']) {
    expect(text).toContain(holder);
  }
});
