import { rmSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../../../src/common/random.ts';
import { newProfile } from '../../../../src/core/profile.ts';
import { chainGame } from '../../../../src/games/chain/game.ts';
import { library } from '../../../../src/storage/library.ts';
import { scratchFile } from '../../../support/files.ts';
import { play, run } from '../../../support/play.ts';

/** From "cat" the chain runs tiger, rabbit, toad or trout, and so on. */
const zoo = () => scratchFile('zoo.txt', 'cat\ntiger\nrabbit\ntoad\ndog\ngoat\ntrout\nemu\n');
const start = (flags = [], options = {}) =>
  play(['chain', '--list', zoo(), '--first', 'cat', '--chance', '100', ...flags], options);
const BEAT = 700;

test('the chain grows as carriages, and the computer answers after a beat', async () => {
  const game = await start(['--no-color']);
  expect(game.screen()).toContain('Your turn, Player One: begin with T');
  await game.enter('TIGER');
  expect(game.screen()).toContain('Computer Otto is thinking of a word for R');
  await game.wait(BEAT);
  expect(game.screen()).toMatch(/\| ca\[t\] \| \| tige\[r\] \| \| rabbi\[t\] \| : +T/);
  expect(game.screen()).toMatch(/Player One +♥♥♥ +26/);
});

test('an unlisted word is free and can be mended; wrong links and repeats cost the three lives', async () => {
  const game = await start();
  await game.enter('tigerr');
  expect(game.screen()).toContain('"tigerr" is not in the list');
  await game.press('up', 'up', 'backspace', 'enter');
  await game.wait(BEAT);
  expect(game.screen()).toContain('♥♥♥');
  await game.enter('dog');
  expect(game.screen()).toContain('dog does not begin with T');
  await game.enter('tiger');
  expect(game.screen()).toContain('tiger has already been used');
  expect(game.screen()).toContain('♥♡♡');
  await game.enter('emu');
  expect(game.screen()).toContain('Computer Otto wins!');
  expect(game.screen()).toMatch(/Would have worked.*\n.*toad.*\n.*trout/);
  expect(await game.results()).toMatchObject([
    { game: 'chain', score: 26, details: { words: ['cat', 'tiger', 'rabbit'], won: false, livesLost: 3 } },
  ]);
});

describe("keys pressed during the computer's turn", () => {
  test('a word that fits is played', async () => {
    const game = await start();
    await game.type('tiger\rtoad\r');
    expect(game.screen()).toMatch(/rabbi\[t\] \| \| toa\[d\]/);
  });

  test.each([
    ['dog\r', ''],
    ['do', 'g\r'],
    ['tiger\r', ''],
    ['\r', ''],
  ])('%j, then %j after its move, costs no life', async (early, late) => {
    const game = await start();
    await game.type(`tiger\r${early}`);
    await game.wait(BEAT);
    await game.type(late);
    expect(game.screen()).toContain('♥♥♥');
    await game.enter('dog');
    expect(game.screen()).toContain('♥♥♡');
  });

  test('do not work the menu when the game ends under them', async () => {
    const game = await start(['--chance', '0']);
    await game.type('tiger\rr');
    await game.wait(BEAT);
    await game.type('abbit\r');
    expect(game.screen()).toContain('Player One wins!');
    await game.wait(1000);
    await game.press('n');
    expect(game.screen()).toContain('1 word');
  });
});

test('the timer costs one life at a time, and stands still while the game is suspended', async () => {
  const game = await start(['--timer', '10']);
  await game.wait(60_000);
  expect(game.screen()).toContain('Time ran out');
  await game.wait(4000);
  await game.quit();
  const resumed = await play(['chain'], { saves: game.saves });
  expect(resumed.screen()).toContain('6s left');
  expect(resumed.screen()).toContain('♥♥♡');
});

test('a game resumes without its file, and other flags ask first', async () => {
  const list = zoo();
  const game = await start(['--list', list]);
  await game.enter('tiger');
  await game.quit();
  rmSync(list);
  const resumed = await play(['chain'], { saves: game.saves });
  await resumed.wait(BEAT);
  expect(resumed.screen()).toContain('Computer Otto plays rabbit');
  await resumed.quit();
  expect((await play(['chain', '--letters', '2'], { saves: game.saves })).screen()).toContain('Resume or start anew?');
});

test('ending a game in which nothing has happened records nothing', async () => {
  const game = await start();
  await game.quit();
  const next = await play(['chain', '--letters', '2'], { saves: game.saves });
  await next.press('e');
  expect(next.screen()).toContain('last 2 letters');
  expect(await next.results()).toEqual([]);
});

test('giving up is confirmed, and each human gets a result of their own', async () => {
  const game = await start(['--players', 'human,human', '--player', 'Ada']);
  await game.enter('tiger');
  await game.press('f8', 'escape');
  expect(game.screen()).toContain('Your turn, Player Two');
  await game.press('f8', 'enter');
  const results = (await game.results()).map(({ player, score, details }) => [player, score, details.won]);
  expect(results.sort()).toEqual([
    ['Ada', 26, true],
    ['Player Two', 0, false],
  ]);
});

test('an auto seat is watched, and its result is marked and worth nothing', async () => {
  const game = await start(['--players', 'auto,computer', '--chance', '0']);
  expect(game.screen()).toContain('You are watching');
  await game.wait(900);
  await game.wait(BEAT);
  const [result] = await game.results();
  expect(result).toMatchObject({ score: 0, mode: 'auto, file', details: { won: true, auto: true } });
  expect(result.details.words).toHaveLength(2);
});

test.each([
  [['--players', 'human'], 'two to four of human, computer and auto'],
  [['--first', 'zzyzx'], '"zzyzx", is not in the list'],
  [['--list', 'nmes'], 'The built-in lists are names,'],
])('%j is refused', async (flags, message) => {
  const game = await play(['chain', ...flags]);
  expect(await game.exited).toBe(2);
  expect(game.errors()).toContain(message);
});

describe('the preferences screen', () => {
  const openLobby = async (options = {}) => {
    const game = await play(['Ada'], options);
    await game.press('l');
    return game;
  };

  test('shows a live example without loading a list, and its values outlive a flag', async () => {
    const wordList = vi.spyOn(library, 'wordList');
    const game = await openLobby();
    await game.press('right');
    expect(game.screen()).toContain('Ahmet → Tahir');
    await game.press('down', 'left');
    expect(game.screen()).toContain('Ahmet → Metin');
    await game.press('escape', 's');
    expect(wordList).not.toHaveBeenCalled();
    wordList.mockRestore();
    await game.quit();
    const flagged = await play(['chain', '--letters', '2'], { saves: game.saves });
    expect(flagged.screen()).toMatch(/names-tr[\s\S]*last 2 letters/);
    await flagged.press('f8', 'y');
    await flagged.quit();
    expect((await openLobby({ saves: game.saves })).screen()).toContain('Ahmet → Metin');
  });

  test('a bad file gives a notice there, and does not bar the command afterwards', async () => {
    const game = await openLobby();
    await game.press('left', 'down');
    await game.enter('missing.txt');
    expect(game.screen()).toMatch(/Preferences[\s\S]*missing\.txt[\s\S]*missing\.txt/);
    await game.quit();
    expect((await play(['chain'], { saves: game.saves })).screen()).toContain('so this game uses names');
  });

  test('seats a friend by a new name, and next time by their profile', async () => {
    const game = await openLobby();
    await game.press('m', 'down', 'left', 'down');
    await game.enter('ada');
    expect(game.screen()).toContain('ada cannot take two seats');
    await game.enter('m');
    await game.press('f8', 'enter');
    expect(game.screen()).toContain('adam wins!');
    await game.press('b', 'up', 'left');
    expect(game.screen()).toContain('human: adam');
  });
});

test('a short game shows its goal, is dealt by its random alone, and asks for no ticks at rest', () => {
  const contextOf = (name) => {
    const profile = newProfile(name);
    const size = { width: 80, height: 24 };
    return { size, player: { id: name, name }, profile, settings: profile.settings, players: [], now: 0, library };
  };
  const deal = (name) => chainGame.start({ answersToWin: 5 }, seededRandom('day'), contextOf(name)).state;
  expect(deal('Ada').chain.history).toEqual(deal('Bob').chain.history);
  expect(JSON.stringify(chainGame.play.view(deal('Ada'), contextOf('Ada')))).toContain('Goal: 0 of 5 answers');
  expect(chainGame.play.tickMs(deal('Ada'), contextOf('Ada'))).toBeUndefined();
});

test('check reads a word file in the given language', async () => {
  const file = scratchFile('names.txt', 'Sıla\r\nSila\r\nAyşe\r\n');
  expect((await run(['check', file, '--game', 'chain'])).stdout).toContain('2 words');
  const turkish = await run(['check', file, '--game', 'chain', '--lang', 'tr', '--json']);
  expect(JSON.parse(turkish.stdout)).toEqual(['Sıla', 'Sila', 'Ayşe']);
});

test.each([
  ['animals', 'rhinoceros', 'squirrel lemur', 'rhino'],
  ['house', 'remote', 'easel ladder', 'remote control'],
])('in %s, another name for %s is a free warning that names it', async (list, first, between, typed) => {
  const game = await play(['chain', '--list', list, '--first', first, '--players', 'human,human']);
  for (const word of between.split(' ')) await game.enter(word);
  await game.enter(typed);
  expect(game.screen()).toContain(`counts as ${first}, which has been used`);
  expect(game.screen()).not.toContain('♡');
});

test.each([
  ['tacos', 'as taco, hands on O'],
  ['chips', 'chips +hands on S'],
])('the link of %s shows while it is typed', async (typed, shown) => {
  const game = await play(['chain', '--list', 'food', '--first', 'carrot']);
  await game.type(typed);
  expect(game.screen()).toMatch(new RegExp(shown));
});
