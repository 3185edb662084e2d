import { describe, expect, test } from 'vitest';
import { sendKeys } from '../support/classroom.ts';
import { bareClient, playing, seated, testServer, until } from '../support/online.ts';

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

describe('a player who drops', () => {
  test('gets their place back within 30 seconds, and no other room notices', async () => {
    const server = await testServer();
    const others = await seated(server, { game: 'race' }, ['Cy', 'Di']);
    const clients = await playing(server, { game: 'race', passages: ['night mail'] });
    const [ada, bob] = clients;
    const heard = others[0].inbox.length;
    sendKeys(bob, 'nix');
    await until(() => ada.all('progress').length > 0);
    bob.socket.disconnect();
    await ada.seesRoom(({ members }) => members[1].away);
    server.skip(29_000);
    const back = bareClient(server);
    const { room } = await back.ask(
      { type: 'join', code: clients.code.toLowerCase(), name: 'Bob', tokens: [bob.all('seated')[0].token] },
      'room',
    );
    expect([room.you, room.play.match.keys]).toEqual([2, 'nix']);
    expect(others[0].inbox).toHaveLength(heard);
  });

  test('loses it after that; the next player hosts, and an empty room is freed', async () => {
    const server = await testServer();
    const clients = await seated(server, { game: 'race' });
    const [ada, bob] = clients;
    ada.socket.disconnect();
    await bob.seesRoom(({ host, you }) => host === you);
    server.skip(30_000);
    await bob.seesRoom(({ members }) => members.length === 1);
    const late = await bareClient(server).ask(
      { type: 'rejoin', code: clients.code, token: ada.all('seated')[0].token },
      'refused',
    );
    expect(late.message).toContain('Your seat is gone');
    bob.send({ type: 'leave' });
    await until(() => server.roomCount() === 0);
  });
});
