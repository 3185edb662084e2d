import { expect, test } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { loadRoomGames } from '../../src/rooms/games.ts';
import { dealGame } from '../../src/rooms/room/dealing.ts';
import { newRoom, receive, tick } from '../../src/rooms/room/room.ts';
import { admit, reseat } from '../../src/rooms/room/seating.ts';
import { library } from '../../src/storage/library.ts';
import { RACE } from '../support/classroom.ts';
import { bareClient, playing, testServer } from '../support/online.ts';

const finish = (client) => client.ask({ type: 'keys', round: 1, from: 0, keys: 'night mail' }, 'room');

test('a player who is away as one game ends and the next begins still gets their result', async () => {
  const server = await testServer();
  const clients = await playing(server, { game: 'race', time: 5 }, ['Ada', 'Bob', 'Cy']);
  const [ada, bob, cy] = clients;
  server.skip(1000);
  cy.send({ type: 'keys', round: 1, from: 0, keys: cy.room().play.match.course.text.slice(0, 12) });
  await cy.ask({ type: 'top' }, 'top');
  cy.socket.disconnect();
  await ada.seesRoom(({ members }) => members[2].away);
  server.skip(4000);
  const { results } = await ada.seesRoom((room) => room.results);
  for (const client of [ada, bob]) client.send({ type: 'ready', ready: true });
  await ada.seesRoom(({ round }) => round === 2);
  const { room } = await bareClient(server).ask(
    { type: 'rejoin', code: clients.code, token: cy.all('seated')[0].token },
    'room',
  );
  expect(results.standings[0].name).toBe('Cy');
  expect(room.result).toEqual({ id: expect.stringMatching(/-1-3$/), outcome: results.standings[0].outcome });
});

test('the podium stays up though the last player to be ready then says so', async () => {
  const server = await testServer();
  const [ada, bob] = await playing(server, RACE);
  server.skip(2000);
  await Promise.all([finish(ada), finish(bob)]);
  await ada.seesRoom(({ results }) => results);
  ada.send({ type: 'ready', ready: true });
  ada.send({ type: 'podium' });
  await bob.seesRoom(({ evening }) => evening.podium);
  bob.send({ type: 'ready', ready: true });
  const { members, evening } = await bob.seesRoom((room) => room.members[1].ready || room.play);
  expect([evening.podium, members[0].ready]).toEqual([true, false]);
});

test('computers that have used up their share of the thread make one move a tick, and are ranked by their points', async () => {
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
