import { expect, test } from 'vitest';
import { readLessons } from '../../../src/games/regex/start.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFile } from '../../support/files.ts';
import { play } from '../../support/play.ts';

const numberOf = (id) => readLessons(library).findIndex((lesson) => lesson.id === id) + 1;
const lesson = (id, options = {}) => play(['regex', '--lesson', `${numberOf(id)}`], options);
const own = { title: 'Review', description: 'Try.', type: 'search', match: ['a'], skip: ['b'], par: 'a', hint: 'No.' };

async function win(game, pattern = '') {
  await game.enter(pattern);
  await game.sees('Your ticket');
  await game.wait(1000);
}

test.each([
  ['lookahead', '305|12|7', 'it misses "48"'],
  ['review-lookaround', 'York|Leeds|B2', 'it takes "York", which is not wanted'],
  ['log-lines', 'sig.*|Le.*', 'it misses "door 2 jammed"'],
  ['dates', '\\d{4}-(?!13|00|22)..-\\d\\d', '"2024-99-01" matches too'],
])('in "%s", a hidden case fails %s', async (id, pattern, reason) => {
  const game = await lesson(id);
  await game.paste(pattern);
  await game.enter();
  await game.sees(reason);
  expect(await game.results()).toEqual([]);
});

test('a hidden case joins the samples, stays there on resuming, and the mended answer wins', async () => {
  const first = await lesson('swap');
  await first.type('(\\w+), (\\w+)\t$2 $1');
  await first.sees(/✓ Stone, Ada +Ada Stone +Ada Stone/);
  await first.enter();
  await first.sees(/✗ O'Hara, Liz +O'Liz Hara +Liz O'Hara/);
  await first.quit();
  const game = await play(['regex'], { saves: first.saves });
  await game.sees(/✗ O'Hara, Liz.*\((new|was hidden)\)/);
  await game.press('tab', 'ctrl-u');
  await win(game, '(.+), (.+)');
  expect(await game.results()).toMatchObject([
    { details: { solution: '(.+), (.+)', replacement: '$2 $1', length: 15, par: 15 } },
  ]);
});

test('a right group in a text is told that the whole match is wanted', async () => {
  const game = await lesson('log-lines');
  await game.type('ERROR (.*)');
  await game.sees('Your group is right, but this type of puzzle wants the whole match.');
});

test('extract shows what each group caught, and names a group too many', async () => {
  const game = await lesson('non-capturing');
  await game.type('(Mr|Ms|Dr) (\\w+)');
  await game.sees(/✗ Mr Brown +\(Mr\) \(Brown\) +\(Brown\)/);
  expect(game.screen()).toContain('You have 2 groups, for 1 part');
  await game.press('home', 'right', '?:');
  await win(game);
});

test('flags are shown, switched where the lesson allows, and recorded', async () => {
  const game = await lesson('review-flags');
  await game.type('^note.*');
  expect(game.screen()).toContain('flags i off, m off, s off');
  await game.press('f6', 'i', 'f6', 'u', 'm');
  expect(game.screen()).toContain('flags i on, m on, s off');
  await win(game);
  expect(await game.results()).toMatchObject([{ details: { solution: '^note.*', flags: 'im' } }]);
});

test('a given box cannot be changed', async () => {
  const game = await lesson('named-groups');
  await game.press('tab', 'x');
  expect(game.screen()).toMatch(/Find +> x.*\n.*Replace +\$<day>\/\$<month> +\(given\)/);
});

test.each(['runaway-nested', 'runaway-optional', 'runaway-overlap', 'runaway-dots'])(
  'the draft of "%s" does run away',
  async (id) => {
    await (await lesson(id)).sees('too slow');
  },
);

test('a runaway replacement is stopped, in sight or on a hidden case', async () => {
  const long = `${'a'.repeat(50)}!`;
  const replace = {
    ...own,
    type: 'replace',
    pairs: [['aa', 'b']],
    hidden: { pairs: [[long, long]] },
    par: 'a+$',
    replacement: 'b',
  };
  const game = await play(['regex', '--pack', scratchFile('pack.json', [replace])]);
  await game.enter('(a+)+$\tb');
  await game.sees('On a hidden case: That pattern is too slow');
});

test('a lesson on grep takes what grep takes', async () => {
  const game = await lesson('grep');
  await game.type('\\d');
  expect(game.screen()).toContain('The \\d at 1 is not known to grep -E: write [0-9]');
  await game.press('ctrl-u');
  await win(game, '[[:digit:]]{3}');
});

test("a pack's text is marked from its par, and so is its hidden text", async () => {
  const select = { ...own, type: 'select', text: 'a 12 b', par: '\\d+', hidden: { text: 'c 345' } };
  const game = await play(['regex', '--pack', scratchFile('pack.json', [select])]);
  await game.enter('12');
  await game.sees('it misses "345"');
});

test('once solved, a long meaning keeps its start, and F5 shows it all', async () => {
  const game = await lesson('without');
  await game.type('(?!.*ra).*');
  await game.sees('These pass');
  expect(game.screen()).toMatch(/Means: .*\bnot\b/);
  await game.press('f5');
  expect(game.screen()).toMatch(/What your regex means.*\n.*Means/);
});

test("a note names another tool's form", async () => {
  const game = await lesson('start');
  await game.type('\\Ast');
  expect(game.screen()).toMatch(/\\A.*\^/);
});

test('hints come in steps, each at a cost', async () => {
  const game = await play(['Ann', '--no-animation']);
  await game.press('x', 't', 'enter', 'f2');
  expect(game.screen()).toContain('Hint 1/2');
  expect(game.screen()).not.toContain('Hint 2/2');
  await game.press('f2');
  expect(game.screen()).toContain('Hint 2/2');
  await win(game, 'x');
  expect(await game.results()).toMatchObject([{ score: 422, details: { hints: 2 } }]);
  await game.press('b', 'escape');
  expect(game.screen()).toContain('next: 2, Coupled up');
});

test('after giving up, the next result says that par was seen, and scores half', async () => {
  const game = await lesson('dot');
  await game.press('f8', 'enter', 'a');
  await win(game, 'b.t');
  expect(game.screen()).toContain('Par was seen');
  const results = await game.results();
  expect(results.find(({ score }) => score > 0)).toMatchObject({ score: 375, details: { parSeen: true } });
});

test('two packs with a lesson of one name keep their own progress, and Scores names the pack', async () => {
  const first = await play(['regex', '--pack', scratchFile('week1.json', [own])]);
  await win(first, 'a');
  await first.press('s');
  expect(first.screen()).toMatch(/Review · week1/);
  await first.quit();
  const opened = async (name) => {
    const game = await play(['regex', '--pack', scratchFile(name, [own])], { saves: first.saves });
    if (game.screen().includes('[E]nd')) await game.press('e');
    const screen = game.screen();
    await game.quit();
    return screen;
  };
  expect(await opened('week2.json')).toMatch(/Lesson 1 of 1: Review ─/);
  expect(await opened('week1.json')).toContain('your best 1');
});

test('a tall window keeps the input by the samples, with the quick reference beneath', async () => {
  const game = await lesson('swap', { columns: 120, rows: 40 });
  const rowOf = (text) => game.reader.lines().findIndex((line) => line.includes(text));
  expect(rowOf('Your regex') - rowOf('Wu, Jo')).toBeLessThan(10);
  expect(rowOf('Quick reference')).toBeGreaterThan(rowOf('Your regex'));
});
