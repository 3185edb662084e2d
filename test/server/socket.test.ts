import { expect, test } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { bareClient, seated, testServer, until } from '../support/online.ts';
import { pause } from '../support/pty.ts';

const race = { game: 'race' };
const create = (setup) => ({ type: 'create', name: 'Eve', seats: 2, setup });
const puzzle = { title: '', description: '', par: 'a', samples: { type: 'search', match: ['a'], skip: ['b'] } };
const duel = (changes) => create({ game: 'regex', puzzles: [{ ...puzzle, ...changes }] });
const connectError = ({ socket }) => new Promise((resolve) => socket.on('connect_error', resolve));

test('another protocol version is told so', async () => {
  const error = await connectError(bareClient(await testServer(), { protocol: 2 }));
  expect([error.message, error.data]).toEqual([
    expect.stringContaining('version 1'),
    { reason: 'version', protocol: 1 },
  ]);
});

test('equal names are told apart, escapes are stripped, and a full room says so', async () => {
  const server = await testServer();
  const clients = await seated(server, race, ['Ada', 'ADA', '\x1b[31mEve\u009b\u202e']);
  const { members } = await clients[0].seesRoom((room) => room.members.length === 3);
  expect(members.map(({ name }) => name)).toEqual(['Ada', 'ADA (2)', 'Eve']);
  expect((await bareClient(server).ask({ type: 'join', code: clients.code, name: 'Di' }, 'refused')).reason).toBe(
    'full',
  );
});

test.each([
  ['nothing', null, 'malformed'],
  ['a score', { type: 'score', score: 999 }, 'malformed'],
  ['41 seats', { type: 'create', name: 'Eve', seats: 41, setup: race }, 'malformed'],
  ['a blank name', { type: 'join', code: 'x', name: '\x1b' }, 'malformed'],
  [
    'a path for a list',
    { type: 'create', name: 'Eve', seats: 2, setup: { game: 'chain', list: 'package.json' } },
    'malformed',
  ],
  [
    'a first word off the list',
    { type: 'create', name: 'Eve', seats: 2, setup: { game: 'chain', first: 'tzzq' } },
    'bad-setup',
  ],
  [
    'an empty second passage',
    { type: 'create', name: 'Eve', seats: 2, setup: { game: 'race', passages: ['a', ' '] } },
    'bad-setup',
  ],
  ['a par that is no regex', duel({ par: '(' }), 'bad-setup'],
  [
    'a span that runs backwards',
    duel({ samples: { type: 'select', text: 'night mail', spans: [[9, 2]] } }),
    'bad-setup',
  ],
  ['a span past its text', duel({ samples: { type: 'select', text: 'night', spans: [[2, 9]] } }), 'bad-setup'],
  ['both words and a time', create({ game: 'race', words: 10, time: 10 }), 'bad-setup'],
  ['both passages and a time', create({ game: 'race', passages: ['a'], time: 10 }), 'bad-setup'],
  ['more computers than seats', { ...create(race), computers: 2 }, 'bad-setup'],
  ['a move with no room', { type: 'word', round: 1, word: 'a' }, 'not-now'],
  ['too many bytes', { type: 'top', padding: 'x'.repeat(LIMITS.messageBytes) }, 'too-large'],
])('%s is refused, and the connection goes on', async (_, message, reason) => {
  const client = bareClient(await testServer());
  expect((await client.ask(message, 'refused')).reason).toBe(reason);
  expect((await client.ask({ type: 'top' }, 'top')).entries).toEqual([]);
});

test("a setup cannot name one of the server's files", async () => {
  const [ada] = await seated(await testServer(), {
    game: 'race',
    text: 'package.json',
    course: { mode: 'x', text: 'x' },
  });
  expect((await ada.ask({ type: 'start' }, 'room')).room.about).toBe('passage');
  expect((await ada.seesRoom(({ play }) => play)).play.match.course.mode).toBe('passage');
});

test("a host's large list is dealt on a thread of its own, while the server answers and deals for others", async () => {
  const server = await testServer({ games: GAMES });
  const words = Array.from(
    { length: 20_000 },
    (_, index) =>
      `${index
        .toString(26)
        .replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])
        .padEnd(5, 'a')}b`,
  );
  const [host, bystander] = [bareClient(server), bareClient(server)];
  await bystander.ask({ type: 'top' }, 'top');
  host.send(create({ game: 'chain', words }));
  host.send({ type: 'ready', ready: true });
  await pause(20);
  await bystander.ask({ type: 'top' }, 'top');
  expect(host.inbox).toEqual([]);
  await bystander.ask(create(race), 'seated');
  // What was sent behind the slow message has kept its place.
  await host.seesRoom(({ members }) => members[0].ready);
});

test('a flood is refused and then cut off, and the rest of the room plays on', async () => {
  const [ada, bob] = await seated(await testServer(), race, ['Ada', 'Bob'], 3);
  for (let count = 0; count < 400; count++) bob.send({ type: 'give-up', round: 1 });
  await until(() => bob.all('closed')[0]);
  expect(new Set(bob.all('refused').map(({ reason }) => reason))).toEqual(new Set(['too-fast']));
  ada.send({ type: 'ready', ready: true });
  await ada.seesRoom(({ members }) => members[0].ready);
  expect(ada.all('refused')).toEqual([]);
});

test('five wrong codes end a connection; a guessing address is answered late, but not locked out', async () => {
  const server = await testServer({ limits: { wrongRoomCodesPerAddress: 5 } });
  const { code } = await seated(server, race, ['Ada'], 2);
  const guesser = bareClient(server);
  for (let count = 0; count < 5; count++) await guesser.ask({ type: 'join', code: `${count}`, name: 'Eve' }, 'refused');
  expect((await until(() => guesser.all('closed')[0])).message).toContain('wrong codes');
  const classmate = bareClient(server);
  classmate.send({ type: 'join', code, name: 'Bob' });
  await classmate.ask({ type: 'top' }, 'top');
  expect(classmate.all('seated')).toEqual([]);
  server.skip(LIMITS.lateAnswerMs);
  await classmate.seesRoom(({ members }) => members.length === 2);
});

test('past the limits on rooms and connections a newcomer is refused; one with no seat is sent away in time', async () => {
  const server = await testServer({ limits: { rooms: 1, connections: 2 } });
  const [ada] = await seated(server, race, ['Ada'], 2);
  const idler = bareClient(server);
  expect((await idler.ask({ type: 'create', name: 'Bob', seats: 2, setup: race }, 'refused')).reason).toBe('busy');
  expect((await connectError(bareClient(server))).message).toContain('server is full');
  server.skip(LIMITS.unseatedMs + 1);
  await until(() => idler.all('closed')[0]);
  expect(ada.socket.connected).toBe(true);
});

test('a name that only looks like another in the room gets a number', async () => {
  const [ada] = await seated(await testServer(), race, ['ada', '\u0430da']);
  const { members } = await ada.seesRoom((room) => room.members.length === 2);
  expect(members.map(({ name }) => name)).toEqual(['ada', '\u0430da (2)']);
});
