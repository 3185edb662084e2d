import { expect, test } from 'vitest';
import { scratchFile } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';

const lesson = (number, options = {}) => play(['regex', '--lesson', `${number}`], options);
const pack = (...lessons) =>
  scratchFile(
    'pack.json',
    lessons.map((fields, at) => ({
      title: `Mine ${at + 1}`,
      description: 'Try.',
      type: 'search',
      hint: 'No.',
      ...fields,
    })),
  );

async function lobby(options = {}) {
  const game = await play(['Ann', '--no-animation'], options);
  await game.press('x');
  return game;
}

test('matches light up at each key, and a half-typed pattern leaves them lit', async () => {
  const game = await lesson(22);
  await game.type('t');
  await game.sees("Don't match 0/5");
  await game.type('(');
  expect(game.screen()).toContain('The ( at 2 is never closed');
  expect(game.screen()).toContain('✗ track');
  expect(game.reader.cellAt('depot', 4).isInverse()).toBeTruthy();
  expect(game.reader.cellAt('depot', 3).isInverse()).toBeFalsy();
});

test('any working regex wins, and its figures are recorded', async () => {
  const game = await lesson(22);
  await game.type('tx');
  await game.press('backspace');
  await game.wait(41_000);
  await game.type('\\b');
  await game.sees('These pass! Enter tries the hidden cases.');
  await game.enter();
  await game.sees('Your ticket');
  expect(game.screen()).toMatch(/Par +t\$/);
  const [result] = await game.results();
  expect(result).toMatchObject({ game: 'regex', mode: 'lesson 22', score: 662 });
  expect(game.screen()).toContain('That is right. A challenge, for a ★: do it in 2 characters.');
  expect(result.details).toMatchObject({
    solution: 't\\b',
    length: 3,
    par: 2,
    seconds: 41,
    keystrokes: 5,
    backspaces: 1,
  });
  await game.wait(1000);
  await game.enter();
  expect(game.screen()).toContain('Lesson 23 of');
});

test('attempts and a win typed in one burst all count, but not the Enter after them', async () => {
  const game = await lesson(1);
  await game.type('e\r\x15x\r\r');
  await game.sees('Your ticket');
  await game.wait(1000);
  await game.enter();
  await game.sees('Lesson 2 of');
  await game.type('\x1b[200~ai\x1b[201~\rl');
  await game.sees('9/11 ai');
  await game.sees('> ail');
  expect((await game.results()).map(({ details }) => details.solution)).toEqual(['x']);
});

test('a slow pattern says so, keeps the last highlights, and editing goes on', async () => {
  const game = await play(['regex', '--pack', pack({ match: [`${'a'.repeat(40)}!`], skip: ['b'], par: 'a' })]);
  await game.type('(a+)+');
  await game.sees('Match 1/1');
  await game.enter('$');
  await game.sees('too slow');
  expect(game.screen()).toContain('Match 1/1');
  await game.press('ctrl-u');
  await game.enter('!');
  await game.sees('Your ticket');
});

test('a puzzle resumes with its text, attempts, hint and time, and time away does not count', async () => {
  const first = await lesson(2);
  await first.enter('ai');
  await first.sees('9/11 ai');
  await first.press('f2');
  await first.wait(12_000);
  await first.quit();
  const game = await play(['regex'], { saves: first.saves, now: Date.now() });
  await game.sees("Don't match 4/6");
  for (const text of ['> ai', '9/11 ai', 'Hint', '0:12', 'Resumed']) expect(game.screen()).toContain(text);
});

test('giving up asks first, shows par and scores nothing', async () => {
  const game = await lesson(7);
  await game.press('f8', 'escape');
  expect(await game.results()).toEqual([]);
  await game.press('ctrl-x', 'enter');
  expect(game.screen()).toContain('b.t');
  expect(await game.results()).toMatchObject([{ score: 0, details: { solution: '', par: 3 } }]);
});

test('the picker types ^, and the chart leaves the input live', async () => {
  const game = await lesson(21);
  await game.press('f4', 'enter', 'f3', 'st');
  expect(game.screen()).toContain('Quick reference');
  await game.sees('These pass!');
});

