import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { newProfile, profileSchema } from '../../src/core/profile.ts';
import { mergedStudy, STUDY_LIMITS } from '../../src/core/study.ts';
import { withEffort } from '../../src/course/records.ts';
import { frozenSaves } from '../storage/frozen-saves.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { play, run } from '../support/play.ts';

const NOW = new Date(2026, 2, 4, 12).getTime();
const report = async (saves, ...args) => (await run(['report', ...args], { saves, now: NOW })).stdout;
const itemsOf = async (saves, ...args) => JSON.parse(await report(saves, '--json', ...args))[0].items;
const lessonOne = (saves, name = 'Ada') => play(['regex', '--lesson', '1', '--player', name], { saves, now: NOW });

async function enterWrong(game, ...patterns) {
  for (const pattern of patterns) {
    await game.press('ctrl-u');
    await game.enter(pattern);
    await expect.poll(() => game.app().navigator.top.state.solving.attempts.at(-1)?.pattern).toBe(pattern);
  }
}

async function win(game, pattern = 'x') {
  await game.press('ctrl-u');
  await game.enter(pattern);
  await game.sees('Your ticket');
  await game.quit();
}

async function exported(saves) {
  const file = join(scratchFolder(), 'ada.json');
  await run(['export', file], { saves });
  return file;
}

test('four wrong patterns and a hint count at once, and still count after the game is ended and the lesson solved', async () => {
  const saves = scratchFolder();
  const game = await lessonOne(saves);
  await enterWrong(game, 'a', 'b', '(', 'q+');
  await game.press('f2', 'escape');
  const lastAt = new Date(NOW).toISOString();
  expect((await itemsOf(saves))[0]).toMatchObject({ done: false, attempts: 4, hints: 1, lastAttempt: 'q+', lastAt });
  expect(await report(saves)).toMatch(
    /^Who is stuck\n\nAda, at 1, All aboard .*\n {2}4 attempts, 1 hint, today 12:00\. Last: q\+\n/,
  );
  await game.quit();

  const other = await play(['regex', '--lesson', '2'], { saves });
  await other.press('e');
  await other.quit();
  const again = await lessonOne(saves);
  await again.press('e');
  expect(again.screen()).toContain('Hint 1/2');
  await win(again);
  expect((await itemsOf(saves))[0]).toMatchObject({ done: true, tries: 1, attempts: 5, hints: 1, lastAttempt: 'x' });
  expect(await report(saves)).toMatch(/^Nobody is stuck/);
  expect(await again.results()).toMatchObject([{ details: { hints: 1 } }]);
});

test('one hint among five players is told as one of five', async () => {
  const saves = scratchFolder();
  for (const name of ['Ada', 'Ben', 'Cy', 'Di', 'Ed']) {
    const game = await lessonOne(saves, name);
    if (name === 'Cy') await game.press('f2');
    await win(game);
  }
  expect(await report(saves)).toMatch(/1, All aboard .* troubled 1 of the 5 who began it\./);
});

test('attempts made on two machines add up, however often each imports the other', async () => {
  const [home, school] = [scratchFolder(), scratchFolder()];
  const tryAt = async (saves, ...patterns) => {
    const game = await lessonOne(saves);
    await enterWrong(game, ...patterns);
    await game.quit();
  };
  await tryAt(home, 'a', 'b');
  const early = await exported(home);
  await run(['import', early], { saves: school });
  await tryAt(school, 'c');
  await tryAt(home, 'd', 'e');
  const [fromHome, fromSchool] = [await exported(home), await exported(school)];
  for (const file of [fromHome, early, fromHome]) await run(['import', file], { saves: school });
  expect((await itemsOf(school))[0].attempts).toBe(5);
  expect(JSON.parse(await report(scratchFolder(), '--json', early, fromHome, fromSchool))).toMatchObject([
    { items: expect.arrayContaining([expect.objectContaining({ number: 1, attempts: 5 })]) },
  ]);
});

