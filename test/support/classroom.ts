import { bareClient } from './online.ts';

export const INVITE = /127\.0\.0\.1:\d+\/[\w-]+/;
export const RACE = { game: 'race', passages: ['night mail'] };
export const pupils = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);
export const sendKeys = (client, text, from = 0) =>
  client.send({ type: 'keys', round: client.room().round, from, keys: text });
export const ranking = ({ results }) => results.standings.map(({ name, won, outcome }) => [name, won, outcome?.score]);
export const joining = (server, code, name, watch = false) => {
  const client = bareClient(server);
  client.send({ type: 'join', code, name, watch });
  return client;
};

/** They finish in the order given. */
export async function finishInOrder(server, clients) {
  for (const client of clients) {
    server.skip(600);
    client.send({ type: 'keys', round: client.room().round, from: 0, keys: 'night mail' });
    await client.seesRoom(({ result }) => result);
  }
}

/** `games` are whole games in the room, which must see the countdown before it is skipped. */
export async function startAgain(server, clients, games = [], countdown = /departing in/i) {
  const { round } = clients[0].room();
  for (const client of clients) client.send({ type: 'ready', ready: true });
  for (const client of clients) await client.seesRoom((room) => room.round > round);
  const { elapsedMs } = clients[0].room().play;
  for (const game of games) {
    await game.sees(countdown);
    await game.wait(-elapsedMs);
  }
  server.skip(-elapsedMs);
}
