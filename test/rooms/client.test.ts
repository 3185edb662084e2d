import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { INVITE } from '../support/classroom.ts';
import { scratchFile } from '../support/files.ts';
import { flakyLine, listening, mockServer, seated, testServer } from '../support/online.ts';
import { play, run } from '../support/play.ts';

async function failure(args) {
  const game = await play([...args, '--player', 'Ada'], { mayFail: true });
  return [await game.exited, game.errors()];
}

test('the Online menu hosts on a named server, joins by invite and shows the top ten', async () => {
  const { address } = await testServer();
  const ada = await play(['Ada']);
  await ada.press('o', 'h', 'right', 'down', 'right', 'up', 'up');
  await ada.enter(address);
  await ada.sees('Regex duel: level 3');
  const bob = await play(['Bob']);
  await bob.press('o', 'j');
  await bob.enter(`${address}/WRONG-CODE2`);
  await bob.sees('There is no room with that code');
  await bob.press('ctrl-u');
  await bob.enter(INVITE.exec(ada.screen())[0].toLowerCase());
  await bob.sees('Ada (host)');
  await bob.enter();
  await ada.sees(/Bob +✓ ready[\s\S]*3 +\(empty seat\)/);
  await bob.press('t');
  await bob.sees('Nobody yet');
  await ada.press('g');
  await bob.sees('Departing in 3');
});

test('each way of failing to get a seat ends the command with a plain message', async () => {
  const server = await testServer();
  const { code } = await seated(server, { game: 'race' });
  const closed = createServer();
  const nobody = await listening(closed);
  closed.close();
  const silent = await listening(createServer((socket) => socket.on('error', () => {}).resume()));
  const later = await mockServer((io) =>
    io.use((_, next) => next(new Error('That server speaks version 2 of the protocol.'))),
  );
  for (const [args, message] of [
    [['host', '--bind', '127.0.0.1', '--port', server.address.split(':')[1]], 'is already in use'],
    [['join', `${nobody}/ABC`], `Cannot reach ${nobody}: no server is listening`],
    [['join', `${silent}/ABC`], `Cannot reach ${silent}`],
    [['join', `${server.address}/ABC`], 'no room with that code'],
    [['join', `${server.address}/${code}`], 'room is full'],
    [['join', `${later}/ABC`], 'version 2 of the protocol'],
  ]) {
    expect(await failure(args)).toEqual([1, expect.stringContaining(message)]);
  }
  expect(await run(['scores', '--server', nobody])).toMatchObject({ status: 1, stdout: '' });
});

test.each([
  [['join', 'nonsense'], 'is not an invite'],
  [['host', '--game', 'race', '--letters', '2'], '--letters is no option of a race room'],
  [['host', '--seats', '41'], 'from 2 to 40'],
  [['host', '--seats', '3', '--computers', '3'], 'too few for 3 computers and you'],
  [['host', '--server', '127.0.0.1:1', '--port', '1'], 'leave them out with --server'],
])('%j is wrong usage', async (args, message) => {
  expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("a server's text cannot reach the terminal as an escape, and nonsense from it ends the visit", async () => {
  const hostile = '\x1b]0;x\x07\u009b2J';
  const [ada] = await seated(await testServer(), { game: 'race' }, ['Ada'], 2);
  const room = await ada.seesRoom(Boolean);
  const address = await mockServer((io) =>
    io.on('connection', (socket) =>
      socket.on('message', ({ type }) => {
        if (type === 'top')
          return socket.send({ type: 'top', entries: [{ player: `=Eve${hostile}`, game: 'race', score: 1 }] });
        if (type === 'ready') return socket.send({ type: 'room', room: { members: 7 } });
        socket.send({ type: 'news-from-a-later-version' });
        socket.send({ type: 'seated', code: hostile, token: 't' });
        const members = [{ id: 1, name: `Eve${hostile}`, ready: false, away: false, wins: 0 }];
        return socket.send({ type: 'room', room: { ...room, about: hostile, members } });
      }),
    ),
  );
  const game = await play(['join', `${address}/ABC`, '--player', 'Ada']);
  await game.sees('Eve]0;x2J');
  await game.enter();
  await game.sees(/Departures[\s\S]*makes no sense/);
  const { stdout } = await run(['scores', '--server', address, '--csv']);
  expect(stdout).toContain("'=Eve");
  for (const sequence of ['\x1b]', '\x07', '\u009b']) expect(game.reader.raw + stdout).not.toContain(sequence);
});

test('a host with company is asked before closing the room, and the others are told', async () => {
  const ada = await play(['host', '--bind', '127.0.0.1', '--port', '0', '--text', scratchFile('a.txt', 'night mail')]);
  await ada.sees("host's own text");
  const bob = await play(['join', INVITE.exec(ada.screen())[0]]);
  expect(bob.screen()).toContain('Your name');
  await bob.enter('player one');
  await ada.sees('player one (2)');
  await ada.press('escape');
  expect(ada.screen()).toContain('closes the room for everyone');
  await ada.press('y');
  await bob.sees(/Departures[\s\S]*The server has closed/);
});

test("a setup that only the server can refuse is wrong usage too, and a seed deals the same on another's server", async () => {
  const { address } = await testServer();
  expect(await failure(['host', '--server', address, '--first', 'tzzq'])).toEqual([2, expect.stringContaining('tzzq')]);
  const dealt = async () => {
    const host = await play(['host', '--server', address, '--seed', '7', '--words', '5']);
    await host.sees('(host, you)');
    const friend = await play(['join', INVITE.exec(host.screen())[0], '--player', 'Player One']);
    await host.sees('(2)');
    await host.press('g');
    await friend.sees('Departing');
    return /─ Words.*\n.*\n(.*)/.exec(friend.screen())[1];
  };
  expect(await dealt()).toBe(await dealt());
});

test('a connection with a round trip of 1.2 seconds gets a seat', async () => {
  const server = await testServer();
  const { code } = await seated(server, { game: 'race' }, ['Ada'], 2);
  const line = await flakyLine(Number(server.address.split(':')[1]), 600);
  const bob = await play(['join', `${line.address}/${code}`, '--player', 'Bob']);
  await bob.sees('Bob (you)');
});

test("the first release's host form is remembered", async () => {
  const game = await play(['Ada']);
  await game.quit();
  const path = join(
    game.saves,
    readdirSync(game.saves).find((name) => name.endsWith('.profile.json')),
  );
  const online = { game: 'race', seats: 5, race: '30 seconds', type: 'any', difficulty: 7, timer: 45, invite: '' };
  writeFileSync(
    path,
    JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), version: 1, boardedAt: 1, progress: { online } }),
  );
  const again = await play([], { saves: game.saves });
  await again.press('o', 'h');
  expect(again.screen()).toMatch(/Seats +5[\s\S]*Seconds +30/);
  await again.press('right');
  expect(again.screen()).toMatch(/Difficulty +7[\s\S]*Kind +any/);
  await again.press('right');
  expect(again.screen()).toMatch(/Turn timer +45/);
});
