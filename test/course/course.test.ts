import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newProfile } from '../../src/core/profile.ts';
import { chosenVersion, nextItem } from '../../src/course/progress.ts';
import { sectionsOf } from '../../src/course/report.ts';
import { GAMES } from '../../src/game-list.ts';
import { library } from '../../src/storage/library.ts';
import { scratchFile } from '../support/files.ts';
import { play } from '../support/play.ts';

const courses = GAMES.flatMap(({ id, courses = [] }) => courses.map((entry) => ({ game: id, ...entry })));

test('the games declare their courses, each under its own id', () => {
  expect(courses.map(({ id }) => id).sort()).toEqual(['regex', 'shell', 'typing']);
});

test.each(courses)('$id has distinct items, and starts a newcomer at the first', async ({ game, load }) => {
  const profile = newProfile('Ada');
  const course = chosenVersion((await load())({ library }), profile);
  expect(new Set(course.items.map(({ id }) => id)).size).toBe(course.items.length);
  const first = nextItem(course.items, course.progressOf(profile));
  expect(first.number).toBe(1);
  expect(course.play(first, profile)).toMatchObject({ type: 'play', game });
});

test('going from each item to the next takes every open item once, onwards from the latest', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1 }), fc.nat(), (areDone, place) => {
      const items = areDone.map((_, index) => ({ id: `${index}` }));
      const from = place % items.length;
      const progress = {
        done: new Set(items.filter((_, index) => areDone[index]).map(({ id }) => id)),
        latest: `${from}`,
      };
      const open = [...items.slice(from), ...items.slice(0, from)].filter(({ id }) => !progress.done.has(id));
      for (const item of open) {
        expect(nextItem(items, progress)).toBe(item);
        progress.done.add(item.id);
        progress.latest = item.id;
      }
      expect(nextItem(items, progress)).toBeUndefined();
    }),
  );
});

test("a pack is a course, whose progress and rows are apart from the tutorial's", async () => {
  const lesson = { description: 'Ends in t.', type: 'search', match: ['depot'], skip: ['track'], par: 't$', hint: '$' };
  const pack = scratchFile('week.json', JSON.stringify(['One', 'Two'].map((title) => ({ title, ...lesson }))));
  const game = await play(['regex', '--pack', pack, '--player', 'Ada']);
  await game.press('t', '$', 'enter');
  await game.sees('What next?');
  const { profile } = game.app().navigator.context();
  const read = await courses.find(({ id }) => id === 'regex').load();
  const [[own], [tutorial]] = [read({ library, pack }), read({ library })];

  const next = nextItem(own.items, own.progressOf(profile));
  expect(own.play(next, profile).options).toEqual({ lesson: 2, pack });
  expect([own, tutorial].map((course) => course.progressOf(profile).starred.size)).toEqual([1, 0]);
  const ada = { name: 'Ada', profile, results: new Map([['regex', await game.results()]]) };
  const [{ rows }] = sectionsOf({ game: 'regex', course: 'regex' }, [own], [ada]);
  expect(rows[0].items).toMatchObject([
    { title: 'One', done: true, best: 2, tries: 1, hints: 0, parSeen: false },
    { title: 'Two', done: false, best: null, tries: 0, hints: 0, parSeen: false },
  ]);
});
