import { expect, test } from 'vitest';
import { addDays } from '../../../src/common/dates.ts';
import { newProfile } from '../../../src/core/profile.ts';
import { GAMES } from '../../../src/game-list.ts';
import { playScreen } from '../../../src/journeys/daily/play.ts';
import { skipStop, startStop } from '../../../src/journeys/daily/rules.ts';
import { loadStops, scoreStop } from '../../../src/journeys/daily/stops.ts';
import { library } from '../../../src/storage/library.ts';

const stops = await loadStops(GAMES);
const profile = newProfile('Ada');
const context = { player: { id: 'a', name: 'Ada' }, players: [], profile, settings: profile.settings, library, now: 0 };
const daysFromMonday = (count) => Array.from({ length: count }, (_, index) => addDays('2026-03-02', index));

function dealt(date, stop) {
  const legs = stops.slice(0, stop).map(({ id }) => ({ game: id, ending: 'skipped', points: 0 }));
  return startStop({ stops, date, begun: date, zone: 0, practice: false, legs, remark: '', animationMs: 0 }, context)
    .state;
}

test('the regex grows harder from Monday to Sunday', () => {
  const levels = daysFromMonday(8).map((date) => dealt(date, 1).active.state.origin.difficulty);
  expect(levels).toEqual([1, 2, 3, 4, 5, 6, 7, 1]);
});

test('no riddle or passage comes twice in a month', () => {
  const month = daysFromMonday(31);
  expect(new Set(month.map((date) => dealt(date, 0).active.state.game.rounds[0].riddle.name)).size).toBe(31);
  expect(new Set(month.map((date) => dealt(date, 3).active.state.run.raceText.text)).size).toBe(31);
});

test("a stop's services end with it", () => {
  const typed = playScreen.update(dealt('2026-03-02', 1), { type: 'key', name: 's', text: 's' }, context);
  expect(skipStop(typed.state, context).effects).toContainEqual({ type: 'cancel', service: 'match' });
});

const riddle = (tries, retries, solved) => ({ riddles: [{ name: 'A', tries, retries, solved }] });
const regex = { solution: 'a', par: 4, seconds: 9, keystrokes: 9, backspaces: 0, hints: 0 };
const race = { rawWpm: 0, accuracy: 100, consistency: 0, seconds: 9, characters: 99, mistakes: 0, keys: [] };
const chain = {
  ...{ words: [], drawn: false, auto: false, points: 0, longest: '', cornered: false },
  ...{ list: 'words', letters: 1, level: 'normal', chance: 100, rivals: [] },
};

test.each([
  ['riddles', riddle(2, 2, true), 100],
  ['riddles', riddle(2, 2, false), 0],
  ['regex', { ...regex, length: 3 }, 250],
  ['regex', { ...regex, length: 8, hints: 1 }, 75],
  ['regex', { ...regex, length: 80 }, 50],
  ['chain', { ...chain, won: true, answers: 5, livesLost: 2 }, 50],
  ['chain', { ...chain, won: false, answers: 4, livesLost: 3 }, 100],
  ['race', { ...race, wpm: 200 }, 250],
  ['race', undefined, 0],
])('%s, case %#, earns its points', (game, details, points) => {
  const stop = stops.find(({ id }) => id === game);
  expect(scoreStop(stop, details && { details }, { chain: { history: [] }, origin: { par: 'a' } }).points).toBe(points);
});

test.each([
  ['egg', 150],
  ['evening', 200],
  ['elephants', 250],
])('a chain of five words as long as %s earns %i', (word, points) => {
  const history = Array(5).fill({ kind: 'played', seat: 0, word });
  const details = { ...chain, won: true, answers: 5, livesLost: 0 };
  expect(scoreStop(stops[2], { details }, { chain: { history } }).points).toBe(points);
});

test.each([
  ['2026-03-02', 'Foul-Weather Friend', 's$', 'customs', 'broadcast', '961237015', 'One star. The mountain'],
  ['2026-03-04', 'The Last Stop', ':(..)', '8:08', 'virtually', '1400098606', 'There is a chair'],
  ['2026-12-25', 'The Late Gardener', '(.+)(ed|er)$', 'overload', 'bothered', '1766639135', 'When the power went'],
  ['2028-02-27', 'The Short Loan', '(\\c).*\\1.*\\1', 'twentieth', 'individual', '1969972492', 'Half time'],
])('%s deals the same for everyone, in the same order', (date, name, par, sample, word, seed, passage) => {
  const saved = (stop) => stops[stop].game.suspension.snapshot(dealt(date, stop).active.state);
  expect(saved(0).rounds[0].riddle.name).toBe(name);
  expect(saved(1).origin.par).toBe(par);
  const { match, pairs } = saved(1).solving.challenge.samples;
  expect((match ?? pairs[0])[0]).toBe(sample);
  expect(saved(2).saved.state).toMatchObject({ seed, history: [{ word }] });
  expect(dealt(date, 3).active.state.run.raceText.text).toContain(passage);
});
