import { describe, expect, test } from 'vitest';
import { bareClient, playing, seated, testServer, until } from '../support/online.ts';
import { run } from '../support/play.ts';

const textOf = (client) => client.room().play.match.course.text;
const keys = (client, text, from = 0) => client.send({ type: 'keys', round: client.room().round, from, keys: text });
const ranking = ({ results }) => results.standings.map(({ name, won, outcome }) => [name, won, outcome?.score]);

async function finish(client) {
  keys(client, textOf(client));
  return (await client.seesRoom(({ result }) => result)).result;
}

async function finishInPieces(client) {
  for (const { 0: piece, index } of textOf(client).matchAll(/.{1,2}/g)) keys(client, piece, index);
  return (await client.seesRoom(({ result }) => result)).result;
}

describe('a race', () => {
  const setup = { game: 'race', passages: ['night mail', 'milk train'] };

  test('is timed and scored by the server, whatever a client claims, and a rematch deals anew and keeps the tally', async () => {
    const server = await testServer();
    const [ada, bob] = await playing(server, setup);
    server.skip(1000);
    ada.send({ type: 'keys', round: 1, from: 0, keys: 'night mail', wpm: 300, score: 300, at: 1 });
    await ada.seesRoom(({ result }) => result);
    server.skip(1000);
    await finish(bob);
    expect(ranking(await ada.seesRoom(({ results }) => results))).toEqual([
      ['Ada', true, 120],
      ['Bob', false, 60],
    ]);
    for (const client of [ada, bob]) client.send({ type: 'rematch' });
    const room = await bob.seesRoom(({ round }) => round === 2);
    expect([room.play.match.course.text, room.members.map(({ wins }) => wins)]).toEqual(['milk train', [1, 0]]);
    expect((await ada.ask({ type: 'top' }, 'top')).entries).toEqual([]);
  });

  test('shows progress to the others, takes keys sent twice once, and none before the start', async () => {
    const server = await testServer();
    const [ada, bob] = await seated(server, setup, ['Ada', 'Bob'], 3);
    expect((await bob.ask({ type: 'start' }, 'refused')).message).toContain('Only the host');
    await ada.ask({ type: 'start' }, 'room');
    expect((await ada.ask({ type: 'keys', round: 1, from: 0, keys: 'n' }, 'refused')).message).toContain('countdown');
    server.skip(6000);
    keys(ada, 'nig');
    keys(ada, 'ight', 1);
    await until(() => bob.all('progress').at(-1)?.lanes[0].done === 5);
    expect((await ada.ask({ type: 'keys', round: 1, from: 9, keys: 'l' }, 'refused')).reason).toBe('bad-move');
  });

  test('does not wait for an idle player, and records no run past 350 words per minute', async () => {
    const server = await testServer();
    const [ada, bob] = await playing(server, setup, ['Ada', 'Bob', 'Cy']);
    keys(bob, 'night mail');
    await bob.seesRoom(({ play }) => play.lanes[1].status === 'finished');
    server.skip(2000);
    await finish(ada);
    server.skip(15_000);
    const { results } = await ada.seesRoom((room) => room.results);
    expect(results.standings.map(({ name, won, note }) => [name, won, note])).toEqual([
      ['Ada', true, undefined],
      ['Bob', false, expect.stringContaining('faster than 350')],
      ['Cy', false, 'did not finish (0%)'],
    ]);
  });

  test('of one word does not enter the top ten', async () => {
    const server = await testServer();
    const [ada, bob] = await playing(server, { game: 'race', words: 1 });
    server.skip(2000);
    for (const client of [ada, bob]) for (const [from, key] of [...textOf(client)].entries()) keys(client, key, from);
    expect((await ada.seesRoom(({ results }) => results)).results.standings[0].outcome.score).toBeGreaterThan(0);
    expect((await ada.ask({ type: 'top' }, 'top')).entries).toEqual([]);
  });

  test('gives the speed and accuracy of someone who is timed out with a mistake on screen', async () => {
    const server = await testServer();
    const [ada, bob] = await playing(server, setup);
    server.skip(2000);
    await bob.ask({ type: 'keys', round: 1, from: 0, keys: 'night mx' }, 'progress');
    await finish(ada);
    server.skip(15_000);
    const { results } = await ada.seesRoom((room) => room.results);
    expect(results.standings[1].note).toBe('did not finish (70%): 36 wpm, 87% right');
  });

  test('with --errors skip lets a space pass a wrong word, which alone is lost', async () => {
    const server = await testServer();
    const [ada] = await playing(server, { ...setup, errors: 'skip' }, undefined);
    server.skip(2000);
    keys(ada, 'nixht mail');
    const { outcome } = (await ada.seesRoom(({ result }) => result)).result;
    expect(outcome).toMatchObject({ mode: 'online own text +skip', details: { characters: 4 } });
  });

  test('on built-in words enters the top ten, unless it came in one message; the top ten outlives the server', async () => {
    const first = await testServer();
    const [ada, bob, cy] = await playing(first, { game: 'race', words: 15 }, ['Ada', 'Bob', 'Cy']);
    first.skip(8000);
    await finish(cy);
    const best = await finishInPieces(bob);
    first.skip(4000);
    const second = await finishInPieces(ada);
    await ada.seesRoom(({ results }) => results);
    await first.close();
    const { address } = await testServer({ saves: first.saves });
    expect(JSON.parse((await run(['scores', '--server', address, '--json'])).stdout)).toEqual([
      { player: 'Bob', game: 'race', score: best.outcome.score },
      { player: 'Ada', game: 'race', score: second.outcome.score },
    ]);
    expect((await run(['scores', '--server', address, '--game', 'chain'])).stdout).toContain('No games');
  });
});

