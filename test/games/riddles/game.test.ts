import { expect, test } from 'vitest';
import { addDays } from '../../../src/common/dates.ts';
import { riddlesStop } from '../../../src/games/riddles/stop.ts';
import { seedFor } from '../../../src/journeys/daily/stops.ts';
import { library } from '../../../src/storage/library.ts';
import { builtInRiddles } from '../../support/riddles.ts';

const nameOn = (date) => riddlesStop.start(seedFor('riddles', date), { library }).state.game.rounds[0].riddle.name;

test('every riddle of every kind has its turn', () => {
  const names = builtInRiddles.map((_, day) => nameOn(addDays('2026-12-01', day)));
  expect(names.sort()).toEqual(builtInRiddles.map(({ name }) => name).sort());
});
