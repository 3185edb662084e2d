import { expect, test } from 'vitest';
import { library } from '../../../src/storage/library.ts';
import { artNamed } from '../../../src/ui/art.ts';
import { play } from '../../support/play.ts';
import { PLAYERS, STATIONS, visit } from './player.ts';

const squeezed = (text) => text.replace(/[\s│]+/g, '');

test('a newcomer plays every station to three stars, from the letter to the ending', { timeout: 300_000 }, async () => {
  const game = await play(['tour', '--player', 'Ada', '--seed', '1', '--no-animation']);
  expect(game.screen()).toContain('The engine is yours');
  await game.enter();
  for (const station of STATIONS) {
    const { number, name, rule, goals, word } = station;
    expect(game.screen()).toContain(`${number} ${name} · `);
    for (const text of [rule.split(' ').at(-1), ...goals.map((goal) => goal.text)]) {
      expect(squeezed(game.screen()), name).toContain(squeezed(text));
    }
    expect(game.screen()).not.toContain('…');
    await game.enter();
    expect(game.screen(), name).not.toMatch(/PgDn|more ↓/);
    await PLAYERS[station.game](game, station);
    await game.sees(/[★·]{3} {2}\w/);
    expect(game.screen()).toMatch(
      word ? new RegExp(`★★★  .*\n.*Your word is  ${word}`) : /★★★ {2}.*\n.*a new carriage/,
    );
    expect(game.screen(), name).not.toMatch(/more ↓|…/);
    await game.wait(1000);
    await game.enter();
  }
  await game.press('escape');
  expect(game.screen()).toContain('★ 90 of 90');
  expect((await game.results()).map(({ score }) => score)).toEqual(Array(30).fill(3));
});

const taught = STATIONS.filter(({ game }) => game === 'regex' || game === 'shell');

test.each(taught)('at $name the last hint is a whole answer, and earns one star', async (station) => {
  const game = await visit(station.number);
  const hints = (station.setup.lesson ?? station.setup).hint;
  if (station.game === 'shell') await game.sees('$ ');
  await game.press(...hints.map(() => 'f2'));
  const answer = hints.at(-1).replace('One answer is: ', '');
  expect(squeezed(game.screen())).toContain(squeezed(answer));
  await PLAYERS[station.game](game, station, answer.replace(' and then ', '\t'));
  await game.sees('★··  Solved');
});

test("every station has a portrait, and each line's riddle lists that line's words", () => {
  for (const { id, word, line, setup } of STATIONS) {
    expect(artNamed(library, 'tour', id), id).toHaveLength(1);
    if (word) continue;
    const words = STATIONS.flatMap((other) => (other.line.id === line.id && other.word) || []);
    expect(setup.riddles[0].riddle.split('\n')[0]).toBe(words.join(', '));
  }
});