describe('a duel', () => {
  const samples = { type: 'search', match: ['ticket', 'depot'], skip: ['track', `${'a'.repeat(40)}!`] };
  const setup = { game: 'regex', puzzles: [{ title: 'Ends', description: '', samples, par: 't$' }] };
  const pattern = (client, text, final) => client.send({ type: 'pattern', round: 1, pattern: text, final });

  test('shows how many samples others have right, keeps patterns and par secret until the end, and the best score wins', async () => {
    const [ada, bob] = await playing(await testServer(), setup);
    pattern(ada, 'ket', false);
    await until(() => bob.all('progress').at(-1)?.lanes[0].done === 3);
    expect((await ada.ask({ type: 'pattern', round: 1, pattern: 'ket', final: true }, 'refused')).reason).toBe(
      'bad-move',
    );
    pattern(ada, 'ket|pot', true);
    await bob.seesRoom(({ play }) => play.lanes[0].status === 'finished');
    expect(JSON.stringify(bob.inbox)).not.toMatch(/ket\|pot|t\$/);
    pattern(bob, 't$', true);
    const { results } = await ada.seesRoom((room) => room.results);
    expect(results.standings.map(({ won, outcome }) => [won, outcome.details.solution])).toEqual([
      [true, 't$'],
      [false, 'ket|pot'],
    ]);
  });

  test('is not stalled by a slow pattern', async () => {
    const [ada, bob] = await playing(await testServer(), setup);
    for (let count = 0; count < 20; count++) pattern(ada, `(a+)+$|${count}`, false);
    pattern(ada, '(a+)+$', true);
    pattern(bob, 't$', true);
    expect((await bob.seesRoom(({ result }) => result)).result.outcome.score).toBeGreaterThan(0);
    expect((await until(() => ada.all('refused')[0])).message).toContain('could not confirm');
  });
});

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
  keys(ada, 'ni');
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
    keys(bob, 'nix');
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

test('a racer who keeps nobody waiting is not cut off while typing, and sees results after stopping', async () => {
  const server = await testServer();
  const [ada, bob] = await playing(server, { game: 'race', passages: ['night mail'] });
  bob.send({ type: 'leave' });
  await ada.seesRoom(({ members }) => members.length === 1);
  for (let from = 0; from < 3; from++) {
    server.skip(10_000);
    await ada.ask({ type: 'keys', round: 1, from, keys: 'x' }, 'progress');
  }
  server.skip(15_000);
  expect((await ada.seesRoom(({ results }) => results)).results.standings).toHaveLength(2);
});
