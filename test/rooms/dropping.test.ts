import { describe, expect, test } from 'vitest';
import { sendKeys } from '../support/classroom.ts';
import { bareClient, playing, seated, testServer, until } from '../support/online.ts';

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
