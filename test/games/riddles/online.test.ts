import { expect, test } from 'vitest';
import { scratchFile } from '../../support/files.ts';
import { bareClient, playing, testServer, until } from '../../support/online.ts';
import { play, run } from '../../support/play.ts';

const RIDDLES = [
  {
    name: 'Whistler',
    riddle: 'I sing when I am hot.',
    tip1: 'In the kitchen.',
    tip2: 'Tea.',
    answer: 'kettle',
    close: ['teapot'],
    why: 'Steam makes it whistle.',
  },
  { name: 'Climber', riddle: 'I have rungs and no bell.', tip1: 'Lean on it.', tip2: 'Up.', answer: 'ladder' },
];
const SETUP = { game: 'riddles', riddles: RIDDLES, timer: 20 };
const guess = (text, riddle = 1) => ({ type: 'guess', round: 1, riddle, guess: text });
const seesMatch = async (client, condition) =>
  (await client.seesRoom(({ play }) => play && condition(play.match))).play.match;

test('scores by speed, tips at half time, and keeps the answer and all guesses from everyone until the riddle closes', async () => {
  const server = await testServer();
  const clients = await playing(server, SETUP, ['Ada', 'Bob', 'Cy']);
  const [ada, bob, cy] = clients;
  const watcher = bareClient(server);
  await watcher.ask({ type: 'join', code: clients.code, name: 'W', watch: true }, 'room');
  server.skip(2000);
  expect((await ada.ask(guess('the Kettle'), 'room')).room.play.match.own.points).toBe(950);
  expect((await bob.ask(guess('teapot'), 'refused')).message).toContain('Close');
  expect((await bob.ask(guess('parrot'), 'room')).room.play.match).toMatchObject({ own: { triesLeft: 2 } });
  expect(JSON.stringify(bob.inbox)).not.toContain('kitchen');
  server.skip(8000);
  expect((await seesMatch(cy, ({ tip }) => tip)).tip).toBe('In the kitchen.');
  await bob.ask(guess('kettle'), 'room');
  await until(() => cy.all('progress').at(-1)?.lanes[1].done === 650);
  for (const client of [ada, bob, cy, watcher])
    expect(JSON.stringify(client.inbox)).not.toMatch(/kettle|steam|ladder|rungs/i);
  expect(JSON.stringify([ada, cy, watcher].map(({ inbox }) => inbox))).not.toContain('parrot');

  server.skip(10_000);
  expect((await seesMatch(watcher, ({ solution }) => solution)).solution).toMatchObject({
    answer: 'kettle',
    gains: [
      [1, 950],
      [2, 650],
      [3, 0],
    ],
  });
  server.skip(6000);
  await seesMatch(cy, ({ number }) => number === 2);
  cy.send(guess('kettle', 1));
  for (const wrong of ['rope', 'stair', 'tree', 'ladder']) ada.send(guess(wrong, 2));
  bob.send({ type: 'give-up', round: 1 });
  cy.send(guess('ladder', 2));
  await seesMatch(ada, ({ number, solution }) => number === 2 && solution);
  server.skip(6000);
  const { results } = await ada.seesRoom((room) => room.results);
  expect(results.standings.map(({ name, score }) => [name, score])).toEqual([
    ['Cy', 1000],
    ['Ada', 950],
    ['Bob', 650],
  ]);
});

test("one person plays the host's pack against a computer, and the result is stored apart from solo games", async () => {
  const server = await testServer();
  const pack = scratchFile('quiz.csv', 'question,answer\nI sing when I am hot.,kettle\n');
  const ada = await play([
    'host',
    '--game',
    'riddles',
    '--pack',
    pack,
    '--timer',
    '40',
    '--computers',
    '1',
    '--server',
    server.address,
  ]);
  await ada.sees("Riddles: the host's own, 40 s a riddle");
  await ada.enter();
  await ada.sees('Departing in 3');
  server.skip(3000);
  await ada.wait(3000);
  expect(ada.screen()).toMatch(/0:40 left.*0 of 2 have it[\s\S]*I sing when I am hot/);
  await ada.enter('owl');
  await ada.sees('Not "owl". 2 tries left.');
  await ada.enter('kettle');
  await ada.sees(/Standings[\s\S]*The answer: kettle[\s\S]*Right, for 900 points/);
  server.skip(6000);
  await ada.sees(/Player One +\d \(\+\d\) +900 +1 of 1 +2/);
  expect(await until(async () => (await ada.results())[0])).toMatchObject({
    game: 'riddles',
    mode: 'online quiz',
    score: 900,
    details: { pack: { name: 'quiz.csv' } },
  });
  await ada.wait(1000);
  await ada.press('escape', 's');
  await ada.sees(/900 +1 \/ 1 +Online quiz/);
});

test('built-in riddles are the same for all, new in a rematch, and a stronger computer solves more of them', async () => {
  const totals = await Promise.all(
    ['easy', 'normal', 'hard'].map(async (level) => {
      const server = await testServer();
      const [ada] = await playing(server, { game: 'riddles' }, ['Ada'], { computers: 12, level });
      const names = [];
      for (let number = 1; number <= 5; number++) {
        names.push((await seesMatch(ada, (match) => match.number === number)).name);
        ada.send({ type: 'give-up', round: 1 });
        await seesMatch(ada, ({ solution }) => solution);
        server.skip(6000);
      }
      const { results } = await ada.seesRoom((room) => room.results);
      ada.send({ type: 'ready', ready: true });
      expect(new Set([...names, (await seesMatch(ada, () => true)).name]).size).toBe(6);
      return results.standings.reduce((total, { score }) => total + score, 0);
    }),
  );
  expect(totals[1]).toBeGreaterThan(totals[0]);
  expect(totals[2]).toBeGreaterThan(totals[1]);
});

test('a quiz needs a timer that leaves time to read', async () => {
  expect(await run(['host', '--game', 'riddles', '--timer', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 5 to 600'),
  });
});

test('a quiz gives a result once its player has done with the last riddle, and it does not change', async () => {
  const server = await testServer();
  const riddles = ['mail', 'coal'].map((answer) => ({ name: 'Load', riddle: 'What do I carry?', answer }));
  const [ada] = await playing(server, { game: 'riddles', riddles });
  expect((await ada.ask({ type: 'guess', round: 1, riddle: 1, guess: 'mail' }, 'room')).room.result).toBeUndefined();
  server.skip(40_000);
  await ada.seesRoom(({ play }) => play.match.solution);
  server.skip(6000);
  await ada.seesRoom(({ play }) => play.match.number === 2);
  const { room } = await ada.ask({ type: 'guess', round: 1, riddle: 2, guess: 'coal' }, 'room');
  expect(room.result.outcome.score).toBe(2000);
  server.skip(40_000);
  await ada.seesRoom(({ play }) => play.match.solution);
  server.skip(6000);
  expect((await ada.seesRoom(({ results }) => results)).result).toEqual(room.result);
});
