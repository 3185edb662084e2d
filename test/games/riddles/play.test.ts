import { describe, expect, test } from 'vitest';
import { scratchFile } from '../../support/files.ts';
import { play } from '../../support/play.ts';
import { FIVE_RIDDLES, finishHardGame, fiveRiddles, riddleShown, solveRiddle } from '../../support/riddles.ts';

const five = (mode, options) => play(['riddles', '--mode', mode, '--pack', FIVE_RIDDLES], options);
const only = (answer, changes = {}) =>
  play([
    'riddles',
    '--pack',
    scratchFile('one.json', [{ ...fiveRiddles.find((riddle) => riddle.answer === answer), ...changes }]),
  ]);

test('a first run asks for a name, offers the three modes and confirms the allowance', async () => {
  const game = await play();
  await game.enter('Ada');
  await game.press('R');
  expect(game.screen()).toMatch(/\[E\]asy +3 tries, then 2 retries/);
  expect(game.screen()).toMatch(/\[R\]ecommended +2 tries, then 2 retries/);
  expect(game.screen()).toMatch(/\[H\]ard +2 tries, no retries/);
  await game.press('e');
  expect(game.screen()).toContain('Riddle 1 of 5');
  expect(game.screen()).toContain('allows 3 tries, then 2 retries');
});

test('hard mode moves on after two misses, shows no tip and keeps the answer secret', async () => {
  const game = await five('hard');
  const first = riddleShown(game);
  await game.enter('ladder');
  await game.enter('kettle');
  expect(game.screen()).toContain('2 of 5');
  expect(game.screen()).toContain('not "kettle"');
  expect(game.reader.raw).not.toContain(first.answer);
  expect(game.reader.raw).not.toContain(first.tip1);
});

test.each([
  ['easy', [0, 0, 0, 1, 2]],
  ['recommended', [0, 0, 1, 2]],
])('in %s mode each retry, and only a retry, brings a tip', async (mode, tipsBeforeAttempt) => {
  const game = await five(mode);
  const { tip1, tip2 } = riddleShown(game);
  for (const tips of tipsBeforeAttempt) {
    expect(game.screen()).toContain('1 of 5');
    expect([tip1, tip2].filter((tip) => game.screen().includes(tip))).toEqual([tip1, tip2].slice(0, tips));
    await game.enter();
  }
  expect(game.screen()).toContain('2 of 5');
});

describe('matching', () => {
  test.each([
    ['map', ' A Map. '],
    ['map', 'the MAPS!'],
    ['map', 'charts'],
    ['café', 'CAFE'],
    ['mouse', 'mice'],
    ['leaf', '"leaves"'],
  ])('%s is answered by %j', async (answer, typed) => {
    const game = await only(answer);
    await game.enter(typed);
    expect(game.screen()).toContain(`Correct!  ${answer}`);
    await game.press('enter');
    expect(game.screen()).toContain('You solved 1 of 1');
  });

  test('chair is not air', async () => {
    const game = await only('air');
    await game.enter('chair');
    expect(game.screen()).toContain('Tries    1 left of 2');
  });

  test('a close guess, a repeat and several words are explained and cost nothing', async () => {
    const game = await only('map');
    await game.enter('kettle');
    for (const [typed, explanation] of [
      ['globe', 'Close!'],
      ['Kettles', 'already tried'],
      ['road map', 'One word, please'],
    ]) {
      await game.enter(typed);
      expect(game.screen()).toContain(explanation);
      expect(game.screen()).toContain('Tries    1 left of 2');
    }
  });
});

test("a pack's tip or name cannot give the answer away", async () => {
  const game = await only('map', { name: 'The Map', tip1: 'Maps fold badly.' });
  await game.press('enter', 'enter');
  expect(game.screen()).toContain('____ fold badly.');
  expect(game.screen()).not.toMatch(/map/i);
});

test('a riddle too long for its pane scrolls, and a new tip comes into sight', async () => {
  const game = await only('map', { riddle: Array.from({ length: 30 }, (_, line) => `verse ${line}.`).join('\n') });
  expect(game.screen()).not.toContain('verse 29.');
  await game.press('down', 'down', 'down');
  expect(game.screen()).toContain('verse 29.');
  await game.press('up', 'up', 'up', 'enter', 'enter');
  expect(game.screen()).toContain('I fold badly.');
});

