import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wrap } from '../../../src/core/text.ts';
import { solves } from '../../../src/games/regex/judge.ts';
import { parseLessons } from '../../../src/games/regex/lessons.ts';

const file = readFileSync(new URL('../../../assets/lessons/lessons.json', import.meta.url), 'utf8');
const lessons = parseLessons(file, 'lessons.json');
const byId = (id) => lessons.find((lesson) => lesson.id === id);
const longest = (lines) => Math.max(...lines.map((line) => line.length));
const escaped = (text) => text.replace(/[.?+*^$|\\()[\]{}]/g, '\\$&');

/** Every run of one or two characters in a word. */
const scraps = (word) => [...word].flatMap((character, at) => [character, word.slice(at, at + 2)]);

test('there are at least 60 lessons of all three types, in unbroken chapters', () => {
  expect(lessons.length).toBeGreaterThanOrEqual(60);
  expect(new Set(lessons.map(({ type }) => type)).size).toBe(3);
  const chapters = lessons.map(({ chapter }) => chapter).filter((name, at, all) => name !== all[at - 1]);
  expect(chapters).toEqual([...new Set(chapters)]);
  expect(chapters).not.toContain(undefined);
});

test('the file is ASCII, and reading it changes nothing', () => {
  expect(JSON.stringify(lessons)).toMatch(/^[ -~]+$/);
  expect(lessons).toEqual(JSON.parse(file));
});

describe.each(lessons.map((lesson, index) => ({ id: lesson.id, lesson, index })))('$id', ({ lesson, index }) => {
  test('falls to its par, and to no earlier one', () => {
    expect(solves(lesson.par, lesson)).toBe(true);
    expect(lessons.slice(0, index).filter(({ par }) => solves(par, lesson))).toEqual([]);
  });

  test('fits the screen', () => {
    expect(lesson.title.length).toBeLessThan(20);
    expect(wrap(lesson.description, 76).length).toBeLessThanOrEqual(3);
    expect(lesson.hint.length).toBeLessThanOrEqual(140);
    const columns = lesson.type === 'select' ? [lesson.text.split('\n')] : [lesson.match, lesson.skip];
    const [height, width] = lesson.type === 'select' ? [5, 52] : [10, 27];
    for (const lines of columns) {
      expect(lines.length).toBeLessThanOrEqual(height);
      expect(longest(lines)).toBeLessThanOrEqual(width);
    }
  });

  if (index > 0)
    test('does not print its answer', () => {
      const words = ` ${lesson.description} ${lesson.hint} `;
      expect(words).not.toMatch(new RegExp(`[ "]${escaped(lesson.par)}[ ",.]`));
    });

  if (lesson.type === 'search')
    test('is not beaten by a lucky letter or two, or a choice of two such', () => {
      const parts = [...new Set(lesson.match.flatMap(scraps))].map(escaped);
      const safe = parts.filter((part) => solves(part, { ...lesson, match: [] }));
      const tries = [...safe, ...safe.flatMap((a) => safe.map((b) => `${a}|${b}`))];
      expect(tries.filter((pattern) => pattern.length < lesson.par.length && solves(pattern, lesson))).toEqual([]);
    });
});

test('the dot lesson is not easier with a class', () => {
  const lesson = byId('dot');
  const middles = new Set(lesson.match.map((word) => /b(.)t/.exec(word)[1]));
  expect(middles.size).toBeGreaterThanOrEqual(8);
  for (const set of ['[a-z]', '\\v', '\\w', '\\S', '\\D']) expect(solves(`b${set}t`, lesson)).toBe(false);
});

test.each([
  ['or', /\|/],
  ['dot', /\./],
  ['escape-dot', /\\/],
  ['class', /\[/],
  ['range', /\[\w-/],
  ['negated-class', /\[\^/],
  ['digit', /\\d/],
  ['vowel', /\\v/],
  ['consonant', /\\c/],
  ['word-character', /\\w/],
  ['opposites', /\\[DWS]/],
  ['start', /(?<!\[)\^/],
  ['end', /\$/],
  ['word-edge', /\\b/],
  ['optional', /\?/],
  ['plus', /\+/],
  ['star', /\*/],
  ['white-space', /\\s/i],
  ['count', /\{/],
  ['count-range', /\{\d+,/],
  ['group', /(?<!\\)\(/],
  ['group-repeat', /\)[+*?]/],
  ['backreference', /\\1/],
  ['two-groups', /\\2/],
  ['lazy', /[*+]\?/],
  ['lookahead', /\(\?=/],
  ['negative-lookahead', /\(\?!/],
  ['lookbehind', /\(\?<=/],
  ['negative-lookbehind', /\(\?<!/],
])('the lesson "%s" is the first whose par uses %s', (id, syntax) => {
  expect(lessons.find(({ par }) => syntax.test(par)).id).toBe(id);
});

test.each(['full', 'select'])('the type %s is announced where it first appears', (type) => {
  expect(lessons.find((lesson) => lesson.type === type).description).toContain('kind of puzzle');
});

test('the monkey samples keep the rule that the lesson states', () => {
  const keepsRule = (text) =>
    text.endsWith('.') &&
    text
      .slice(0, -1)
      .split('.')
      .every((sentence, at) => at % 2 === 1 || sentence.includes('monkey'));
  const { match, skip } = byId('monkey');
  expect([...match, ...skip].filter(keepsRule)).toEqual(match);
});
