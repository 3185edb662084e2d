import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wrap } from '../../../src/common/text.ts';
import { readAnswer } from '../../../src/games/regex/answer.ts';
import { allSamples, parRequest } from '../../../src/games/regex/challenge.ts';
import { asFull } from '../../../src/games/regex/generator/variants.ts';
import { golf } from '../../../src/games/regex/golf/solver.ts';
import { parOf, parsePack } from '../../../src/games/regex/lessons.ts';
import { moduleOf } from '../../../src/games/regex/puzzle.ts';
import { tutorialChallenge } from '../../../src/games/regex/start.ts';
import { narrowings } from './narrowings.ts';
import otherAnswers from './other-answers.json' with { type: 'json' };
import { solves } from './solves.ts';

const file = readFileSync(new URL('../../../assets/lessons/lessons.json', import.meta.url), 'utf8');
const { lessons } = parsePack(file, 'lessons.json');
const byId = (id) => lessons.find((lesson) => lesson.id === id);
const escaped = (text) => text.replace(/[.?+*^$|\\()[\]{}]/g, '\\$&').replaceAll('\n', '\\n');

/** Every run of one or two characters in a word. */
const scraps = (word) => [...word].flatMap((character, at) => [character, word.slice(at, at + 2)]);

/** Without the long hidden cases, on which a pattern with a repeat inside a repeat may run away. */
function shortCases(lesson) {
  const isShort = (sample) => JSON.stringify(sample).length < 60;
  const shortened = (set) =>
    Object.fromEntries(
      Object.entries(set).map(([name, all]) => [name, Array.isArray(all) ? all.filter(isShort) : all]),
    );
  const hidden = lesson.hidden.filter(({ text = '' }) => text.length < 60).map(shortened);
  return allSamples(tutorialChallenge({ ...lesson, hidden }));
}

/** The parts of an answer that are left out are par's. */
function wins(lesson, answer, samples = allSamples(tutorialChallenge(lesson))) {
  const reading = readAnswer(
    { ...parOf(lesson), ...(typeof answer === 'string' ? { pattern: answer } : answer) },
    lesson.tool,
  );
  return reading.ok && solves(reading.runnable.pattern, samples, reading.runnable);
}

/** The answer that names each sample in sight, with no rule in it. */
function listing(lesson) {
  const either = (texts) =>
    [...new Set<string>(texts)]
      .sort((a, b) => b.length - a.length)
      .map(escaped)
      .join('|');
  if (lesson.type === 'select') return either(lesson.spans.map((span) => lesson.text.slice(...span)));
  if (lesson.match) return `^(${either(lesson.match)})$`;
  const changed = lesson.pairs
    .filter(([before, after]) => before !== after && after.length > 0)
    .map(([before]) => before);
  return `(?<=^(?=(?:${either(changed)})$)[^]*)(?:${parRequest(lesson).pattern})`;
}

/** The samples with one character dropped, doubled or changed. */
function nearMisses(words) {
  return words.flatMap((word) =>
    [...word].flatMap((_, at) =>
      ['', word[at].repeat(2), ...'aeAZt0479 -'].map((put) => word.slice(0, at) + put + word.slice(at + 1)),
    ),
  );
}

/** The shorter patterns that come of dropping one part, or of putting a wider one in its place. */
function loosenings(par) {
  const parts = par.match(/\(\?<\w+>|\(\?<?[=!:]|\\[kp][<{]\w+[>}]|\[(?:\[:\w+:\]|\\.|[^\]])*\]|\{[\d,]+\}|\\.|./g);
  return parts
    .flatMap((_, at) => ['', '.', '\\w', '\\S', '+'].map((put) => parts.with(at, put).join('')))
    .filter(({ length }) => length < par.length);
}

/** Narrower answers that are right too. */
const LEFT_OPEN = {
  // A "word" may be taken as letters, or as word characters.
  without: ({ change }) => change === 'kind',
  // The way to the first digit holds no digit, and likewise for the first capital.
  stacked: ({ pattern }) => /\(\?!(\\d|\[A-Z\])\)\.\)\*\1/.test(pattern),
  // These only test the characters of the word itself.
  editors: ({ part }) => part === '\\w',
  // A quotation may be taken to hold something.
  'review-names': ({ change }) => change === 'count',
  'job-csv-quotes': ({ change }) => change === 'count',
};

