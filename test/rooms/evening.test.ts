import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { INVITE, joining, RACE, startAgain } from '../support/classroom.ts';
import { scratchFolder } from '../support/files.ts';
import { playing, seated, testServer } from '../support/online.ts';
import { play } from '../support/play.ts';

const finish = (client) => client.ask({ type: 'keys', round: 1, from: 0, keys: 'night mail' }, 'room');

test('a host who watches changes the game, and points add up to a podium and a CSV file', async () => {
  const [home, folder] = [process.cwd(), scratchFolder()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(home));
  const server = await testServer();
  const host = await play([
    'host',
    '--server',
    server.address,
    '--watch',
    '--seats',
    '3',
    '--words',
    '10',
    '--player',
    'Teacher',
  ]);
  await host.sees('You are watching');
  const code = INVITE.exec(host.screen())[0].split('/')[1];
  const clients = [];
  for (const name of ['Ada', '=Bob', 'Cy'])
    await clients[clients.push(joining(server, code, name)) - 1].seesRoom(() => true);
  await startAgain(server, clients);
  for (const client of clients) {
    server.skip(5000);
    await client.ask({ type: 'keys', round: 1, from: 0, keys: client.room().play.match.course.text }, 'room');
  }
  await host.sees('Ada wins!');
  await host.wait(1000);
  await host.press('h', 'c', 'right', 'right', 'enter');
  await host.sees(/Last Letter: names[\s\S]*Ada +not ready +3 tonight/);
  await startAgain(server, clients);
  for (const client of clients.slice(0, 2)) client.send({ type: 'give-up', round: 2 });
  await host.sees('Cy wins!');
  await host.wait(1000);
  await host.press('h', 'e');
  await host.sees(/1st[\s\S]*after 2 games[\s\S]*1 +Cy +4 +1[\s\S]*2 +Ada +3 +1[\s\S]*3 +=Bob +2 +0/);
  await clients[0].seesRoom(({ evening }) => evening.podium);
  for (const saved of [/room-2026-03-04\.csv/, /-2\.csv/]) {
    await host.press('h', 's');
    await host.sees(saved);
  }
  const lines = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')
    .trimEnd()
    .split('\n');
  expect(lines).toHaveLength(7);
  expect(lines[0]).toBe('round,game,options,place,player,computer,score,points');
  expect(lines[2]).toMatch(/^1,race,words 10,2,'=Bob,,[\d.]+,2$/);
  await startAgain(server, clients);
  expect(clients[0].room().evening.games).toBe(1);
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

test('tied players share a place and its points, in the game and on the podium', async () => {
  const server = await testServer();
  const clients = await seated(server, RACE, ['Ada', 'Bob', 'Cy', 'Di'], 4);
  const [ada, bob, cy, di] = clients;
  const watcher = await play(['join', `${server.address}/${clients.code}`, '--watch', '--player', 'Teacher']);
  await watcher.sees('You are watching');
  await startAgain(server, clients);
  for (const together of [[ada], [bob, cy], [di]]) {
    server.skip(1000);
    for (const client of together) await finish(client).then(() => client.seesRoom(({ result }) => result));
  }
  const { results } = await ada.seesRoom((room) => room.results);
  expect(results.standings.map(({ name, place, points }) => [name, place, points])).toEqual([
    ['Ada', 1, 4],
    ['Bob', 2, 3],
    ['Cy', 2, 3],
    ['Di', 4, 1],
  ]);
  ada.send({ type: 'podium' });
  await watcher.sees(/after 1 game[\s\S]* 1 +Ada +4[\s\S]* 2 +Bob +3[\s\S]* 2 +Cy +3[\s\S]* 4 +Di +1/);
});
