import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';
import { raceOn, typeAt } from './typist.ts';

test('the passage shows during the countdown, which takes no keys and no time', async () => {
  const game = await play(['p', '--text', scratchFile('text.txt', 'night mail')]);
  expect(game.screen()).toContain('night mail');
  expect(game.screen()).toContain('Departing in 5');
  await game.type('xx');
  await game.wait(5000);
  await typeAt(game, 'night mail');
  const [{ score, details }] = await game.results();
  expect(score).toBe(60);
  expect(details).toMatchObject({ wpm: 60, rawWpm: 60, accuracy: 100, consistency: 100, seconds: 2 });
});

test('a mistake turns all that follows red and underlined, and still counts once mended', async () => {
  const game = await raceOn('red fox runs');
  await typeAt(game, 'red gox');
  const look = (offset) => {
    const cell = game.reader.cellAt('red gox', offset);
    return [cell.getFgColor(), Boolean(cell.isUnderline())];
  };
  expect([look(0), look(4), look(6), look(8)]).toEqual([
    [34, false],
    [167, true],
    [167, true],
    [-1, false],
  ]);
  await game.press('left', 'up', 'f5', 'ctrl-w');
  await typeAt(game, 'fo');
  await game.press('alt-backspace');
  await typeAt(game, 'fxx\b\x7fox runs');
  const [{ details }] = await game.results();
  expect(details).toMatchObject({ mistakes: 5, accuracy: 73.7 });
  expect(details.rawWpm).toBeGreaterThan(details.wpm);
});

test('typographic characters are typed in their plain forms, and other alphabets as they are', async () => {
  const game = await raceOn('“It’s\u00a0late”—да…');
  await typeAt(game, `"It's late"-да...`);
  expect((await game.results())[0].details.accuracy).toBe(100);
});

test('in code Enter ends a line, indentation is skipped and Tab throws nothing away', async () => {
  const game = await raceOn('if (late) {\n\trun();\n}\n');
  expect(game.screen()).toContain('│     run();↵');
  await typeAt(game, 'if (late) {\r\trun();\r}');
  expect((await game.results())[0].details).toMatchObject({ accuracy: 100, characters: 20 });
});

test('a long passage wraps between words and scrolls', async () => {
  const words = Array.from({ length: 600 }, (_, index) => `w${index}x`);
  const game = await raceOn(words.join(' '));
  const shown = () => game.screen().match(/\bw\d+\w*/g);
  expect(shown()).toEqual(words.slice(0, shown().length));
  await game.typeQuickly(`${words.slice(0, 300).join(' ')} `);
  expect(shown()).toContain('w300x');
  expect(shown()).not.toContain('w0x');
});

test('a paste is ignored with a notice, and a burst past 350 words per minute is not recorded', async () => {
  const game = await raceOn('night mail');
  await game.paste('night mail');
  expect(game.screen()).toContain('Pasted text is ignored');
  await typeAt(game, 'night mail', 20);
  expect(game.screen()).toContain('Not recorded: it was faster than 350');
  expect(await game.results()).toEqual([]);
});

test('thirty seconds of mashed keys score near zero', async () => {
  const game = await play(['race', '--time', '30']);
  await game.enter();
  for (let second = 0; second < 30; second++) {
    await game.type('asdf jkl; ');
    await game.wait(1000);
  }
  const [{ mode, details }] = await game.results();
  expect(mode).toBe('time 30');
  expect(details.wpm).toBeLessThan(2);
  expect(details).toMatchObject({ rawWpm: 120, seconds: 30 });
});

test('two first keys 5 ms apart make no spike', async () => {
  const game = await raceOn('night mail');
  await typeAt(game, 'ni', 5);
  expect(game.screen()).toContain('24 wpm');
});

test('keys in flight do not dismiss the result; a retry races the ghost and is a second result', async () => {
  const game = await raceOn('night mail');
  await typeAt(game, 'night mail');
  await typeAt(game, ' and\rs', 150);
  expect(game.screen()).toContain('Your first best to beat');
  expect(game.screen()).toContain('Raw speed by second');
  await game.wait(1000);
  await game.press('a', 'enter');
  const ghostColumn = () =>
    game.reader
      .lines()
      .find((line) => line.includes('Best'))
      .indexOf('(o>');
  const start = ghostColumn();
  await typeAt(game, 'night', 100);
  expect(game.screen()).toMatch(/Best.*60 wpm/);
  expect(ghostColumn()).toBeGreaterThan(start + 8);
  await typeAt(game, ' mail', 100);
  expect(game.screen()).toContain('A new best, up 60');
  expect((await game.results()).map(({ score }) => score)).toEqual([60, 120]);
});

