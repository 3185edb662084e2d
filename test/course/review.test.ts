import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { newProfile } from '../../src/core/profile.ts';
import { lessonChallenge } from '../../src/games/regex/challenge.ts';
import { moduleOf } from '../../src/games/regex/puzzle.ts';
import { onOtherSamples } from '../../src/games/regex/review.ts';
import { readLessons, tutorialChallenge } from '../../src/games/regex/start.ts';
import { exportText } from '../../src/storage/export.ts';
import { library } from '../../src/storage/library.ts';
import { textIn, typeAt } from '../games/race/typist.ts';
import { solves } from '../games/regex/solves.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { play, run } from '../support/play.ts';

const LESSONS = readLessons(library);
const day = (number) => new Date(2026, 2, number, 12).getTime();
const dueOn = async (number, saves) =>
  JSON.parse((await run(['review', '--json'], { saves, now: day(number) })).stdout);
const titlesOn = async (number, saves) => (await dueOn(number, saves)).map(({ title }) => title).sort();
const station = (saves, number) => play(['Ada', '--no-animation'], { saves, now: day(number) });

async function win(game, pattern) {
  await game.press('ctrl-u');
  await game.enter(pattern);
  await game.sees('Your ticket');
  await game.wait(1000);
}

async function solve(saves, number, lesson, ...before) {
  const game = await play(['regex', '--lesson', `${lesson}`, '--player', 'Ada'], { saves, now: day(number) });
  await game.press(...before);
  await win(game, LESSONS[lesson - 1].par);
  await game.quit();
}

/** Ada's saves, with these lessons solved on 1 March by a release that had no schedule. */
async function savesWithSolved(count) {
  const results = LESSONS.slice(0, count).map(({ id, title, par }, index) => ({
    id,
    game: 'regex',
    finishedAt: new Date(day(1) + index).toISOString(),
    mode: `lesson ${index + 1}`,
    score: 700,
    details: {
      lesson: id,
      title,
      solution: par,
      length: 9,
      par: 9,
      seconds: 9,
      keystrokes: 9,
      backspaces: 0,
      hints: 0,
    },
  }));
  const saves = scratchFolder();
  await run(['import', scratchFile('ada.json', exportText(newProfile('Ada'), results))], { saves });
  return saves;
}

test('a lesson comes due after a day if it took a hint, two if it took many attempts, and otherwise three', async () => {
  const saves = scratchFolder();
  await solve(saves, 1, 1, 'f2');
  await solve(saves, 1, 2, '(\r', '(\r', '(\r');
  await solve(saves, 1, 3);
  const [hinted, laboured, easy] = LESSONS.map(({ title }) => title);
  expect(await titlesOn(1, saves)).toEqual([]);
  expect(await dueOn(2, saves)).toEqual([
    { course: 'regex', title: hinted, dueAt: new Date(2026, 2, 2).toISOString() },
  ]);
  expect(await titlesOn(3, saves)).toEqual([hinted, laboured].sort());
  expect(await titlesOn(31, saves)).toEqual([hinted, laboured, easy].sort());
});

test('typing par straight after giving up does not put the review off', async () => {
  const game = await play(['regex', '--lesson', '1'], { now: day(1) });
  await game.press('f8', 'enter', 'a');
  await win(game, 'x');
  expect(await dueOn(2, game.saves)).toHaveLength(1);
});

test('Review deals other samples, leaves a suspended lesson and the place in the course alone, and then waits longer', async () => {
  const saves = scratchFolder();
  await solve(saves, 1, 1);
  await solve(saves, 1, 20);
  const first = await play(['regex', '--lesson', '21'], { saves, now: day(1) });
  await first.type('half typed');
  await first.quit();

  const game = await station(saves, 4);
  expect(game.screen()).toMatch(/> Re\[v\]iew +2 due/);
  await game.press('v', 'enter');
  expect(game.screen()).toMatch(/Review, lesson 1:[\s\S]*xenon/);
  expect(game.screen()).not.toContain('taxi');
  await win(game, 'x');
  await game.enter();
  await win(game, LESSONS[19].par);
  await game.enter();
  expect(game.screen()).toMatch(/✓ All aboard .* next in \d\d days[\s\S]*All done/);
  await game.enter();
  expect(game.screen()).not.toContain('Re[v]iew');
  await game.press(' ');
  expect(game.screen()).toMatch(/Lesson 21 of[\s\S]*half typed/);
  expect(game.app().navigator.context().profile.progress.regex.lastLesson).toBe(LESSONS[19].id);
  expect([(await dueOn(10, saves)).length, (await dueOn(30, saves)).length]).toEqual([0, 2]);
});

test('a hint in a review still counts after leaving and coming back', async () => {
  const saves = await savesWithSolved(1);
  const game = await play(['review'], { saves, now: day(4) });
  await game.press('enter', 'f2', 'escape', 'enter');
  expect(game.screen()).toContain('Hint 1/2');
  await win(game, 'x');
  await game.enter();
  expect(game.screen()).toContain('next tomorrow');
});

