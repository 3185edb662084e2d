import { describe, expect, test } from 'vitest';
import { readLessons } from '../../../src/games/regex/start.ts';
import { library } from '../../../src/storage/library.ts';
import { startAgain } from '../../support/classroom.ts';
import { bareClient, playing, seated, testServer, until } from '../../support/online.ts';
import { play } from '../../support/play.ts';

const handIn = (answer) => ({ type: 'pattern', round: 1, final: true, ...answer });
const laneOf = (client, index) => client.room().play.lanes[index];
const puzzle = { title: 'Own', description: '', samples: { type: 'search', match: ['Bus'], skip: ['bus'] }, par: 'B' };

/** Ada hosts with a bare client, and Bob plays on the real screen. */
async function duel(setup) {
  const server = await testServer();
  const ada = bareClient(server);
  const { code } = await ada.ask(
    { type: 'create', name: 'Ada', seats: 2, setup: { game: 'regex', ...setup } },
    'seated',
  );
  const bob = await play(['join', `${server.address}/${code}`, '--player', 'Bob']);
  await bob.sees('Ada');
  ada.send({ type: 'ready', ready: true });
  await bob.enter();
  await ada.seesRoom(({ play }) => play);
  await bob.sees('REGEX DUEL');
  server.skip(3000);
  const sees = (text) => until(() => bob.wait(500).then(() => bob.screen().includes(text)), bob.screen);
  return { ada, bob, sees };
}

test('in a duel on a replace lesson, a hidden case joins the screen of the one who failed it', async () => {
  const { ada, bob, sees } = await duel({ lesson: 74 });
  await sees('Stone, Ada');
  expect(JSON.stringify(ada.inbox)).not.toContain("O'Hara");
  await bob.enter('(\\w+), (\\w+)\t$2 $1');
  await sees("✗ O'Hara, Liz");
  expect(JSON.stringify(ada.inbox)).not.toContain("O'Hara");
  await bob.press('tab', 'ctrl-u');
  await bob.enter('(.+), (.+)');
  await sees('Handed in');
  ada.send({ type: 'give-up', round: 1 });
  const { results } = await ada.seesRoom(({ results }) => results);
  expect(results.standings[0]).toMatchObject({
    name: 'Bob',
    outcome: { details: { replacement: '$2 $1', length: 15 } },
  });
});

test("a host's text without spans is marked by the server, and so is its hidden text", async () => {
  const [samples, ...hidden] = ['a 12 b', 'c 345', 'none!'].map((text) => ({ type: 'select', text, spans: [] }));
  const { bob, sees } = await duel({ puzzles: [{ ...puzzle, samples, hidden, par: '\\d+' }] });
  await sees('1 to pick out');
  await bob.enter('12');
  await sees('it misses "345"');
  await bob.enter('|345|!');
  await sees('it takes "!"');
});

test("a host's tab reaches the players", async () => {
  const puzzles = [{ ...puzzle, samples: { type: 'search', match: ['a\tb\x1b'], skip: ['a b'] }, par: '\\t' }];
  const { ada, bob, sees } = await duel({ puzzles });
  await sees('a→b');
  expect(ada.room().play.match.challenge.samples.match).toEqual(['a\tb']);
  await bob.enter('\\t');
  await sees('Handed in');
});

test("a host's par that runs away ends the duel, with the cause", async () => {
  const samples = { type: 'select', text: `${'a'.repeat(50)}!`, spans: [] };
  const [ada] = await playing(await testServer(), { game: 'regex', puzzles: [{ ...puzzle, samples, par: '(a+)+$' }] });
  ada.send(handIn({ pattern: 'z' }));
  expect((await ada.seesRoom(({ results }) => results)).results.remark).toContain('par marks nothing');
});

test('a bare client is told of the hidden case that it fails', async () => {
  const [ada] = await playing(await testServer(), { game: 'regex', lesson: 65 }, undefined, { connect: bareClient });
  const { message } = await ada.ask(handIn({ pattern: '\\d{4}-(?!13|00|22)..-\\d\\d' }), 'refused');
  expect(message).toContain('"2024-99-01" matches too');
});

test('a flag counts only where the puzzle lets it be switched', async () => {
  const server = await testServer();
  const samples = { type: 'search', match: ['BUS'], skip: ['car'] };
  const [fixed] = await playing(server, { game: 'regex', puzzles: [{ ...puzzle, samples }] });
  expect((await fixed.ask(handIn({ pattern: 'b', flags: 'i' }), 'refused')).reason).toBe('bad-move');
  const [free] = await playing(server, { game: 'regex', puzzles: [{ ...puzzle, samples, switches: 'i' }] });
  free.send(handIn({ pattern: 'b', flags: 'i' }));
  await free.seesRoom(() => laneOf(free, 0).status === 'finished');
});

test.each([{ type: 'replace' }, { type: 'extract' }, { lesson: 89 }, { lesson: 108 }])(
  'a computer solves a duel with %j',
  async (setup) => {
    const server = await testServer();
    const [ada] = await playing(server, { game: 'regex', ...setup }, ['Ada'], { computers: 1 });
    server.skip(200_000);
    await ada.seesRoom(() => laneOf(ada, 1).status === 'finished');
  },
);

test('a room from lesson 68 goes on to lessons 69 and 70', async () => {
  const server = await testServer();
  const clients = await seated(server, { game: 'regex', lesson: 68 });
  for (const lesson of readLessons(library).slice(67, 70)) {
    await startAgain(server, clients);
    const { play, round } = clients[0].room();
    expect(play.match.challenge.title).toBe(lesson.title);
    for (const client of clients) client.send({ type: 'give-up', round });
    for (const client of clients) await client.seesRoom(({ results }) => results);
  }
  expect(clients[0].room().round).toBe(3);
});

describe("a duel on a host's puzzle", () => {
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