/** How a task says that capitals, digits and the like all count. */
const NAMES_WORDS = /word character/;
const NAMES_ANY =
  /\bany(thing|where| punctuation| (one |run of |four )?characters?)\b|whatever|non-digit|all that|white space/i;

test('there are 120 lessons of all five types, in unbroken chapters', () => {
  expect(lessons).toHaveLength(120);
  expect(new Set(lessons.map(({ type }) => type)).size).toBe(5);
  const chapters = lessons.map(({ chapter }) => chapter).filter((name, at, all) => name !== all[at - 1]);
  expect(chapters).toEqual([...new Set(chapters)]);
  expect(chapters).not.toContain(undefined);
});

test('reading the file as a pack changes nothing, so the game need not do it', () => {
  expect(lessons).toEqual(JSON.parse(file));
});

describe.each(lessons.map((lesson, index) => ({ id: lesson.id, lesson, index })))('$id', ({ id, lesson, index }) => {
  test('is won by par, and by a right answer that is written differently', () => {
    expect(wins(lesson, lesson.par)).toBe(true);
    expect(otherAnswers[id].pattern ?? otherAnswers[id]).not.toBe(lesson.par);
    expect(wins(lesson, otherAnswers[id])).toBe(true);
  });

  test('is not won by listing its samples', () => {
    expect(wins({ ...lesson, tool: undefined }, { ...parRequest(lesson), pattern: listing(lesson) })).toBe(false);
  });

  // A lesson with a draft has samples that make most patterns run away.
  if (!lesson.draft && lesson.given !== 'pattern')
    test('is not won, under par, by a looser form of par', () => {
      const samples = shortCases(lesson);
      expect(loosenings(lesson.par).filter((pattern) => wins(lesson, pattern, samples))).toEqual([]);
    });

  const { pattern: runnable, flags, replacement } = parRequest(lesson);
  const narrower = narrowings(runnable, flags);
  const solvesAll = ({ pattern }) => solves(pattern, allSamples(tutorialChallenge(lesson)), { flags, replacement });

  test('is not won by a narrower form of par, unless the task leaves that open', () => {
    const winners = narrower.filter(solvesAll).filter((each) => !LEFT_OPEN[id]?.(each));
    expect(winners.map(({ pattern }) => pattern)).toEqual([]);
  });

  test('hides no kind of character that is neither in sight nor asked for', () => {
    const surprises = narrower
      .filter(({ change, pattern }) => change === 'kind' && solves(pattern, lesson, { flags, replacement }))
      .filter(
        (each) => !solvesAll(each) && !(each.part.includes('\\w') ? NAMES_WORDS : NAMES_ANY).test(lesson.description),
      );
    expect(surprises.map(({ pattern }) => pattern)).toEqual([]);
  });

  test("has neither of the game's own escapes", () => {
    expect([lesson.description, lesson.par, lesson.draft, lesson.hint].flat().join(' ')).not.toMatch(/\\[vc]/);
  });

  test('hides only cases that are not in sight', () => {
    const texts = moduleOf(lesson.type).texts(allSamples(tutorialChallenge(lesson)));
    expect(texts).toEqual([...new Set(texts)]);
  });

  test('has a short title, three lines of description at most, and hints in steps', () => {
    expect(lesson.title.length).toBeLessThan(20);
    expect(wrap(lesson.description, 76).length).toBeLessThanOrEqual(3);
    expect([lesson.hint].flat().map((hint) => wrap(hint, 66).length <= 2)).toEqual([true, true]);
  });

  // A short par is also a word or a mark that the task has to name.
  if (index > 0 && !['replace-word', 'insert', 'flag-i'].includes(id))
    test('does not print its answer', () => {
      const words = ` ${lesson.description} ${[lesson.hint].flat().join(' ')} `;
      expect(words).not.toMatch(new RegExp(`[ "]${escaped(lesson.par)}[ ",.]`));
    });

  if (lesson.switches) test('needs its flags', () => expect(wins(lesson, { flags: '' })).toBe(false));

  if (lesson.type === 'search')
    test('is not beaten by a lucky letter or two, or a choice of two such', () => {
      const parts = [...new Set(lesson.match.flatMap(scraps))].map(escaped);
      const safe = parts.filter((part) => solves(part, { ...lesson, match: [] }));
      const tries = [...safe, ...safe.flatMap((a) => safe.map((b) => `${a}|${b}`))];
      const all = allSamples(tutorialChallenge(lesson));
      expect(tries.filter((pattern) => pattern.length < lesson.par.length && solves(pattern, all))).toEqual([]);
    });

  if (lesson.type === 'search' || lesson.type === 'full')
    test("is not won by the solver's answer to the samples in sight, unless that is the rule itself", () => {
      const found = golf(lesson.match, lesson.skip, { steps: 140_000 }, { gameEscapes: true });
      const answer = lesson.type === 'full' ? asFull(found) : found;
      const inSight = { type: lesson.type, match: lesson.match, skip: lesson.skip };
      expect(solves(answer, inSight)).toBe(true);
      if (!solves(answer, allSamples(tutorialChallenge(lesson)))) return;
      const words = nearMisses([...lesson.match, ...lesson.skip]);
      const isMatch = (word) => wins(lesson, lesson.par, { type: lesson.type, match: [word], skip: [] });
      const differing = words.filter(
        (word) => isMatch(word) !== solves(answer, { type: lesson.type, match: [word], skip: [] }),
      );
      expect(differing.slice(0, 3), answer).toEqual([]);
    });
});

