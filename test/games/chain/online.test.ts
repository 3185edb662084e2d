import { expect, test } from 'vitest';
import { ranking } from '../../support/classroom.ts';
import { playing, testServer } from '../../support/online.ts';

test('a chain takes turns in order, refuses unlisted words for free and times out a silent player', async () => {
  const server = await testServer();
  const words = ['ant', 'tiger', 'rat', 'toad', 'dog', 'goat', 'tuna', 'deer'];
  const [ada, bob] = await playing(server, { game: 'chain', words, first: 'ant', timer: 10 });
  const word = (text) => ({ type: 'word', round: 1, word: text });
  expect((await bob.ask(word('tiger'), 'refused')).message).toContain('not your turn');
  expect((await ada.ask(word('tzzq'), 'refused')).message).toContain('not in the list');
  await ada.ask(word('tiger'), 'room');
  for (const lives of [2, 1]) {
    server.skip(10_000);
    await ada.seesRoom(({ play }) => play.match.chain.seats[1].lives === lives);
  }
  server.skip(10_000);
  const room = await ada.seesRoom(({ results }) => results);
  expect(ranking(room)).toEqual([
    ['Ada', true, 26],
    ['Bob', false, 0],
  ]);
  expect(room.results.remark).toContain('rat');
});

test("a chain's seed, which would foretell its fresh words, reaches no client", async () => {
  const [ada, bob] = await playing(await testServer(), { game: 'chain', list: 'animals', first: 'cat' });
  await ada.ask({ type: 'word', round: 1, word: 'tiger' }, 'room');
  const seeds = [ada, bob].flatMap((client) =>
    client.all('room').flatMap(({ room }) => room.play?.match.chain.seed ?? []),
  );
  expect(new Set(seeds)).toEqual(new Set(['']));
});

test('a chain keeps the turn and the lives of a player who drops, and gives whoever is out their result at once', async () => {
  const server = await testServer();
  const [ada, bob, cy] = await playing(server, { game: 'chain', timer: 4 }, ['Ada', 'Bob', 'Cy']);
  ada.socket.disconnect();
  await bob.seesRoom(({ members }) => members[0].away);
  server.skip(4000);
  await bob.seesRoom(({ play }) => play.match.turnEndsAtMs > 30_000);
  server.skip(25_000);
  const { room } = await cy.ask({ type: 'give-up', round: 1 }, 'room');
  expect(room.play.match.chain).toMatchObject({ turn: 0, seats: [{ lives: 3 }, { lives: 3 }, { lives: 0 }] });
  expect(room.result.outcome).toMatchObject({ game: 'chain', details: { won: false } });
});