test('a game left halfway comes back as it was, and its result is stored once', async () => {
  const before = await five('recommended');
  await solveRiddle(before);
  const second = riddleShown(before);
  await before.enter('ladder');
  await before.press('escape');
  expect(before.screen()).toContain('(resume 2 of 5)');
  await before.quit();

  const after = await play(['riddles'], { saves: before.saves });
  expect(after.screen()).toContain('Resumed');
  expect(after.screen()).toContain('ladder');
  expect(riddleShown(after)).toBe(second);
  await after.press('enter', 'enter');
  for (let left = 4; left > 0; left--) await solveRiddle(after);
  expect(after.screen()).toContain('You solved 5 of 5');
  const [result, ...others] = await after.results();
  expect(others).toEqual([]);
  expect(result).toMatchObject({ player: 'Player One', game: 'riddles', mode: 'recommended', score: 5 });
  expect(result.details.riddles[1]).toMatchObject({ name: second.name, tries: 2, retries: 2, solved: true });
});

test.each([
  ['r', 'Recommended', 0],
  ['e', 'Hard', 1],
])('flags for another game ask first; %s leads to %s', async (key, mode, results) => {
  const before = await five('recommended');
  await before.enter(riddleShown(before).answer);
  await before.quit();
  const after = await five('hard', { saves: before.saves });
  expect(after.screen()).toContain('Resume or start anew?');
  await after.press(key);
  expect(after.screen()).toContain(`RIDDLES · ${mode}`);
  expect((await after.results()).map(({ score }) => score)).toEqual(Array(results).fill(1));
});

test('a bad pack leaves the suspended game alone', async () => {
  const before = await five('easy');
  await before.quit();
  const refused = await play(['riddles', '--pack', scratchFile('bad.json', '[{]')], { saves: before.saves });
  expect(await refused.exited).toBe(2);
  expect(refused.reader.raw).toBe('');
  expect((await play(['riddles'], { saves: before.saves })).screen()).toContain('Resumed');
});

test('the same seed deals the same riddles to new players, and another game deals new ones', async () => {
  const dealt = async (seed) => {
    const game = await play(['riddles', '--mode', 'hard', '--seed', seed]);
    await finishHardGame(game, 0);
    await game.press('n');
    await finishHardGame(game, 0);
    return (await game.results()).flatMap(({ details }) => details.riddles.map(({ name }) => name));
  };
  const names = await dealt('007');
  expect(new Set(names).size).toBe(10);
  expect(await dealt('007')).toEqual(names);
  expect(await dealt('7')).not.toEqual(names);
});

test('F8 asks, then spends what the riddle has left and keeps its answer secret', async () => {
  const game = await five('easy');
  const { answer } = riddleShown(game);
  await game.press('f8', 'z', 'escape');
  expect(game.screen()).toContain('3 left of 3');
  expect(game.screen()).not.toContain('> z');
  await game.enter('ladder');
  await game.press('f8');
  expect(game.screen()).toContain('Give up this riddle?');
  await game.press('enter');
  expect(game.screen()).toMatch(/Riddle 2 of 5[\s\S]*3 left of 3[\s\S]*Riddle 1 goes unsolved/);
  expect(game.reader.raw).not.toContain(answer);
  for (let riddle = 2; riddle <= 5; riddle++) await game.press('f8', 'y');
  const [{ details }] = await game.results();
  expect(details.riddles).toMatchObject(Array(5).fill({ tries: 3, retries: 2, solved: false }));
});

test('trying both true and false does not win', async () => {
  const pack = [{ question: 'Owls are birds.', correct_answer: 'True', incorrect_answers: ['False'] }];
  const game = await play(['riddles', '--mode', 'easy', '--pack', scratchFile('quiz.json', pack)]);
  expect(game.screen()).toContain('1 left of 1');
  await game.enter('false');
  expect(game.screen()).toContain('You solved 0 of 1');
});

test('keys typed behind a last wrong answer choose nothing on the summary', async () => {
  const game = await only('map');
  await game.press('f2', 'f2');
  await game.enter('ladder');
  await game.press('n', 'enter');
  expect(game.screen()).toContain('You solved 0 of 1');
});

test('a slip in spelling costs nothing, and a long answer takes wrong guesses of several words', async () => {
  const game = await play(['riddles', '--pack', scratchFile('one.txt', 'Who swims upright?*A sea horse')]);
  await game.enter('sea hoarse');
  expect(game.screen()).toMatch(/2 left of 2[\s\S]*in a few words[\s\S]*Check the spelling/);
  await game.enter('killer whale');
  expect(game.screen()).toContain('1 left of 2');
});
