import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/games/race/choices.ts';
import { builtInCode, builtInPassages } from '../../../src/games/race/deal.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFolder } from '../../support/files.ts';
import { testWith } from '../../support/programs.ts';

const passages = builtInPassages(library);
const repeatsIn = (list) => list.filter((item, index) => list.indexOf(item) !== index);

test('there are 400 passages of 100 to 400 typeable characters, with a fair share of each length', () => {
  expect(passages).toHaveLength(400);
  expect(passages.filter((passage) => !/^[ -~]{100,400}$/.test(passage) || /^ | $| {2}/.test(passage))).toEqual([]);
  for (const length of ['short', 'medium', 'long']) {
    expect(builtInPassages(library, length).length, length).toBeGreaterThanOrEqual(120);
  }
});

test('no two passages open with the same four words, or share a run of eight', () => {
  const wordLists = passages.map((passage) => passage.toLowerCase().match(/[\w']+/g));
  expect(repeatsIn(wordLists.map((words) => words.slice(0, 4).join(' ')))).toEqual([]);
  const runs = wordLists.flatMap((words) => [
    ...new Set(words.slice(7).map((_, start) => words.slice(start, start + 8).join(' '))),
  ]);
  expect(runs.sort().filter((run, index) => run === runs[index - 1])).toEqual([]);
});

/** Each reads a file for its syntax, and runs none of it. */
const CHECKERS = {
  javascript: { file: 'piece.mjs', program: process.execPath, flags: ['--check'], takesMany: false },
  python: { file: 'piece.py', program: 'python3', flags: ['-m', 'py_compile'], takesMany: true },
  c: {
    file: 'piece.c',
    program: 'cc',
    flags: ['-std=c11', '-Wall', '-Wextra', '-pedantic', '-Werror', '-fsyntax-only'],
    takesMany: true,
  },
  shell: { file: 'piece.sh', program: 'bash', flags: ['-n'], takesMany: false },
};

describe.each(LANGUAGES)('%s', (language) => {
  const pieces = builtInCode(library, language);
  const { file, program, flags, takesMany } = CHECKERS[language];

  function complaints(texts) {
    const cwd = scratchFolder();
    const names = texts.map((_, index) => `${index + 1}-${file}`);
    for (const [index, name] of names.entries()) writeFileSync(join(cwd, name), `${texts[index]}\n`);
    return (takesMany ? [names] : names.map((name) => [name]))
      .map((batch) => spawnSync(program, [...flags, ...batch], { cwd, encoding: 'utf8' }))
      .filter(({ status }) => status !== 0)
      .map(({ stderr }) => stderr);
  }

  test('has 15 different pieces, each of which fits an 80x24 screen whole', () => {
    expect(new Set(pieces).size).toBe(15);
    expect(pieces).toHaveLength(15);
    const fits = (lines) =>
      lines.length >= 2 && lines.length <= 10 && lines.every((line) => /^([ -~]{0,73}\S)?$/.test(line));
    expect(pieces.filter((piece) => !fits(piece.split('\n')))).toEqual([]);
  });

  testWith(program)('has sound syntax', () => {
    expect(complaints(pieces)).toEqual([]);
    expect(complaints([`${pieces[0]}\n)`])).toHaveLength(1);
  });
});
