import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { displayWidth } from '../../src/common/text.ts';
import { newProfile } from '../../src/core/profile.ts';
import { exportText } from '../../src/storage/export.ts';
import { result } from '../storage/saves.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { play, run, storedResults } from '../support/play.ts';

const FIRST_EXPORT = join(import.meta.dirname, '../fixtures/saves-1/export.json');
const lesson = (title, changes) => ({
  title,
  description: 'Ends in t.',
  type: 'search',
  match: ['depot'],
  skip: ['track'],
  par: 't$',
  hint: 'Look at the end.',
  ...changes,
});
const report = async (args, saves) => JSON.parse((await run(['report', '--json', ...args], { saves })).stdout);

async function playLesson(saves, name, args, ...keys) {
  const game = await play(['regex', ...args, '--player', name], { saves });
  await game.press(...keys);
  await game.sees('What next?');
  await game.quit();
}

async function exported(saves, name) {
  const file = join(scratchFolder(), 'export.json');
  await run(['export', file, '--player', name], { saves });
  return file;
}

describe('a pack of lessons', () => {
  const pack = () => scratchFile('week.json', [lesson('=Ends'), lesson('Review')]);

  async function playedByClass() {
    const [saves, week] = [scratchFolder(), pack()];
    await playLesson(saves, 'Ada', ['--pack', week], 'f2', 'pot\r');
    await playLesson(saves, 'Zoë', ['--pack', week], 'f8', 'enter');
    await playLesson(saves, 'Zoë', ['--pack', week], 't$\r');
    await playLesson(saves, 'Ada', ['--pack', scratchFile('other.json', [lesson('Review', { par: 'ot' })])], 'ot\r');
    return { saves, week };
  }

  test('is reported with bests, tries, hints and whether par was seen, as JSON, CSV and a table', async () => {
    const { saves, week } = await playedByClass();
    const untried = { title: 'Review', done: false, best: null, tries: 0 };
    expect(await report(['--pack', week], saves)).toMatchObject([
      { player: 'Ada', items: [{ title: '=Ends', done: true, best: 3, tries: 1, hints: 1, parSeen: false }, untried] },
      { player: 'Zoë', items: [{ done: true, best: 2, tries: 2, hints: 0, parSeen: true }, untried] },
    ]);
    const csv = (await run(['report', '--pack', week, '--csv'], { saves })).stdout.split('\n');
    expect(csv[0]).toBe('\ufeffplayer,course,number,title,done,best,tries,hints,parSeen,attempts,lastAttempt,lastAt');
    expect(csv[3]).toMatch(/^Zoë,week[^,]*,1,'=Ends,yes,2,2,0,yes,1,t\$,2026-\S+Z$/);
    expect((await run(['report', '--pack', week], { saves })).stdout).toMatch(
      /Ada +1 of 2 +1 +1 +0[\s\S]*Ada +h\.\nZoë +p\./,
    );
    expect((await run(['report', '--pack', week, '--player', 'zoë'], { saves })).stdout).toMatch(
      /1 +=Ends +yes +2 +1 +0 +yes/,
    );
  });

  test('counts work on a copy with another file name', async () => {
    const [saves, week] = [scratchFolder(), pack()];
    await playLesson(saves, 'Ada', ['--pack', scratchFile('week (1).json', readFileSync(week, 'utf8'))], 't$\r');
    expect(await report(['--pack', week], saves)).toMatchObject([{ items: [{ done: true }, { done: false }] }]);
  });

  test('is reported from many exports, where a bad one is named; and import takes them all too', async () => {
    const { saves, week } = await playedByClass();
    const [ada, bad, zoe] = [await exported(saves, 'Ada'), scratchFile('bad.json', '{'), await exported(saves, 'Zoë')];
    const { stdout, stderr, status } = await run(['report', ada, bad, zoe, ada, '--pack', week, '--json']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('bad.json')]);
    expect(JSON.parse(stdout)).toEqual(await report(['--pack', week], saves));

    const elsewhere = scratchFolder();
    expect(await run(['import', ada, bad, zoe], { saves: elsewhere })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('1 of 3 files'),
    });
    expect(await storedResults(elsewhere)).toHaveLength(4);
    expect((await run(['import', ada, zoe, '--player', 'One'], { saves: elsewhere })).status).toBe(2);
  });
});

test('a pack of riddles is recognised, and reported riddle by riddle', async () => {
  const pack = scratchFile(
    'quiz.csv',
    'name,question,answer\nWhistler,I sing when hot.,kettle\nClimber,I have rungs.,ladder\n',
  );
  const game = await play(['riddles', '--pack', pack, '--all', '--mode', 'hard']);
  for (const guess of ['owl', 'kettle', '', 'rope', 'tree']) await game.enter(guess);
  expect((await report(['--pack', pack], game.saves))[0].items).toMatchObject([
    { title: 'Whistler', done: true, best: 2, tries: 2 },
    { title: 'Climber', done: false, best: null, tries: 2 },
  ]);
});