test('a text shows hit, missed and extra spans by marks', async () => {
  const text = {
    type: 'select',
    text: 'ab ac zb',
    spans: [
      [0, 2],
      [3, 5],
    ],
    par: 'a.',
  };
  const game = await play(['regex', '--pack', pack(text), '--no-color']);
  await game.type('.b');
  await game.sees('✓ 1 hit · ^ 1 missed · ✗ 1 extra');
  expect(game.screen()).toContain('│ ✓─ ^^ ✗─');
});

test('a long lesson scrolls, and its spaces show', async () => {
  const match = Array.from({ length: 25 }, (_, index) => `car ${index} `);
  const game = await play(['regex', '--pack', pack({ match, skip: ['bus'], par: 'c' })]);
  expect(game.screen()).toContain('PgDn');
  await game.press('pagedown', 'pagedown');
  expect(game.screen()).toContain('car·24·');
});

test('the lesson list keeps progress, and moving between lessons asks nothing and records nothing', async () => {
  const game = await lobby();
  await game.press('t', 'enter');
  await game.enter('x');
  await game.sees('Your ticket');
  await game.wait(1000);
  await game.press('enter', 'a', 'tab', 'escape');
  expect(game.screen()).toMatch(/★ +1 +All aboard +best 1 +par 1/);
  expect(game.screen()).toMatch(/> +3 +Capital city/);
  await game.press('right', 'enter');
  expect(game.screen()).toContain('Lesson 7 of');
  expect(await game.results()).toHaveLength(1);
});

test('New Game deals at the chosen difficulty, and asks before it ends a puzzle that was begun', async () => {
  const game = await lobby();
  await game.press('d');
  expect(game.screen()).toMatch(/\[D\]ifficulty +< 4 >/);
  await game.press('n', 'escape', 'n', 'q', 'escape');
  expect(game.screen()).toMatch(/\[R\]esume +level 4/);
  expect(await game.results()).toEqual([]);
  await game.press('n', 'e');
  expect(await game.results()).toMatchObject([{ mode: 'level 4', score: 0 }]);
});

test('`puzzles` prints what the same seed deals, and solving it raises the level', async () => {
  const flags = ['--difficulty', '2', '--seed', 'rail'];
  const [{ par }] = JSON.parse((await run(['puzzles', '--json', ...flags])).stdout);
  const game = await play(['regex', ...flags]);
  await game.enter(par);
  await game.sees('up to level 3');
  await game.wait(1000);
  await game.enter();
  expect(game.screen()).toContain('Level 3');
});

test.each([
  [['--lesson', '121'], 'There is no lesson 121'],
  [['--lesson', '2', '--type', 'full'], 'are for generated puzzles'],
])('regex %j is refused', async (flags, message) => {
  const game = await play(['regex', ...flags]);
  expect(await game.exited).toBe(2);
  expect(game.errors()).toContain(message);
});

test('the menu puts a waiting puzzle first, and resuming it says so, from the station too', async () => {
  const game = await lobby();
  await game.press('n');
  expect(game.reader.lines().at(-1)).toMatch(/F8 give up.*Esc save/);
  await game.press('escape');
  expect(game.screen()).toMatch(/> \[R\]esume.*\n.*\[T\]utorial/);
  await game.press('enter');
  expect(game.screen()).toContain('Resumed');
  await game.press('escape', 'escape', 'x');
  await game.sees('Resumed');
});

test('left and right change the difficulty, as D does', async () => {
  const game = await lobby();
  await game.press('left');
  expect(game.screen()).toMatch(/\[D\]ifficulty +< 2 >/);
  await game.press('right', 'right', 'd');
  expect(game.screen()).toMatch(/\[D\]ifficulty +< 5 >/);
});

test('a long meaning keeps its start and its end in sight', async () => {
  const game = await lesson(1);
  await game.type('\\d{4}-(0[1-9]|1[0-2])-\\d\\d-\\w+-\\s?(ab|cd)+zebra');
  expect(game.screen()).toMatch(/Means: .*\n│ … .*zebra/);
});

test('the end shows no intended pattern when it is par', async () => {
  const game = await lesson(7);
  await game.press('f8', 'enter');
  expect(game.screen()).toContain('It means');
  expect(game.screen()).not.toContain('Intended');
});
