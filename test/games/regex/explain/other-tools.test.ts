import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAnswer } from '../../../../src/games/regex/answer.ts';
import { allSamples } from '../../../../src/games/regex/challenge.ts';
import { readLessons, tutorialChallenge } from '../../../../src/games/regex/start.ts';
import { library } from '../../../../src/storage/library.ts';
import { missingGnu, testUnless } from '../../../support/programs.ts';

function real(command, input, ...args) {
  const [program, ...options] = command.split(' ');
  const env = { PATH: process.env.PATH, LC_ALL: 'C', name: 'York' };
  return spawnSync(program, [...options, ...args], { input: `${input}\n`, encoding: 'utf8', env }).stdout.replace(
    /\n$/,
    '',
  );
}

const gnuTest = testUnless(missingGnu('grep', 'sed'));

function inGame(tool, pattern, replacement = '') {
  const reading = readAnswer({ pattern, replacement, flags: '' }, tool);
  return reading.ok ? reading.runnable : undefined;
}

describe('on the real GNU programs', () => {
  gnuTest.each(readLessons(library).filter(({ tool }) => tool))(
    'the par of "$id" does what the lesson wants',
    (lesson) => {
      const { tool, par, replacement } = lesson;
      const all = allSamples(tutorialChallenge(lesson));
      if (all.type === 'search') {
        expect(real(tool, [...all.match, ...all.skip].join('\n'), par)).toBe(all.match.join('\n'));
      } else if (all.type === 'select') {
        for (const { text, spans } of [all, ...all.moreTexts]) {
          expect(real(tool, text, '-o', par)).toBe(spans.map((span) => text.slice(...span)).join('\n'));
        }
      } else if (all.type === 'replace') {
        const [before, after] = [0, 1].map((side) => all.pairs.map((pair) => pair[side]).join('\n'));
        expect(real(tool, before, `s/${par}/${replacement}/g`)).toBe(after);
      } else expect.unreachable();
    },
  );

  gnuTest.each([
    ['grep prints each line that has a match', 'grep -E', 'a bus\ntram\ncar', ['bus|car'], 'a bus\ncar'],
    ['grep has no \\d', 'grep -E', '4', ['\\d'], ''],
    ['grep has no \\v or \\c', 'grep -E', 'a\nb', ['\\v|\\c'], ''],
    ['grep has \\w, \\b, counts and \\1', 'grep -E', 'go go\ngo on', ['\\b(\\w{2}) \\1'], 'go go'],
    ['named classes', 'grep -E', '4aB !\n4ab !', ['[[:digit:]][[:alpha:]][[:upper:]][[:space:]][[:punct:]]'], '4aB !'],
    ['a named class needs brackets of its own', 'grep -E', '4', ['[:digit:]'], ''],
    ['-o prints each match on its own line', 'grep -E', 'a1b2', ['-o', '[0-9]'], '1\n2'],
    ['no repeat is lazy', 'grep -E', '<a> <b>', ['-o', '<.*?>'], '<a> <b>'],
    ['without -E these are plain', 'grep', '(a){1}|+?\na', ['(a){1}|+?'], '(a){1}|+?'],
    ['and special after a backslash', 'grep', 'abab', ['-o', '\\(ab\\)\\+'], 'abab'],
    ['grep -E has no lookahead', 'grep -E', 'ab', ['a(?=b)'], ''],
    ['grep -E has no lookbehind', 'grep -E', 'ab', ['(?<=a)b'], ''],
    ['grep -E has no (?:', 'grep -E', 'ab', ['(?:a)b'], ''],
    ['sed has none of those', 'sed -E', 'ab', ['s/a(?=b)|(?<=a)b|(?:a)/x/'], ''],
    ['sed has no \\d', 'sed -E', '4', ['s/\\d/x/'], '4'],
    ['without g, sed replaces one match on a line', 'sed -E', 'aa', ['s/a/b/'], 'ba'],
    ["$1 is plain in sed's replacement", 'sed -E', 'a', ['s/(a)/$1\\1&/'], '$1aa'],
    ['double quotes let the shell swap $5 and $name', 'sh -c', '', ['echo "a$5 $name t$"'], 'a York t$'],
    ['single quotes do not', 'sh -c', '', ["echo 'a$5 $name'"], 'a$5 $name'],
  ])('%s', (_, command, input, args, output) => {
    expect(real(command, input, ...args)).toBe(output);
  });

  gnuTest.each([
    ['\\t', ','],
    ['[ \\t]+', ','],
    ['[\\\\t]', ','],
    [' ', '\\t'],
  ])('s/%s/%s/g treats tabs as sed does', (typed, typedReplacement) => {
    const line = 'at\tb \\c';
    const { pattern, replacement } = inGame('sed -E', typed, typedReplacement);
    expect(line.replace(new RegExp(pattern, 'g'), replacement)).toBe(
      real('sed -E', line, `s/${typed}/${typedReplacement}/g`),
    );
  });

  gnuTest('a pattern that the game takes for a tool matches the lines that it matches there', () => {
    const lines = ['', 'a', 'ab', 'aab b', 'a+b', '(a)', 'a|b', '4 a', 'a\\', 'a]', '^a$', 'b*', 'a{2}'];
    const part = fc.constantFrom(
      ...'ab.^$',
      'a*',
      'a+',
      'a\\+',
      'a{2}',
      'a\\{2\\}',
      'a|b',
      'a\\|b',
      '(a)',
      '\\(a\\)',
      '[]a]',
      '[\\]',
      '[^[:alpha:]]',
      '\\<',
      '\\>',
      '\\w',
    );
    fc.assert(
      fc.property(fc.constantFrom('grep', 'grep -E'), fc.array(part, { minLength: 1, maxLength: 3 }), (tool, parts) => {
        const regex = new RegExp(inGame(tool, parts.join('')).pattern);
        expect(real(tool, lines.join('\n'), parts.join(''))).toBe(lines.filter((line) => regex.test(line)).join('\n'));
      }),
      { numRuns: 120 },
    );
  });

  gnuTest.each(['&&', '\\&', '\\10', '$1', '$&', '\\\\', '\\0\\n', '\\$'])(
    "sed's replacement %s does the same here",
    (typed) => {
      const { pattern, replacement } = inGame('sed -E', '(a)b', typed);
      expect('cabc'.replace(new RegExp(pattern), replacement)).toBe(real('sed -E', 'cabc', `s/(a)b/${typed}/`));
    },
  );
});

test.each([
  ['a.*?', 'The ? at 4 makes nothing lazy'],
  ['(?=a)', 'The (? at 1 is not known'],
  ['[:digit:]', 'write [[:digit:]]'],
  ['[[:digit:]](', 'The ( at 12 is never closed'],
])('grep -E refuses %s', (pattern, problem) => {
  expect(readAnswer({ pattern, replacement: '', flags: '' }, 'grep -E')).toMatchObject({
    problem: expect.stringContaining(problem),
  });
});
