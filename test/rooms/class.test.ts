import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { finishInOrder, INVITE, joining, pupils, RACE, startAgain } from '../support/classroom.ts';
import { scratchFolder } from '../support/files.ts';
import { bareClient, playing, seated, testServer, until } from '../support/online.ts';
import { play } from '../support/play.ts';

describe('a room of 40', () => {
  test('shows every name in the lobby, leaders and neighbours in the race, all to a watcher, and results that scroll', async () => {
    const server = await testServer();
    const clients = await seated(server, RACE, pupils(39), 40);
    const invite = `${server.address}/${clients.code}`;
    const [ada, teacher] = [
      await play(['join', invite, '--player', 'Ada']),
      await play(['join', invite, '--watch', '--player', 'Teacher']),
    ];
    await ada.sees('Ada (you)');
    await ada.sees('1 watching');
    for (const name of pupils(39)) expect(ada.screen()).toContain(`${name} `);
    await ada.enter();
    await startAgain(server, clients, [ada, teacher]);
    await finishInOrder(server, clients.slice(0, 20));
    await ada.sees(/you are 40th of 40[\s\S]* 1 Pupil 1 [\s\S]*39 Pupil 39[\s\S]*40 Ada/);
    await teacher.sees(/Pupil 20 +█+ +✓/);
    for (const name of [...pupils(39), 'Ada']) expect(teacher.screen()).toContain(`${name} `);
    server.skip(1000);
    await ada.type('night mail');
    await ada.wait(100);
    await teacher.sees(/Ada +█+ +✓/);
    server.skip(15_000);
    await ada.sees('Pupil 1 wins! You came 21st of 40.');
    await ada.wait(1000);
    await ada.press('pagedown');
    expect(ada.screen()).toMatch(/Player +Tonight[\s\S]*21 +Ada +20 \(\+20\)/);
    expect(await teacher.results()).toEqual([]);
  });

  test('tells each of those who finish together their own result, while the last still types', async () => {
    const server = await testServer();
    const clients = await seated(server, RACE, pupils(40), 40);
    await startAgain(server, clients);
    server.skip(2000);
    const finishers = clients.slice(1);
    for (const client of finishers) client.send({ type: 'keys', round: 1, from: 0, keys: 'night mail' });
    const rooms = await Promise.all(finishers.map((client) => client.seesRoom(({ result }) => result)));
    expect(new Set(rooms.map(({ result }) => result.id)).size).toBe(39);
    expect(rooms.filter(({ play }) => play)).toHaveLength(39);
  });

  test('takes 100 watchers and no more, and refuses a 41st player before the first game', async () => {
    const server = await testServer();
    const { code } = await seated(server, RACE, ['Ada'], 40, { computers: 39 });
    const late = joining(server, code, 'Late');
    expect((await until(() => late.all('refused')[0])).message).toContain('You can still watch');
    const watchers = pupils(100).map((name) => joining(server, code, name, true));
    await watchers[0].seesRoom((room) => room.watchers.length === 100);
    const extra = joining(server, code, 'Extra', true);
    expect(await until(() => extra.all('refused')[0])).toMatchObject({
      reason: 'full',
      message: expect.stringContaining('100 watchers'),
    });
  });

  test('plays Last Letter at tables of four, says so, and ends by the clock', async () => {
    const server = await testServer();
    const clients = await seated(server, { game: 'chain', list: 'animals', first: 'cat', timer: 3600 }, pupils(39), 40);
    const ada = await play(['join', `${server.address}/${clients.code}`, '--player', 'Ada']);
    const watcher = await play(['join', `${server.address}/${clients.code}`, '--watch', '--player', 'W']);
    await ada.sees('Ada (you)');
    await ada.sees('1 watching');
    await ada.enter();
    await startAgain(server, clients, [ada, watcher], 'you play at tables of up to 4');
    await ada.sees(/Table \d+ of 10/);
    const first = clients.filter((client) => client.room().play.match.seat === 0);
    expect(first.length).toBeGreaterThanOrEqual(9);
    expect(clients.map((client) => client.room().play.match.chain.seats.length)).toEqual(Array(39).fill(4));
    const elsewhere = first[1].all('room').length;
    await first[0].ask({ type: 'word', round: 1, word: 'tiger' }, 'room');
    await watcher.sees(/Table \d+ +tiger/);
    expect(watcher.screen()).toContain('Table 10');
    expect(first[1].all('room')).toHaveLength(elsewhere);
    server.skip(300_000);
    const { results, you } = await first[0].seesRoom((room) => room.results);
    expect(results.standings.filter(({ won }) => won).map(({ id }) => id)).toEqual([you]);
  });
});

test('a latecomer watches, cannot move, and is seated for the next game', async () => {
  const server = await testServer();
  const clients = await playing(server, RACE);
  const late = joining(server, clients.code, 'Cy');
  const room = await late.seesRoom(({ play }) => play);
  expect([room.members.length, room.watchers]).toEqual([2, [{ id: 3, name: 'Cy', waiting: true }]]);
  expect((await late.ask({ type: 'keys', round: 1, from: 0, keys: 'n' }, 'refused')).message).toContain('watching');
  await finishInOrder(server, clients);
  expect((await late.seesRoom(({ results }) => results)).result).toBeUndefined();
  await startAgain(server, [...clients, late]);
  expect(late.room().play.lanes.map(({ name }) => name)).toEqual(['Ada', 'Bob', 'Cy']);
});

