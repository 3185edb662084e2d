// A month of a class: five pupils on a real server, whose clock the test moves.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLessons } from '../../src/games/regex/start.ts';
import { readChapters } from '../../src/games/shell/chapters.ts';
import { library } from '../../src/storage/library.ts';
import { textIn } from '../games/race/typist.ts';
import { guest, guestsJson, MENU, startServer } from '../server/clients.ts';
import { logIn } from '../server/server-process.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';
import { pause } from '../support/pty.ts';
import { bytesOf } from '../support/screen-reader.ts';

const LESSONS = readLessons(library);
const WEEK_1 = 'title,course,items,due\nWeek 1,regex,1-3,2026-03-06\nWeek 1,typing,1,2026-03-06\n';
const WEEK_2 = 'Week 2,week2.json,,2026-03-20\nWeek 2,shell,1,\n';
const [{ tasks: TASKS }] = readChapters(library);
const PACK = [
  {
    title: 'Ends',
    description: 'Ends in t.',
    type: 'search',
    match: ['depot'],
    skip: ['track'],
    par: 't$',
    hint: 'End.',
  },
  {
    title: 'Starts',
    description: 'Starts with t.',
    type: 'search',
    match: ['track'],
    skip: ['depot'],
    par: '^t',
    hint: 'Go.',
  },
];
const ESCAPE = '\x1b[27u';
const march = (day, hour = 12) => new Date(2026, 2, day, hour).getTime();

function replaceFile(path, text) {
  writeFileSync(`${path}.tmp`, text);
  renameSync(`${path}.tmp`, path);
}

/** Presses a key until it shows something, as a summary ignores those that come straight after typing. */
async function pressUntil(game, key, expected) {
  await pause(1100);
  game.type(key);
  await game.sees(expected);
}

/** What a pupil does at the keyboard. Each action starts and ends at the station. */
function pupilAt(game) {
  const toStation = async () => {
    await pause(1100);
    game.type(ESCAPE);
    await game.sees(MENU);
  };
  const pupil = {
    game,
    /** Each step is a pattern, or `hint`. */
    async lesson(title, steps, ending = 'Your ticket') {
      game.type('w');
      await game.sees(`: ${title}`);
      for (const step of steps) game.type(step === 'hint' ? bytesOf('f2') : `${bytesOf('ctrl-u')}${step}\r`);
      await game.sees(ending);
      await toStation();
    },
    solves: (number, ...before) => pupil.lesson(LESSONS[number - 1].title, [...before, LESSONS[number - 1].par]),
    /** Goes straight to the three tasks that pass chapter 1. */
    async passesChapter() {
      game.type('w');
      await game.sees(TASKS[0].title);
      game.type(bytesOf('f6'));
      for (const [index, { title, answer }] of TASKS.slice(-3).entries()) {
        if (index > 0) game.enter();
        await game.sees(`─ ${title}`);
        game.enter(answer);
        await game.sees('✓ Solved');
      }
      await toStation();
    },
    async types() {
      game.type('w');
      await game.sees('Type this');
      for (const key of textIn(game, 'Type this')) {
        game.type(key);
        await pause(70);
      }
      await game.sees('New keys are open');
      await toStation();
    },
    async leaves() {
      game.type('q');
      await new Promise((resolve) => game.channel.once('close', resolve));
    },
  };
  return pupil;
}

async function exportOf(server, name) {
  const client = await logIn(server, name);
  const channel = await new Promise((resolve) => client.exec('export', (_, opened) => resolve(opened)));
  const text = Buffer.concat(await channel.toArray()).toString();
  client.end();
  return scratchFile(`${name}.json`, text);
}

