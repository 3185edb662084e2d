// The built-in chapters fit the screen, and every task can be set.
import { describe, expect, test } from 'vitest';
import { displayWidth } from '../../../src/common/text.ts';
import { builtInTask } from '../../../src/games/shell/chapters.ts';
import { onOtherFiles } from '../../../src/games/shell/task.ts';
import { around, ask, chapters, library } from './machine.ts';

const WIDEST = { title: 30, note: 300, warning: 150, task: 215, after: 110 };
const fits = (text: string, widest: number) => expect.soft(displayWidth(text), text).toBeLessThanOrEqual(widest);

test('there are 180 tasks, each with an id and a title of its own', () => {
  expect(chapters.map(({ tasks }) => tasks.length)).toEqual(Array(18).fill(10));
  const all = chapters.flatMap(({ tasks }) => tasks);
  for (const field of ['id', 'title'])
    expect(all.map((task) => task[field]).filter((each, index, list) => list.indexOf(each) < index)).toEqual([]);
});

test("the manual's tables fit the pager", () => {
  const rows = [...around.manual.values()].flatMap(({ text }) => text.match(/^ {2}.*/gm) ?? []);
  for (const row of rows) fits(row, around.width);
});

describe.each(chapters)('chapter $number', ({ title, intro, shows, tasks: given }) => {
  const tasks = given.map((task) => builtInTask(library, task));

  test('its texts fit', () => {
    fits(title, 24);
    fits(intro, 220);
    for (const task of tasks) {
      for (const [field, widest] of Object.entries(WIDEST)) fits(task[field] ?? '', widest);
      expect.soft(task.hint, task.id).toHaveLength(2);
      for (const hint of task.hint) fits(hint, 140);
    }
  });

  test('its crib can be typed in a race, and gives no answer away', () => {
    expect([8, 9, 10]).toContain(shows.length);
    for (const [command, purpose] of shows) {
      expect.soft(command).toMatch(/^[ -~]{1,40}$/);
      fits(purpose, 34);
      expect.soft(tasks.map(({ answer }) => answer)).not.toContain(command);
    }
  });

  test('its last three tasks, which pass it, teach nothing', () => {
    expect(tasks.slice(-3).map(({ note }) => note)).toEqual([undefined, undefined, undefined]);
  });

  test('each task checks clean, also as Review sets it, on the hidden files', async () => {
    for (const task of tasks) {
      expect.soft(await ask({ kind: 'check', task }), task.id).toMatchObject({ faults: [], warnings: [] });
      expect.soft(await ask({ kind: 'check', task: onOtherFiles(task, 0) }), task.id).toMatchObject({ faults: [] });
    }
  });
});