test('the typing and shell courses are reported, and a lesson skipped by placement counts as done', async () => {
  const figures = {
    wpm: 30,
    rawWpm: 30,
    accuracy: 100,
    consistency: 50,
    seconds: 9,
    characters: 20,
    mistakes: 0,
    keys: [],
  };
  const typed = (step, changes) => ({
    ...figures,
    lesson: { layout: 'dvorak', step, title: '', passed: false, ...changes },
  });
  const shell = {
    chapter: 2,
    title: '',
    passed: true,
    asked: 10,
    recalled: 8,
    unaided: 7,
    tries: 12,
    hints: 1,
    helped: [],
  };
  const results = [typed(3, { placement: true }), typed(3), { ...figures, shell }].map((details, index) => ({
    id: `${index}`,
    game: 'race',
    mode: 'lesson',
    finishedAt: '2026-03-01T10:00:00.000Z',
    score: 30,
    details,
  }));
  const file = scratchFile('ada.json', { ...JSON.parse(readFileSync(FIRST_EXPORT, 'utf8')), results });
  const [{ items }] = await report([file]);
  expect(items.slice(1, 3)).toMatchObject([
    { course: 'Touch typing (dvorak)', done: true, tries: 0 },
    { done: false, best: 30, tries: 1 },
  ]);
  expect(items.filter(({ course, lastAt }) => course === 'Engine Shed' && lastAt)).toMatchObject([
    { number: 11, done: false, attempts: 0, hints: 0 },
  ]);
  expect((await run(['report', file])).stdout).toMatch(/^Nobody is stuck[\s\S]*Engine Shed/);
});

test("the first release's results are matched, and a class with long names fits 80 columns", async () => {
  const [{ items }] = await report([FIRST_EXPORT, '--game', 'regex']);
  expect(items.filter(({ done }) => done).length).toBeGreaterThan(0);
  expect((await report([FIRST_EXPORT, '--game', 'riddles']))[0].items.some(({ tries }) => tries > 0)).toBe(true);
  const saves = scratchFolder();
  for (const name of ['Wide 駅長 of the Line WW', 'Bob'])
    await run(['import', FIRST_EXPORT, '--player', name], { saves });
  for (const flags of [[], ['--player', 'Bob'], ['--game', 'riddles']]) {
    const { stdout } = await run(['report', ...flags], { saves });
    expect(stdout).toContain('Bob');
    expect(stdout.split('\n').filter((line) => displayWidth(line) > 80)).toEqual([]);
  }
});

test.each([
  [['report', '--json', '--csv'], 'not both'],
  [['report', '--colour'], 'Unknown argument'],
  [['report', '--pack', 'no-such-file.json'], 'no-such-file.json'],
  [['import'], 'Name the file'],
])('%j is refused', async (args, message) => {
  expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

describe('exports of one name', () => {
  const details = { solution: 't$', length: 2, par: 2, seconds: 1, keystrokes: 2, backspaces: 0, hints: 0 };
  function handedIn(files) {
    const folder = scratchFolder();
    return Object.entries(files).map(([name, titles]) => {
      const results = titles.map((title) =>
        result(title, { game: 'regex', details: { ...details, lesson: `pack:${title}` } }),
      );
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), exportText(newProfile('Player One'), results));
      return join(folder, name);
    });
  }
  async function rows(files, ...flags) {
    const pack = scratchFile('week.json', [lesson('A'), lesson('B')]);
    const pupils = await report([...handedIn(files), '--pack', pack, ...flags]);
    return pupils.map(({ player, items }) => [player, ...items.map(({ tries }) => tries)]);
  }

  test('with no result in common are rows named for their files', async () => {
    const files = { 'a.json': ['A'], 'b.json': ['B'], 'late/a.json': [] };
    const apart = [
      ['Player One (a.json)', 1, 0],
      ['Player One (b.json)', 0, 1],
      [`Player One (${join('late', 'a.json')})`, 0, 0],
    ];
    expect(await rows(files)).toEqual(apart);
    expect(await rows(files, '--player', 'player one')).toEqual(apart);
    expect(await rows(files, '--player', 'Player One (b.json)')).toEqual([apart[1]]);
  });

  test('are one row if results link them, in any order', async () => {
    expect(await rows({ 'a.json': ['A'], 'b.json': ['B'], 'c.json': ['A', 'B'] })).toEqual([['Player One', 1, 1]]);
  });
});

test('a riddle that a game never reached is not begun', async () => {
  const pack = scratchFile('quiz.csv', 'question,answer\nI sing when hot.,kettle\nI have rungs.,ladder\n');
  const first = await play(['riddles', '--pack', pack, '--all']);
  await first.enter('owl');
  await first.quit();
  const next = await play(['riddles', '--mode', 'hard'], { saves: first.saves });
  await next.press('e');
  expect((await report(['--pack', pack], first.saves))[0].items).toMatchObject([
    { attempts: 1, lastAt: expect.any(String) },
    { attempts: 0, lastAt: null },
  ]);
});