test('someone who scores nothing is told so, as their row may be out of sight', async () => {
  const server = await testServer();
  const clients = await seated(server, RACE, ['Bob', 'Cy'], 3);
  const ada = await play(['join', `${server.address}/${clients.code}`, '--player', 'Ada']);
  await ada.sees('(you)');
  await ada.enter();
  await startAgain(server, clients, [ada]);
  await finishInOrder(server, clients);
  server.skip(15_000);
  await ada.sees('Bob wins! You did not score.');
});

test('one Esc in a live game asks first', async () => {
  const server = await testServer();
  const clients = await seated(server, RACE, ['Ada'], 2);
  const bob = await play(['join', `${server.address}/${clients.code}`, '--player', 'Bob']);
  await bob.sees('(you)');
  clients[0].send({ type: 'start' });
  await bob.sees('Departing');
  await bob.press('escape');
  expect(bob.screen()).toContain('A game is under way');
  await bob.press('escape');
  expect(bob.screen()).toContain('night mail');
  await bob.press('escape', 'enter');
  await clients[0].seesRoom(({ members }) => members.length === 1);
});

describe('an evening', () => {
  test('a host who watches changes the game, and points add up to a podium and a CSV file', async () => {
    const [home, folder] = [process.cwd(), scratchFolder()];
    process.chdir(folder);
    onTestFinished(() => process.chdir(home));
    const server = await testServer();
    const host = await play([
      'host',
      '--server',
      server.address,
      '--watch',
      '--seats',
      '3',
      '--words',
      '10',
      '--player',
      'Teacher',
    ]);
    await host.sees('You are watching');
    const code = INVITE.exec(host.screen())[0].split('/')[1];
    const clients = [];
    for (const name of ['Ada', '=Bob', 'Cy'])
      await clients[clients.push(joining(server, code, name)) - 1].seesRoom(() => true);
    await startAgain(server, clients);
    for (const client of clients) {
      server.skip(5000);
      await client.ask({ type: 'keys', round: 1, from: 0, keys: client.room().play.match.course.text }, 'room');
    }
    await host.sees('Ada wins!');
    await host.wait(1000);
    await host.press('h', 'c', 'right', 'right', 'enter');
    await host.sees(/Last Letter: names[\s\S]*Ada +not ready +3 points tonight/);
    await startAgain(server, clients);
    for (const client of clients.slice(0, 2)) client.send({ type: 'give-up', round: 2 });
    await host.sees('Cy wins!');
    await host.wait(1000);
    await host.press('h', 'e');
    await host.sees(/1st[\s\S]*after 2 games[\s\S]*1 +Cy +4 +1[\s\S]*2 +Ada +3 +1[\s\S]*3 +=Bob +2 +0/);
    await clients[0].seesRoom(({ evening }) => evening.podium);
    for (const saved of [/room-2026-03-04\.csv/, /-2\.csv/]) {
      await host.press('h', 's');
      await host.sees(saved);
    }
    const lines = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')
      .trimEnd()
      .split('\n');
    expect(lines).toHaveLength(7);
    expect(lines[0]).toBe('round,game,options,place,player,computer,score,points');
    expect(lines[2]).toMatch(/^1,race,words 10,2,'=Bob,,[\d.]+,2$/);
    await startAgain(server, clients);
    expect(clients[0].room().evening.games).toBe(1);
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
});

describe('computers', () => {
  /** Ada gives up at once, so the computer plays on alone, in a hurry. */
  async function computerResult(server, setup, level) {
    const [ada] = await playing(server, setup, ['Ada'], { computers: 1, level });
    ada.send({ type: 'give-up', round: 1 });
    const { results, members } = await ada.seesRoom((room) => room.results);
    expect(members[1]).toMatchObject({ name: 'Computer 1', computer: level });
    expect((await ada.ask({ type: 'top' }, 'top')).entries).toEqual([]);
    return results.standings.find(({ computer }) => computer);
  }

  test.each([
    { game: 'race', words: 15 },
    { game: 'regex', difficulty: 2, type: 'search' },
  ])('score more at each level of $game, keep nobody waiting, and stay out of the top ten', async (setup) => {
    const levels = ['easy', 'normal', 'hard'];
    const [easy, normal, hard] = await Promise.all(
      levels.map(async (level) => (await computerResult(await testServer(), setup, level)).score),
    );
    expect(easy).toBeGreaterThan(0);
    expect(normal).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(normal);
  });

  test('answer in Last Letter, and are marked in the lobby', async () => {
    const server = await testServer();
    const ada = await play([
      'host',
      '--server',
      server.address,
      '--computers',
      '1',
      '--level',
      'easy',
      '--list',
      'animals',
      '--first',
      'cat',
    ]);
    await ada.sees(/Computer 1 \(easy\) +✓ ready/);
    await ada.enter();
    await ada.sees('Departing');
    server.skip(3000);
    await ada.wait(3000);
    await ada.enter('tiger');
    await ada.sees('Computer 1 is thinking');
    server.skip(1500);
    await ada.sees(/Computer 1 plays r/i);
  });
});
