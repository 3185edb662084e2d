import { expect, test } from 'vitest';
import { readLessons } from '../../src/games/regex/start.ts';
import { library } from '../../src/storage/library.ts';
import { finishInOrder, INVITE, joining, RACE, startAgain } from '../support/classroom.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { bareClient, flakyLine, seated, testServer, until } from '../support/online.ts';
import { play } from '../support/play.ts';

const PUZZLE = { title: 'T', description: 'D', hint: '', type: 'search', match: ['cat'], skip: ['dog'], par: 'c' };

test("a ready class waits while the host's menu is open, and starts once it closes", async () => {
  const server = await testServer();
  const host = await play(['host', '--server', server.address, '--watch', '--seats', '2', '--player', 'Teacher']);
  await host.sees('You are watching');
  const invite = INVITE.exec(host.screen())[0];
  const [ada, bob] = [await play(['join', invite, '--player', 'Ada']), joining(server, invite.split('/')[1], 'Bob')];
  await ada.sees('Bob');
  await host.press('h', 'c');
  await bob.seesRoom(({ choosing }) => choosing);
  await ada.enter();
  bob.send({ type: 'ready', ready: true });
  await ada.sees(/✓ ready[\s\S]*✓ ready[\s\S]*Waiting for the host, who is choosing/);
  expect(host.screen()).toContain('Enter change the game');
  await host.press('escape');
  await ada.sees('Departing');
});

test('only the host holds the game back, and after a drop only while their place is kept', async () => {
  const server = await testServer();
  const [ada, bob, cy] = await seated(server, RACE, ['Ada', 'Bob', 'Cy'], 3);
  await startAgain(server, [ada, bob, cy]);
  await finishInOrder(server, [ada, bob, cy]);
  await ada.seesRoom(({ results }) => results);
  for (const client of [ada, cy]) client.send({ type: 'choosing', choosing: true });
  for (const client of [ada, bob, cy]) client.send({ type: 'ready', ready: true });
  await bob.seesRoom(({ members, choosing }) => choosing && members.every(({ ready }) => ready));
  ada.socket.disconnect();
  expect((await bob.seesRoom(({ host, you }) => host === you)).round).toBe(1);
  server.skip(30_000);
  await bob.seesRoom(({ round }) => round === 2);
});

test.each([
  ['race', '--text', 'The night mail crosses the border.', "the host's own text"],
  ['riddles', '--pack', 'What has keys but no locks?*piano', "the host's own,"],
  ['chain', '--list', 'cat\ntiger\nrat\ntoad\ndog\ngoat', "the host's own words"],
  ['regex', '--pack', JSON.stringify([PUZZLE]), "the host's own puzzles"],
])('a host who adds a computer to %s keeps their own file', async (game, flag, content, about) => {
  const file = scratchFile(game === 'regex' ? 'own.json' : 'own.txt', content);
  const { address } = await testServer();
  const host = await play(['host', '--server', address, '--game', game, flag, file, '--player', 'Ada']);
  await host.sees(about);
  await host.press('h', 'c', 'down', 'down', 'right', 'enter');
  await host.sees('Computer Otto');
  expect(host.screen()).toContain(about);
});