test('the clock stands still under Help and in a shrunken window', async () => {
  const game = await raceOn('night mail');
  await typeAt(game, 'night');
  await game.resize(20, 5);
  await game.wait(60_000);
  await game.resize(80, 24);
  await game.press('f1');
  await game.wait(60_000);
  await game.press('escape');
  await typeAt(game, ' mail');
  expect((await game.results())[0].details.seconds).toBe(2);
});

test('leaving discards the race', async () => {
  const game = await raceOn('night mail');
  await typeAt(game, 'night');
  await game.press('escape', 'enter');
  expect(game.screen()).toContain('Departures');
  expect(game.screen()).not.toContain('resume');
  expect(await game.results()).toEqual([]);
});

test('a drill practises the keys that earlier races missed', async () => {
  const game = await raceOn('a wide wet wall');
  await typeAt(game, 'a q\bwide q\bwet q\bwall');
  await game.quit();
  const drill = await play(['race', '--drill'], { saves: game.saves });
  expect(drill.screen()).toMatch(/Drill on w/);
  expect(drill.reader.lines().slice(9, 14).join('').match(/w/g).length).toBeGreaterThan(5);
});

test('the lobby remembers the kind of race, and the command then uses it', async () => {
  const game = await play(['Ada']);
  await game.press('t', 'right', 'right', 'down', 'left', 'm', 'down', 'down', 'right', 'down', 'right');
  await game.quit();
  const next = await play(['race'], { saves: game.saves });
  expect(next.screen()).toContain('Words 10 +punct +num');
  expect(next.reader.lines().slice(9, 13).join(' ')).toMatch(/\d.*[.?!]/);
});

test('a race with every key in it adds at most 2 KB to a profile, spare copies included', async () => {
  const everyKey = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index)).join('');
  const game = await raceOn(everyKey);
  const size = () => readdirSync(game.saves).reduce((total, name) => total + statSync(join(game.saves, name)).size, 0);
  await typeAt(game, everyKey);
  const before = size();
  await game.wait(1000);
  await game.press('a', 'enter');
  await typeAt(game, everyKey);
  expect(await game.results()).toHaveLength(2);
  expect(size() - before).toBeLessThanOrEqual(2000);
});

test.each([
  ['an empty file', ' \n', 'is empty'],
  ['a binary file', Buffer.from([137, 80, 78, 71, 0, 0, 0, 13, 1, 2]), 'not plain text'],
  ['a file of pictures', '🚂🚃', 'nothing in it to type'],
])('%s is refused', async (_, content, cause) => {
  const { status, stderr } = await run(['check', scratchFile('text.txt', content), '--game', 'race']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('two kinds of race at once are refused', async () => {
  const game = await play(['race', '--time', '15', '--words', '10']);
  expect(await game.exited).toBe(2);
  expect(game.errors()).toContain('--time and --words');
});

test('a remembered file that has gone is named in the lobby, and does not bar the plain command', async () => {
  const game = await play(['Ada']);
  await game.press('t', 'left', 'down');
  await game.enter('no-such-text.txt');
  expect(game.screen()).toContain('Cannot read no-such-text.txt');
  await game.quit();
  const next = await play(['race'], { saves: game.saves });
  expect(next.screen()).toMatch(/TYPE RACE · Passage[\s\S]*Your own text cannot be read/);
});

test('a paste that the terminal does not mark is ignored too, however long the player waited', async () => {
  const text = 'the night mail left the coast an hour late';
  const game = await raceOn(text);
  await game.wait(5000);
  await game.type(text);
  expect(game.screen()).toContain('Pasted text is ignored');
  expect(await game.results()).toEqual([]);
  await typeAt(game, text);
  expect(await game.results()).toMatchObject([{ details: { accuracy: 100 } }]);
});

test('text in an old Cyrillic encoding is read, not garbled', async () => {
  const file = scratchFile('text.txt', Buffer.from('ok\n\xef\xee\xe5\xe7\xe4', 'latin1'));
  const { stdout } = await run(['check', file, '--game', 'race', '--json']);
  expect(JSON.parse(stdout)).toEqual(['ok поезд']);
});