test('the report covers the packs that were played, even with their files elsewhere and nothing finished', async () => {
  const lesson = { description: 'In t.', type: 'search', match: ['pot'], skip: ['top'], par: 't$', hint: '' };
  const pack = scratchFile(
    'week.json',
    ['One', 'Two', 'Three'].map((title) => ({ ...lesson, title })),
  );
  const game = await play(['regex', '--pack', pack, '--lesson', '2', '--player', 'Ada']);
  await enterWrong(game, 'o', 'p', '=1+1');
  await game.quit();
  const quiz = scratchFile('quiz.csv', 'name,question,answer\nWhistler,I sing when hot.,kettle\n');
  const riddles = await play(['riddles', '--pack', quiz, '--all'], { saves: game.saves });
  for (const guess of ['owl', 'kettle', '']) await riddles.enter(guess);
  await riddles.quit();

  const file = await exported(game.saves);
  expect(await itemsOf(scratchFolder(), file)).toMatchObject([
    { course: 'week', number: 1, attempts: 0 },
    { course: 'week', number: 2, title: 'Two', attempts: 3, lastAttempt: '=1+1' },
    { course: 'week', number: 3, attempts: 0 },
    { course: expect.stringContaining('quiz'), title: 'Whistler', done: true, attempts: 2 },
  ]);
  expect(await report(game.saves, '--csv')).toContain(",3,'=1+1,");
  expect((await itemsOf(game.saves, '--pack', pack))[1].attempts).toBe(3);
});

test('whatever is attempted, the profile stays valid and bounded, and merging it with itself changes nothing', () => {
  const text = fc.string({ unit: 'binary', maxLength: 400, size: 'max' });
  const note = fc.record({
    item: fc.oneof(text, fc.constant('__proto__')),
    attempt: fc.option(text, { nil: undefined }),
    player: fc.nat(20),
  });
  fc.assert(
    fc.property(fc.array(note, { size: 'medium' }), (notes) => {
      const profile = notes.reduce(
        (before, { item, attempt, player }, index) =>
          withEffort(
            before,
            { course: 'any', item },
            { player: `p${player}`, attempt, at: new Date(NOW + index).toISOString() },
          ),
        newProfile('Ada'),
      );
      expect(v.parse(profileSchema, JSON.parse(JSON.stringify(profile))).study).toEqual(profile.study);
      expect(mergedStudy(profile.study, profile.study)).toEqual(profile.study);
    }),
    { numRuns: 30 },
  );
  const noted = { player: 'p', at: new Date(NOW).toISOString(), attempt: 'x'.repeat(10_000) };
  let profile = newProfile('Ada');
  for (let item = 0; item <= STUDY_LIMITS.items; item++)
    profile = withEffort(profile, { course: 'any', item: `${item}` }, noted);
  expect([profile.study.length, profile.study[0].item, profile.study[0].lastAttempt.length]).toEqual([2000, '1', 200]);
});

test('with no lesson done, regex opens lesson 1 unless a flag or a seed asks for a puzzle', async () => {
  const opened = async (saves, ...flags) => {
    const game = await play(['regex', ...flags], { saves });
    const screen = game.screen();
    await game.press('f8', 'enter');
    await game.quit();
    return /Lesson \d+|Level \d+/.exec(screen)[0];
  };
  const saves = scratchFolder();
  expect(await opened(saves)).toBe('Lesson 1');
  expect(await opened(saves, '--seed', 'a')).toBe('Level 3');
  expect(await opened(saves, '--type', 'full')).toBe('Level 3');
  await win(await play(['regex'], { saves }));
  const station = await play(['--no-animation'], { saves });
  expect(station.screen()).toContain('RegEx Express, lesson 2');
  await station.quit();
  expect(await opened(saves)).toBe('Level 3');
});

test('the attempts and hints in a lesson that an earlier release suspended count, and only once', async () => {
  const saves = await frozenSaves('saves-1-later');
  const dogs = async () => (await itemsOf(saves, '--player', 'Ada')).find(({ title }) => title === 'Dogs');
  expect(await dogs()).toMatchObject({ done: false, attempts: 0, hints: 2 });
  const game = await play(['regex', '--player', 'Ada'], { saves, now: new Date(2027, 0, 9).getTime() });
  // It was left while an Enter waited for its verdict.
  await expect.poll(dogs).toMatchObject({ attempts: 1, lastAttempt: 'zz' });
  await game.press('f8', 'enter');
  expect(await dogs()).toMatchObject({ tries: 1, attempts: 1, hints: 2 });
  expect(await report(saves)).toContain('1 attempt, 2 hints, gave up');

  const recent = await lessonOne(scratchFolder());
  await enterWrong(recent, 'a', 'b');
  await recent.quit();
  const older = JSON.parse(readFileSync(await exported(recent.saves), 'utf8'));
  delete older.profile.study;
  expect((await itemsOf(saves, scratchFile('older.json', older)))[0]).toMatchObject({ attempts: 2, lastAttempt: 'b' });
});
