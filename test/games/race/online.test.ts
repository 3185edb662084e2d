import { describe, expect, test } from 'vitest';
import { ranking, sendKeys } from '../../support/classroom.ts';
import { playing, seated, testServer, until } from '../../support/online.ts';
import { run } from '../../support/play.ts';

const textOf = (client) => client.room().play.match.course.text;

async function finish(client) {
  sendKeys(client, textOf(client));
  return (await client.seesRoom(({ result }) => result)).result;
}

async function finishInPieces(client) {
  for (const { 0: piece, index } of textOf(client).matchAll(/.{1,2}/g)) sendKeys(client, piece, index);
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
    sendKeys(ada, 'nig');
    sendKeys(ada, 'ight', 1);
    await until(() => bob.all('progress').at(-1)?.lanes[0].done === 5);
    expect((await ada.ask({ type: 'keys', round: 1, from: 9, keys: 'l' }, 'refused')).reason).toBe('bad-move');
  });

  test('does not wait for an idle player, and records no run past 350 words per minute', async () => {
    const server = await testServer();
    const [ada, bob] = await playing(server, setup, ['Ada', 'Bob', 'Cy']);
    sendKeys(bob, 'night mail');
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
    for (const client of [ada, bob])
      for (const [from, key] of [...textOf(client)].entries()) sendKeys(client, key, from);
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
    sendKeys(ada, 'nixht mail');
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