test('after a month away one sitting is five minutes, from both courses', async () => {
  const saves = await savesWithSolved(60);
  const typing = await play(['race', '--learn'], { saves, now: day(1) });
  await typeAt(typing, textIn(typing, 'Type this'), 300);
  await typing.quit();

  const game = await station(saves, 31);
  expect(game.screen()).toContain('61 due');
  await game.press('v');
  expect(game.screen()).toMatch(/6 to do, in about 5 minutes. The other 55 can wait/);
  expect(game.screen()).toMatch(/Your weakest keys +Touch typing/);
  for (let left = 6; left > 0; left--) {
    await game.enter();
    if (game.screen().includes('TYPE RACE')) {
      const text = textIn(game, 'Type this');
      expect(text).toMatch(/^[fj ]{60,}$/);
      await typeAt(game, text, 300);
    } else await game.press('f8', 'enter');
    await game.wait(1000);
  }
  await game.enter();
  expect(game.screen()).toContain('That will do for today');
  await game.press('m');
  expect(game.screen()).toContain('The other 49 can wait');
  const [{ items }] = JSON.parse((await run(['report', '--game', 'race', '--json'], { saves })).stdout);
  expect(items.slice(0, 2)).toMatchObject([{ attempts: 1, lastAttempt: '41 wpm, 100% right' }, { attempts: 0 }]);
});

test("a pack's lesson comes back from any folder, and stops being counted once its file is gone", async () => {
  const lesson = {
    title: 'Ends',
    description: 'In t.',
    type: 'search',
    match: ['pot'],
    skip: ['top'],
    par: 't$',
    hint: '',
  };
  const pack = scratchFile('week.json', [lesson]);
  const first = await play(['regex', '--pack', relative('.', pack), '--player', 'Ada'], { now: day(1) });
  await win(first, 't$');
  expect(first.app().navigator.context().profile.study[0].pack.file).toBe(pack);
  await first.quit();
  expect(await dueOn(9, first.saves)).toMatchObject([{ course: 'week.json', title: 'Ends' }]);

  const file = join(scratchFolder(), 'ada.json');
  await run(['export', file], { saves: first.saves });
  expect(library.userFile(file)).toContain('"file":"week.json"');

  rmSync(pack);
  const game = await station(first.saves, 9);
  await game.press('v');
  expect(game.screen()).toContain('The pack week has moved or changed');
  await game.press('escape');
  expect(game.screen()).not.toContain('Re[v]iew');
});

test.each(LESSONS.map((lesson) => [lesson.id, lesson]))(
  'the review of %s has new samples and loses no case',
  (_, lesson) => {
    const { texts, firstFailure } = moduleOf(lesson.type);
    const [first, again] = [tutorialChallenge(lesson), tutorialChallenge(onOtherSamples(lesson))];
    expect(texts(again.samples).filter((text) => !texts(first.samples).includes(text))).not.toEqual([]);
    expect(firstFailure(again.samples, [])).toBeDefined();
    expect(texts(again.hidden).sort()).toEqual([...texts(first.samples), ...texts(first.hidden)].sort());
    if (!lesson.tool && !lesson.replacement?.includes('\\'))
      expect(solves(lesson.par, again.samples, lesson)).toBe(true);
  },
);

test('near misses alone are shown beside the first samples', () => {
  const lesson = { ...LESSONS[0], hidden: [{ type: 'search', match: [], skip: ['eggs'] }] };
  expect(lessonChallenge(onOtherSamples(lesson)).samples).toMatchObject({
    match: lesson.match,
    skip: ['eggs', ...lesson.skip],
  });
});

test('a shell task comes back on other files, and its review leaves the place in the course alone', async () => {
  const task = { title: 'Fish', task: 'Count the fish.', answer: 'grep -c fish log', hint: ['Count.'] };
  const pack = scratchFile('shed.json', [
    { ...task, files: { log: 'fish van\n' }, hidden: [{ log: 'fish pie\nfish tea\n' }] },
    { ...task, title: 'More fish', files: { log: 'fish\n' } },
  ]);
  const first = await play(['shell', '--pack', pack, '--task', '1', '--player', 'Ada'], { now: day(1) });
  await first.enter(task.answer);
  await first.sees('Solved');
  await first.enter();
  await first.sees('More fish');
  await first.enter(task.answer);
  await first.sees('Solved');
  await first.quit();

  const game = await play(['review'], { saves: first.saves, now: day(4) });
  await game.enter();
  await game.enter('cat log');
  await game.sees('fish pie');
  await game.enter(task.answer);
  await game.sees('Solved');
  await game.enter();
  await game.sees('[N]ext review');
  expect(await titlesOn(4, game.saves)).toEqual(['More fish']);
  expect(game.app().navigator.context().profile.progress.shell.latest).toContain('More fish');
});