test('the report agrees with what five pupils did in a month', { timeout: 300_000 }, async () => {
  const [content, clockFile] = [scratchFolder(), join(scratchFolder(), 'clock')];
  const homework = join(content, 'homework.csv');
  const moveTo = (time) => replaceFile(clockFile, `${time - Date.now()}`);
  moveTo(march(2));
  writeFileSync(homework, WEEK_1);
  const shim = `NODE_OPTIONS=--require "${join(import.meta.dirname, '../support/moved-clock.cjs')}"`;
  const zone = `TZ=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const server = await startServer(['--content', content], scratchFolder(), [
    'env',
    shim,
    zone,
    `CLOCK_FILE=${clockFile}`,
  ]);
  const { saves } = server;
  const claims = await guestsJson(server, '--add', 'Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo');
  const visit = async (name, atStation, work) => {
    const { code } = claims.find((claim) => claim.name === name);
    const pupil = pupilAt(await guest(server, name, { answers: { claim: code } }));
    await pupil.game.sees(atStation);
    await work(pupil);
    await pupil.leaves();
  };
  const report = async (...args) => (await run(['report', ...args], { saves, now: march(31) })).stdout;

  // 2 March. Ada does it all, Ben needs help, Cy gets stuck, and Di and Eve make a start. Flo never logs in.
  const fresh = /> Home\[w\]ork {2}Week 1: 0 of 4, due 6 Mar[\s\S]*regex 1-3, typing 1\. Next: All aboard/;
  await Promise.all([
    visit('Ada', fresh, async (ada) => {
      for (const number of [1, 2, 3]) await ada.solves(number);
      await ada.types();
      await ada.game.sees('Week 1: ✓ 4 of 4');
    }),
    visit('Ben', fresh, async (ben) => {
      await ben.solves(1);
      await ben.solves(2, 'z', 'hint');
    }),
    visit('Cy', fresh, async (cy) => {
      await cy.solves(1);
      await cy.lesson(LESSONS[1].title, ['a', 'i', 'n', 'ia', 'hint'], 'Hint 1/');
    }),
    ...['Di', 'Eve'].map((name) => visit(name, fresh, (pupil) => pupil.solves(1))),
  ]);

  // Late on the last day is on time, and the next morning is not.
  moveTo(march(6, 23));
  await visit('Ben', /2 of 4, due today +Re\[v\]iew {2}2 due/, (ben) => ben.solves(3));
  moveTo(march(7, 8));
  await visit('Di', '1 of 4, was due 6 Mar', async (di) => {
    for (const number of [2, 3]) await di.solves(number);
    await di.types();
  });

  // The teacher adds a second homework, with a slip that the log names.
  moveTo(march(16));
  replaceFile(join(content, 'week2.json'), JSON.stringify(PACK));
  replaceFile(homework, WEEK_1 + WEEK_2.replace('03-20', '03-32'));
  await expect.poll(server.log, { timeout: 30_000 }).toContain('not setting homework.csv, line 4: the due date');
  replaceFile(homework, WEEK_1 + WEEK_2);
  await expect.poll(server.log, { timeout: 30_000 }).toContain('setting Week 2, due 2026-03-20');
  await Promise.all([
    visit('Ada', 'Week 2: 0 of 3', async (ada) => {
      for (const { title, par } of PACK) await ada.lesson(title, [par]);
      await ada.passesChapter();
      await ada.game.sees('Week 2: ✓ 3 of 3');
    }),
    visit('Di', 'Week 2: 0 of 3', async (di) => {
      await di.lesson('Ends', ['t$']);
      await di.lesson('Starts', ['t', 'tt', '(^t'], '(^t');
    }),
  ]);

  // 31 March. Eve's one lesson has waited for her, and she reviews it.
  moveTo(march(31));
  await visit('Eve', /Re\[v\]iew {2}1 due/, async ({ game }) => {
    game.type('v\r');
    await game.sees('Review, lesson 1');
    game.enter('x');
    await game.sees('review done');
    await pressUntil(game, '\r', 'All done');
    await pressUntil(game, '\r', MENU);
    expect(game.screen()).not.toContain('Re[v]iew');
  });

  await visit('Ada', /Re\[v\]iew {2}9 due/, async ({ game }) => {
    game.type('v');
    await game.sees('can wait');
    for (const course of ['RegEx Express tutorial', 'Touch typing', 'week2', 'Engine Shed'])
      expect(game.screen()).toContain(course);
    game.type(ESCAPE);
    await game.sees(MENU);
  });

  const marks = await report('--homework', homework, '--csv');
  expect(marks.trimEnd().split('\n')).toEqual([
    'player,Week 1 done,Week 1 of,Week 1 on time,Week 2 done,Week 2 of,Week 2 on time',
    'Ada,4,4,4,3,3,3',
    'Ben,3,4,3,0,3,0',
    'Cy,1,4,1,0,3,0',
    'Di,4,4,1,1,3,1',
    'Eve,1,4,1,0,3,0',
    'Flo,0,4,0,0,3,0',
  ]);
  expect(await report('--homework', homework)).toMatch(/Di +4 of 4, 3 late +1 of 3/);
  expect((await report()).split('\n').slice(0, 12)).toEqual([
    'Who is stuck',
    '',
    'Cy, at 2, Coupled up (RegEx Express tutorial)',
    '  4 attempts, 1 hint, 2026-03-02. Last: ia',
    'Di, at 2, Starts (week2)',
    '  3 attempts, 0 hints, 2026-03-16. Last: (^t',
    '',
    'The hardest items',
    '',
    '2, Coupled up (RegEx Express tutorial) troubled 2 of the 4 who began it.',
    '2, Starts (week2) troubled 1 of the 2 who began it.',
    '',
  ]);
  const rows = JSON.parse(await report('--json'));
  const total = (items, field) => items.reduce((sum, item) => sum + item[field], 0);
  expect(rows.map(({ player, items }) => [player, total(items, 'attempts'), total(items, 'hints')])).toEqual([
    ['Ada', 9, 0],
    ['Ben', 4, 1],
    ['Cy', 5, 1],
    ['Di', 8, 0],
    ['Eve', 2, 0],
    ['Flo', 0, 0],
  ]);
  const due = await run(['review', '--json', '--player', 'Ada'], { saves, now: march(31) });
  expect(JSON.parse(due.stdout).map(({ course }) => course)).toEqual(
    expect.arrayContaining(['regex', 'typing', 'shell']),
  );

  // What the pupils fetch for themselves tells the same story.
  const exports = await Promise.all(['Ada', 'Ben', 'Cy', 'Di', 'Eve'].map((name) => exportOf(server, name)));
  expect(JSON.parse(await report('--json', ...exports))).toEqual(rows.slice(0, -1));
  expect(await report('--homework', homework, '--csv', ...exports)).toBe(marks.replace(/Flo.*\n/, ''));
});
