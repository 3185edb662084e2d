import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bareClient, currentClient, mockServer, seated, testServer, until } from '../support/online.ts';
import { play } from '../support/play.ts';

/** What two clients of the first release sent, and all that its server told each. Never edit these. */
const transcript = (game) =>
  JSON.parse(readFileSync(new URL(`../fixtures/protocol-1/${game}.json`, import.meta.url), 'utf8'));

/** Codes, tokens, result ids and prose differ from run to run or may be reworded. */
function withoutVarying(message) {
  return JSON.parse(JSON.stringify(message), (key, value) =>
    ['code', 'token', 'id', 'remark'].includes(key) && typeof value === 'string' ? expect.any(String) : value,
  );
}

function holds(client, message) {
  try {
    expect(client.all(message.type).at(-1)).toMatchObject(withoutVarying(message));
    return true;
  } catch {
    return false;
  }
}

describe("the first release's client, on this server", () => {
  test.each(['race', 'regex', 'chain'])('is told all that its own server told it in a game of %s', async (game) => {
    const server = await testServer();
    const clients = [bareClient(server), bareClient(server)];
    for (const { wait, from, message, heard } of transcript(game)) {
      if (wait) server.skip(wait);
      else clients[from].send({ ...message, ...(message.code && { code: clients[0].all('seated')[0].code }) });
      for (const [index, client] of clients.entries()) {
        const latest = new Map(heard?.[index].map((each) => [each.type, each]));
        // A whole view has the lanes in it, so progress beside one is optional.
        if (latest.has('room')) latest.delete('progress');
        for (const expected of latest.values()) {
          await until(
            () => holds(client, expected),
            () => `${JSON.stringify(expected)}\n${JSON.stringify(client.inbox.at(-1))}`,
          );
        }
      }
    }
    expect(new Set(clients.flatMap(({ inbox }) => inbox.map(({ type }) => type)))).not.toContain('welcome');
    expect(clients[1].room().results.standings).toHaveLength(2);
  });

  test.each([
    ['nine seats', { game: 'race' }, 9],
    ['another rule for mistakes', { game: 'race', errors: 'skip' }, 2],
    ['a quiz', { game: 'riddles' }, 2],
  ])('is told to upgrade for a room with %s, which goes on', async (_, setup, seats) => {
    const server = await testServer();
    const { code } = await seated(server, setup, ['Ada'], seats);
    const refused = await bareClient(server).ask({ type: 'join', code, name: 'Old' }, 'refused');
    expect(refused).toMatchObject({ reason: 'upgrade', message: expect.stringContaining('Upgrade') });
    expect((await currentClient(server).ask({ type: 'join', code, name: 'New' }, 'room')).room.members).toHaveLength(2);
  });

  test('is sent away with that message when the host changes to such a room, and cannot watch', async () => {
    const server = await testServer();
    const clients = await seated(server, { game: 'race' }, ['Ada', 'Old', 'Older']);
    const [ada, old] = clients;
    ada.send({ type: 'setup', setup: { game: 'race' }, seats: 20 });
    expect((await until(() => old.all('closed')[0])).message).toContain('Upgrade');
    expect(old.all('room').every(({ room }) => room.seats <= 8)).toBe(true);
    const other = await seated(server, { game: 'race' }, ['Cy', 'Di'], 3);
    await other[0].ask({ type: 'start' }, 'room');
    expect((await bareClient(server).ask({ type: 'join', code: other.code, name: 'Late' }, 'refused')).reason).toBe(
      'under-way',
    );
  });
});

describe("this client, on the first release's server", () => {
  test.each([
    ['race', 'night mail', { type: 'keys', round: 1, from: 0 }, 'n', /Ada wins![\s\S]*Bob +0 +30 /],
    [
      'regex',
      'Last stop.',
      { type: 'pattern', round: 1, pattern: 't' },
      't',
      /Bob wins![\s\S]*ket\|pot[\s\S]*Par was 2/,
    ],
    ['chain', 'Your turn, Bob', { type: 'word', round: 1, word: 'rat' }, 'rat\r', /Bob wins![\s\S]*Ada .* 26 /],
  ])('plays %s, and stores the result', async (game, prompt, move, keys, results) => {
    const steps = transcript(game).filter(({ heard }) => heard);
    const sent = [];
    let tell = null;
    const address = await mockServer((io) =>
      io.on('connection', (socket) => {
        tell = (some) => some.flatMap(({ heard }) => heard[1]).map((message) => socket.send(message));
        socket.on('message', (message) => sent.push(message) === 1 && tell(steps.slice(0, 3)));
      }),
    );
    const bob = await play(['join', `${address}/ABC`, '--player', 'Bob']);
    await bob.sees(/Ada \(host\) +✓ ready/);
    await bob.enter();
    await until(() => sent.length === 2);
    expect(sent).toMatchObject([{ ...steps[1].message, code: expect.any(String) }, steps[3].message]);
    tell(steps.slice(3, 5));
    await bob.sees(game === 'chain' ? prompt : 'Departing');
    await bob.wait(5000);
    await bob.sees(prompt);
    await bob.type(keys);
    expect(await until(() => sent[2])).toMatchObject(move);
    tell(steps.slice(5));
    await bob.sees(results);
    expect(await until(async () => (await bob.results())[0])).toMatchObject(
      steps.at(-1).heard[1].at(-1).room.result.outcome,
    );
  });

  test('says that the server is too old for computers, instead of opening a room without them', async () => {
    const [{ heard }] = transcript('race');
    const address = await mockServer((io) =>
      io.on('connection', (socket) => socket.once('message', () => heard[0].map((message) => socket.send(message)))),
    );
    const game = await play(['host', '--server', address, '--computers', '1'], { mayFail: true });
    expect([await game.exited, game.errors()]).toEqual([1, expect.stringContaining('too old')]);
  });
});

test('this client stays in a room whose game and fields it does not know, and shows its results', async () => {
  const members = [1, 2].map((id) => ({ id, name: `Player ${id}`, ready: false, away: false, wins: 0, hat: 'tall' }));
  const room = {
    game: 'tiddlywinks',
    about: 'three pots',
    seats: 2,
    you: 1,
    host: 2,
    round: 1,
    members,
    weather: 'fine',
  };
  const outcome = { game: 'tiddlywinks', mode: 'online', score: 77, details: { pots: 3 } };
  let tell = null;
  const address = await mockServer((io) =>
    io.on('connection', (socket) => {
      tell = (fields) => socket.send({ type: 'room', room: { ...room, ...fields } });
      socket.send({ type: 'seated', code: 'ABC', token: 't' });
      tell({
        play: {
          match: { game: 'tiddlywinks' },
          elapsedMs: 0,
          lanes: [{ id: 1, name: 'A', status: 'squopped', done: 0, total: 0 }],
        },
      });
    }),
  );
  const game = await play(['join', `${address}/ABC`, '--player', 'Ada']);
  await game.sees('cannot show this game');
  tell({
    results: { remark: '', standings: [{ id: 1, name: 'Player 1', won: true, outcome }] },
    result: { id: 'x', outcome },
  });
  await game.sees(/Player 1 wins![\s\S]*77/);
  expect(await game.results()).toEqual([]);
});
