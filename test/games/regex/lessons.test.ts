import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { parsePack } from '../../../src/games/regex/lessons.ts';
import { LESSON_LIMITS } from '../../../src/games/regex/types/contract.ts';

const common = { title: 'Ends', description: 'Find the end.', par: 't$', hint: 'An anchor.' };
const search = { ...common, type: 'search', match: ['post'], skip: ['stop'] };
const select = { ...common, type: 'select', text: 'a post', spans: [[5, 6]] };
const replace = { ...common, type: 'replace', pairs: [['post', 'pos']], replacement: '' };
const extract = { ...common, type: 'extract', par: '(t)$', pairs: [['post', ['t']]] };
const parse = (...lessons) => parsePack(JSON.stringify(lessons), 'pack.json').lessons;

test('the id defaults to the title, and the chapter is optional', () => {
  expect(parse(search, { ...select, id: 2, chapter: 'Texts' })).toEqual([
    { ...search, id: 'Ends' },
    { ...select, id: '2', chapter: 'Texts' },
  ]);
});

test('field names and the type may be in another case', () => {
  const shouted = Object.entries({ ...search, type: 'Search' }).map(([key, value]) => [key.toUpperCase(), value]);
  expect(parse(Object.fromEntries(shouted))).toEqual(parse(search));
});

test('control characters go, while spaces in words and in the par stay', () => {
  const [lesson] = parse({ ...search, title: 'A\x1b[2J', match: [' a\x07 '], par: ' a ' });
  expect(lesson).toMatchObject({ title: 'A[2J', match: [' a '], par: ' a ' });
});

test('spans are sorted, and follow their text when it is tidied', () => {
  const [lesson] = parse({
    ...select,
    text: '\x07at\r\nit',
    spans: [
      [6, 7],
      [2, 3],
    ],
  });
  expect(lesson).toMatchObject({
    text: 'at\nit',
    spans: [
      [1, 2],
      [4, 5],
    ],
  });
});

test('a par is not run, so a slow one loads', () => {
  expect(parse({ ...search, par: '(a+)+$', match: [`${'a'.repeat(60)}!`] })).toHaveLength(1);
});

test.each([
  [{ ...search, hint: undefined }, '"hint" is missing'],
  [{ ...search, type: 'find' }, '"type" must be search, full, select, replace or extract'],
  [{ ...search, par: 'a(b' }, '"par" is not a valid regex. The ( at 2 is never closed'],
  [{ ...search, par: 'a'.repeat(LESSON_LIMITS.par + 1) }, '"par" is longer than 200 characters'],
  [{ ...search, match: [] }, '"match" needs at least one word'],
  [{ ...search, match: 'post' }, '"match" must be a list of words'],
  [{ ...search, skip: ['a', 7] }, 'item 2 of "skip" must be text'],
  [{ ...search, skip: Array(LESSON_LIMITS.words + 1).fill('a') }, '"skip" has more than 200 words'],
  [{ ...search, skip: ['post'] }, '"post" is in both "match" and "skip"'],
  [{ ...select, spans: [[1.5, 2]] }, 'item 1 of "spans" must be [start, end]'],
  [{ ...select, spans: [[5, 7]] }, "the span [5, 7] runs past the text's 6 characters"],
  [{ ...select, spans: [[3, 3]] }, 'the span [3, 3] holds no text'],
  [
    {
      ...select,
      spans: [
        [0, 3],
        [2, 4],
      ],
    },
    'the span [2, 4] overlaps',
  ],
  [{ ...search, par: '\bcat\b' }, '"par" holds \\b, which JSON reads as a control character: write \\\\b'],
  [{ ...search, flags: 'x' }, '"flags" may hold only the letters i, m, s and u'],
  [{ ...search, hidden: ['cat'] }, '"hidden" must be an object with "match" and "skip"'],
  [{ ...search, hidden: { match: [7] } }, 'in "hidden", item 1 of "match" must be text'],
  [{ ...search, tool: 'grep', par: '\\d' }, '"par" is not a valid regex. The \\d at 1 is not known to grep'],
  [{ ...replace, replacement: undefined }, '"replacement" is missing'],
  [{ ...replace, pairs: [['a', 'b', 'c']] }, 'item 1 of "pairs" must be [before, after]'],
  [{ ...extract, pairs: [['a', 'b']] }, 'item 1 of "pairs" must have a list of groups after its line'],
  [{ ...extract, pairs: [['a', []]] }, '"pairs" needs a line with a group to catch'],
  [{ ...search, id: 'first' }, 'lesson 1 already has the id "first"'],
])('a bad lesson is named with its cause (%#)', (lesson, cause) => {
  const load = () => parse({ ...search, id: 'first' }, lesson);
  expect(load).toThrow(InputError);
  expect(load).toThrow(`pack.json, lesson 2 ("Ends"): ${cause}`);
});

test.each([
  ['[', 'not valid JSON'],
  ['{}', 'a JSON list'],
  ['[]', 'one or more lessons'],
  ['[null]', 'lesson 1: it must be an object'],
  [JSON.stringify(Array(LESSON_LIMITS.lessons + 1).fill(0)), 'more than 1000 lessons'],
])('a file that is no list of lessons is refused (%#)', (text, cause) => {
  expect(() => parsePack(text, 'pack.json')).toThrow(cause);
});

test('any value in any field gives a lesson that reads back the same, or an InputError', () => {
  const field = fc.constantFrom(
    'id',
    'chapter',
    'hidden',
    'flags',
    'switches',
    'tool',
    'given',
    'draft',
    ...Object.keys({ ...search, ...select, ...replace }),
  );
  fc.assert(
    fc.property(fc.constantFrom(search, select, replace, extract), field, fc.jsonValue(), (lesson, key, value) => {
      let lessons = [];
      try {
        lessons = parse({ ...lesson, [key]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(parse(...lessons)).toEqual(lessons);
    }),
    { numRuns: 500 },
  );
});

test('a pack keeps its id when it is moved, downloaded again or added to, and a stated one outlives any change', () => {
  const idOf = (path, json) => parsePack(JSON.stringify(json), path).id;
  const id = idOf('/a/week1.json', [search]);
  expect(
    idOf('/b/Week1 (2).json', [
      { ...search, hint: 'New.' },
      { ...select, id: 2 },
    ]),
  ).toBe(id);
  expect(idOf('/a/week2.json', [search])).not.toBe(id);
  expect(idOf('/b/week1.json', [{ ...search, title: 'Other' }])).not.toBe(id);
  expect(parsePack(JSON.stringify({ id: 'w1', name: 'Week 1', lessons: [search] }), 'x.json')).toMatchObject({
    id: 'w1',
    name: 'Week 1',
  });
});
