import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { loadRoomGames } from '../../src/rooms/entry.ts';
import { dealGame } from '../../src/rooms/room/dealing.ts';
import { newRoom, receive, tick } from '../../src/rooms/room/room.ts';
import { admit, reseat } from '../../src/rooms/room/state.ts';
import { library } from '../../src/storage/library.ts';
import { finishInOrder, joining, pupils, RACE, sendKeys, startAgain } from '../support/classroom.ts';
import { playing, seated, testServer, until } from '../support/online.ts';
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

test('a move for an earlier or a later round changes nothing', async () => {
  const server = await testServer();
  const clients = await playing(server, { game: 'race', passages: ['night mail'] });
  const [ada, bob] = clients;
  for (const client of clients) client.send({ type: 'give-up', round: 1 });
  await ada.seesRoom(({ results }) => results);
  for (const client of clients) client.send({ type: 'rematch' });
  server.skip(-(await ada.seesRoom(({ round }) => round === 2)).play.elapsedMs);
  for (const round of [1, 3]) ada.send({ type: 'keys', round, from: 0, keys: 'night' });
  ada.send({ type: 'give-up', round: 1 });
  sendKeys(ada, 'ni');
  const { lanes } = await until(() => bob.all('progress').find(({ round, lanes }) => round === 2 && lanes[0].done));
  expect(lanes[0]).toMatchObject({ status: 'playing', done: 2 });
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

describe('computers', () => {
  /** Ada gives up at once, so the computer plays on alone, in a hurry. */
  async function computerResult(server, setup, level) {
    const [ada] = await playing(server, setup, ['Ada'], { computers: 1, level });
    ada.send({ type: 'give-up', round: 1 });
    const { results, members } = await ada.seesRoom((room) => room.results);
    expect(members[1]).toMatchObject({ name: expect.stringMatching(/^Computer /), computer: level });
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
    await ada.sees(/Computer Pip \(easy\) keen.* ✓ ready/);
    await ada.enter();
    await ada.sees('Departing');
    server.skip(3000);
    await ada.wait(3000);
    await ada.enter('tiger');
    await ada.sees('Computer Pip is thinking');
    server.skip(1500);
    await ada.sees(/Computer Pip plays r/i);
  });

  test('that have used up their share of the thread make one move a tick, and are ranked by their points', async () => {
    const games = await loadRoomGames(GAMES);
    const setup = JSON.stringify({ game: 'chain', list: 'animals' });
    const { summary, next } = dealGame(games, library, { setup, played: {}, dealt: [], seed: '1' });
    const plan = { ...summary, setup, game: games.find(({ id }) => id === 'chain') };
    const seating = { seats: 12, computers: 11, level: 'easy' };
    const context = { now: 0, library, isOutOfTime: () => true };
    const opened = newRoom({ id: 'id', seed: 'seed', plan, next, listed: false, ...seating });
    let room = reseat(admit(opened, { name: 'Ada', watch: false, canWatch: true }), seating);
    room = receive(room, 1, { type: 'start' }, context).room;
    context.now = 3000;
    room = receive(room, 1, { type: 'give-up', round: 1 }, context).room;
    const moved = [];
    while (room.match) {
      const before = room.match.state.tables;
      context.now += 100;
      room = tick(room, context).room;
      const tables = room.match?.state.tables ?? [];
      moved.push(tables.filter(({ chain }, index) => chain.history.length > before[index].chain.history.length).length);
    }
    expect(Math.max(...moved)).toBe(1);
    expect(room.results.standings[0].score).toBeGreaterThan(0);
  });
});