test('an option of the command line stays until the host chooses other content', async () => {
  const { address, skip } = await testServer();
  const host = await play(['host', '--server', address, '--words', '10', '--punctuation', '--player', 'Ada']);
  await host.sees('+punct');
  await host.press('h', 'c', 'down', 'right', 'enter');
  await host.sees(/\+punct[\s\S]*3 +\(empty seat/);
  skip(2000);
  await host.press('h', 'c', 'down', 'down', 'down', 'down', 'right', 'enter');
  await host.sees('time 15');
  expect(host.screen()).not.toContain('+punct');
});

test('a host turns to the regex lessons between games, and the form goes as far as the course', async () => {
  const { address } = await testServer();
  const host = await play(['host', '--server', address, '--game', 'regex', '--player', 'Ada']);
  await host.sees('level 3');
  await host.press('h', 'c', 'up', 'up', 'left', 'enter');
  await host.sees(`lessons, from ${readLessons(library).length}`);
});

test("the hold outlasts a drop of the host's line, with the form still open", async () => {
  const server = await testServer();
  const line = await flakyLine(server.address.split(':')[1]);
  const host = await play(['host', '--server', line.address, '--watch', '--seats', '2', '--player', 'Teacher']);
  await host.sees('You are watching');
  const code = INVITE.exec(host.screen())[0].split('/')[1];
  const [ada, bob] = ['Ada', 'Bob'].map((name) => joining(server, code, name));
  await host.sees('Bob');
  await host.press('h', 'c');
  await ada.seesRoom(({ choosing }) => choosing);
  for (const client of [ada, bob]) client.send({ type: 'ready', ready: true });
  await ada.seesRoom(({ members }) => members.every(({ ready }) => ready));
  const views = ada.all('room').length;
  line.cut();
  expect(await ada.seesRoom(({ host }) => host === 1 && ada.all('room').length > views)).toMatchObject({
    round: 0,
    choosing: true,
  });
  await host.sees('1 watching');
  expect(host.screen()).toContain('Enter change the game');
  await host.press('escape');
  await ada.seesRoom(({ play }) => play);
});

test('a host who restarts the game holds nothing back, and is told that a change drops their file', async () => {
  const [server, saves] = [await testServer(), scratchFolder()];
  const line = await flakyLine(server.address.split(':')[1]);
  const text = scratchFile('own.txt', 'The night mail.');
  const first = await play(['host', '--server', line.address, '--text', text, '--player', 'Ada'], { saves });
  await first.sees('(host, you)');
  const invite = INVITE.exec(first.screen())[0];
  const bob = joining(server, invite.split('/')[1], 'Bob');
  await first.press('h');
  await bob.seesRoom(({ choosing }) => choosing);
  await first.quit();
  await bob.seesRoom(({ members }) => members[0].away);
  const again = await play(['join', invite, '--player', 'Ada'], { saves });
  await again.sees('(host, you)');
  await bob.seesRoom(({ choosing }) => !choosing);
  await again.press('h', 'c');
  expect(again.screen()).toContain('A change drops the file now in use');
});

test('own content goes on in turn after a change of options or another game, and other content starts anew', async () => {
  const server = await testServer();
  const own = { game: 'race', passages: ['first', 'second', 'third'] };
  const clients = await seated(server, own);
  const texts = [];
  for (const setup of [undefined, { ...own, errors: 'skip' }, RACE, own, { ...own, passages: ['one', 'two'] }]) {
    server.skip(2000);
    if (setup) await clients[0].ask({ type: 'setup', setup }, 'room');
    await startAgain(server, clients);
    const { play, round } = clients[0].room();
    texts.push(play.match.course.text);
    for (const client of clients) client.send({ type: 'give-up', round });
    for (const client of clients) await client.seesRoom(({ results }) => results);
  }
  expect(texts).toEqual(['first', 'second', 'night mail', 'third', 'one']);
});

test('lessons go on in turn too, until the host names another to start from', async () => {
  const server = await testServer();
  const clients = await seated(server, { game: 'regex', lesson: 2 });
  const titles = [];
  for (const lesson of [2, 2, 9]) {
    server.skip(2000);
    await clients[0].ask({ type: 'setup', setup: { game: 'regex', lesson } }, 'room');
    await startAgain(server, clients);
    const { play, round } = clients[0].room();
    titles.push(play.match.challenge.title);
    for (const client of clients) client.send({ type: 'give-up', round });
    for (const client of clients) await client.seesRoom(({ results }) => results);
  }
  expect(titles).toEqual([2, 3, 9].map((number) => readLessons(library)[number - 1].title));
});

test('the host removes a player and locks the room; nobody else can', async () => {
  const server = await testServer();
  const host = await play(['host', '--server', server.address, '--seats', '4', '--player', 'Ada']);
  await host.sees('(host, you)');
  const code = INVITE.exec(host.screen())[0].split('/')[1];
  const bob = joining(server, code, 'Bob');
  await host.sees('Bob');
  const eve = joining(server, code, 'Eve');
  await host.sees('Eve');
  for (const message of [
    { type: 'remove', id: 1 },
    { type: 'lock', locked: true },
    { type: 'setup', setup: RACE },
    { type: 'podium' },
  ]) {
    expect((await eve.ask(message, 'refused')).message).toContain('Only the host');
  }
  await host.press('h', 'r', 'down', 'enter', 'h', 'l');
  expect((await until(() => eve.all('closed')[0])).message).toContain('removed you');
  await bob.seesRoom(({ locked, members }) => locked && members.length === 2);
  const again = joining(server, code, 'Eve', true);
  expect((await until(() => again.all('refused')[0])).reason).toBe('locked');
  bob.socket.disconnect();
  await host.sees('away');
  await bareClient(server).ask({ type: 'join', code, name: 'Bob', tokens: [bob.all('seated')[0].token] }, 'seated');
});

test('whoever stands in for a host who has dropped cannot remove them', async () => {
  const [ada, bob] = await seated(await testServer(), RACE);
  ada.socket.disconnect();
  await bob.seesRoom(({ host, you }) => host === you);
  expect((await bob.ask({ type: 'remove', id: 1 }, 'refused')).message).toContain('came after you');
});

test('a bad setup is refused, and the room keeps its game', async () => {
  const [ada] = await seated(await testServer(), RACE);
  expect((await ada.ask({ type: 'setup', setup: { game: 'chain', first: 'tzzq' } }, 'refused')).reason).toBe(
    'bad-setup',
  );
  expect((await ada.ask({ type: 'start' }, 'room')).room.game).toBe('race');
});
