import * as v from 'valibot';
import { expect, test } from 'vitest';
import { learn, progressSchema } from '../../../src/games/race/progress.ts';
import { raceSheet } from '../../../src/games/race/score-sheet.ts';
import { readChapters } from '../../../src/games/race/shell-course/chapters.ts';
import { dueChapter } from '../../../src/games/race/shell-course/standing.ts';
import { library } from '../../../src/storage/library.ts';
import { play, run } from '../../support/play.ts';

const FIRST = readChapters(library)[0].commands.map(({ command }) => command);

/** Each command takes two seconds, after a minute's reading. */
async function copy(game, commands) {
  for (const command of commands) {
    await game.wait(60_000);
    await game.type(command);
    await game.wait(2000);
    await game.enter();
  }
}

async function answer(game, commands) {
  for (const command of commands) await game.enter(command);
}

async function atRecall() {
  const game = await play(['race', '--shell']);
  await copy(game, FIRST);
  await game.enter();
  return game;
}

test('a command shows its purpose, must be typed exactly, and then shows its output', async () => {
  const game = await play(['race', '--shell']);
  expect(game.screen()).toContain('Show which folder you are in.');
  await game.enter('pw');
  expect(game.screen()).toContain('Type the whole command');
  await game.enter('x');
  expect(game.screen()).toContain('Backspace over');
  expect(game.screen()).not.toContain('/home/ada');
  await game.press('backspace', 'd', 'enter', 'backspace', 'ctrl-w');
  await game.paste('ls');
  expect(game.screen()).toMatch(/\$ pwd.*\n.*\/home\/ada.*\n.*# Varies by machine: your home folder/);
  await game.enter('ls');
  expect(game.screen()).toContain('Command 3 of 10');
});

test('the recall hides the commands, takes another way, hints, shows, and stores how it went', async () => {
  const game = await atRecall();
  expect(game.screen()).toContain('From memory: 1 of 10');
  expect(game.screen()).not.toContain('pwd');
  await game.press('enter', 'f2');
  expect(game.screen()).toContain('Hint  p__');
  await game.enter('PWD');
  expect(game.screen()).toContain('Capitals');
  await game.press('ctrl-u');
  await answer(game, ['pwd', 'ls .']);
  expect(game.screen()).toContain('Yours works too');
  await game.press('f8', 'enter');
  expect(game.screen()).toContain('Type  cd station');
  await answer(game, FIRST.slice(2));
  await game.press('enter', 'enter');
  expect(game.screen()).toContain('Passed: you recalled 9 of 10');

  const [{ mode, score, details }] = await game.results();
  expect([mode, score, details.seconds]).toEqual(['shell', details.wpm, 20]);
  expect(details.shell).toEqual({
    chapter: 1,
    title: 'Shell 1: Finding your way',
    passed: true,
    asked: 10,
    recalled: 9,
    unaided: 8,
    tries: 11,
    hints: 1,
    helped: ['pwd', 'cd station'],
  });
  await game.quit();
  const next = await play(['race', '--shell'], { saves: game.saves });
  expect(next.screen()).toContain('Shell 2: Reading files');
});

test('having every command shown is no pass, and the chapter comes again', async () => {
  const game = await atRecall();
  for (const command of FIRST) {
    await game.press('f8', 'enter');
    await game.enter(command);
  }
  await game.enter();
  expect(game.screen()).toContain('You recalled 0 of 10');
  await game.wait(1000);
  await game.enter();
  expect(game.screen()).toMatch(/Shell 1:.*Command 1 of 10/s);
});

test('the place, the time and the help taken outlast the program, and a visit to another chapter', async () => {
  const first = await play(['race', '--shell']);
  const { saves } = first;
  await copy(first, FIRST.slice(0, 4));
  await first.quit();

  const second = await play(['race', '--shell'], { saves });
  expect(second.screen()).toMatch(/in ~\/station.*\$ ls -F.*Command 5 of 10/s);
  await copy(second, FIRST.slice(4));
  await second.press('enter', 'f8', 'enter');
  await second.quit();

  const third = await play(['race', '--chapter', '6'], { saves });
  await third.enter('sort lost.txt');
  await third.quit();

  const fourth = await play([], { saves });
  await fourth.press('t', 's');
  expect(fourth.screen().match(/under way/g)).toHaveLength(2);
  await fourth.press('home', 'enter');
  await answer(fourth, [...FIRST, '']);
  expect((await fourth.results())[0].details).toMatchObject({ seconds: 20, shell: { recalled: 9, helped: ['pwd'] } });
});

test('a chapter that does not exist, or a second kind of race, is refused', async () => {
  expect(await run(['race', '--chapter', '16'])).toMatchObject({ status: 2, stderr: expect.stringContaining('15') });
  const game = await play(['race', '--shell', '--drill'], { mayFail: true });
  await game.exited;
  expect(game.errors()).toContain('--drill and --shell do not go together');
});

test('progress and stamps follow from results alone, in any order', () => {
  const figures = { wpm: 20, rawWpm: 20, accuracy: 99, consistency: 50, seconds: 60, characters: 90, mistakes: 1 };
  const result = (chapter, recalled) => {
    const recall = { asked: 10, recalled, unaided: 0, tries: 10, hints: 0, helped: [] };
    const shell = { chapter, title: '', passed: recalled >= 7, ...recall };
    return { mode: 'shell', score: 20, details: { ...figures, keys: [], shell } };
  };
  const due = (results) => dueChapter(results.reduce(learn, v.parse(progressSchema, {})).shellBests, []);
  const stamps = (results) =>
    raceSheet.stamps.filter(({ goal, reached }) => reached(results) >= goal).map(({ title }) => title);
  const all = Array.from({ length: 15 }, (_, index) => result(index + 1, 7));

  expect(due([result(2, 8), result(1, 7), result(2, 3), result(3, 6)])).toBe(3);
  expect(due(all.toSpliced(4, 1))).toBe(5);
  expect(stamps([result(1, 9), result(1, 9), result(2, 9), result(3, 6)])).toEqual([]);
  expect(stamps(all.slice(1))).toEqual(['Prompt Departure']);
  expect(stamps(all)).toEqual(['Prompt Departure', 'Stationmaster']);
});