test('no lesson falls to an earlier par', () => {
  const repeats = lessons.filter((lesson, index) => {
    const all = shortCases(lesson);
    const earlier = lessons.slice(0, index).filter(({ tool }) => !tool);
    // The samples that make a draft run away would do the same to other pars.
    return !lesson.draft && earlier.some((other) => solves(other.par, all, parOf(other)));
  });
  expect(repeats.map(({ id }) => id)).toEqual([]);
});

test.each([
  ['real-dollar', '(\\d+).USD'],
  ['real-dollar', '(\\d+) US.'],
  ['extract-two', '(\\w+):(\\d+)'],
  ['job-log', '^(..:..) ([A-Z]+) (.+)'],
  ['job-address', '^(\\d+[a-z]?) (.+),.(.+)'],
  ['job-code', '\\b(.+) = \\1 \\+'],
  ['job-code', '\\b(\\w+) . \\1 \\+'],
  ['stacked', '(?=.*\\d)(?=.*[A-Z]).{6,11}'],
  ['plus', 'cho{1,20}'],
  ['job-dates', '(\\d\\d)/(\\d\\d)/(\\d{3,4})'],
  ['job-rename', '^img_(\\d+)\\.jpe*g$'],
])('the lesson "%s" is not won by %s, which is not what its task asks', (id, pattern) => {
  expect(wins(byId(id), pattern)).toBe(false);
});

test('the dot lesson is not easier with a class', () => {
  const lesson = byId('dot');
  const middles = new Set(lesson.match.map((word) => /b(.)t/.exec(word)[1]));
  expect(middles.size).toBeGreaterThanOrEqual(8);
  for (const set of ['[a-z]', '[aeiou]', '\\w', '\\S', '\\D']) expect(solves(`b${set}t`, lesson)).toBe(false);
});

test.each([
  ['or', /\|/],
  ['dot', /\./],
  ['escape-dot', /\\/],
  ['class', /\[/],
  ['range', /\[\w-/],
  ['negated-class', /\[\^/],
  ['digit', /\\d/],
  ['consonant', /\[\\d/],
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
  ['non-capturing', /\(\?:/],
  ['named-groups', /\(\?<\w/],
  ['line-break', /\\n/],
  ['not-edge', /\\B/],
  ['any-letter', /\\p/],
  ['posix-class', /\[:/],
])('the lesson "%s" is the first whose par uses %s', (id, syntax) => {
  expect(lessons.find(({ par }) => syntax.test(par)).id).toBe(id);
});

test.each(['full', 'select', 'replace', 'extract'])('the type %s is announced where it first appears', (type) => {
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
