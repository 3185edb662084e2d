import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/common/dates.ts';
import { longestStreak, streakOn } from '../../../src/journeys/daily/calendar.ts';

const day = (number, hours = 0) => ({ date: addDays('2026-03-01', number), zone: hours * 60 });

test.each([
  ['days in a row', [day(1), day(2), day(3)], day(3), 3],
  ['today still to play', [day(1), day(2)], day(3), 2],
  ['a missed day', [day(1), day(2)], day(4), 0],
  ['a new start', [day(1), day(2), day(4)], day(4), 1],
  ['summer time', [day(1), day(2, 1)], day(2, 1), 2],
  ['a day missed as summer time begins', [day(1), day(3, 1)], day(3, 1), 1],
  ['a day lost at the date line', [day(1, -8), day(3, 11)], day(3, 11), 2],
  ['just landed after it', [day(1, -8)], day(3, 11), 1],
  ['two days lost', [day(1, -8), day(4, 11)], day(4, 11), 1],
  ['back in yesterday after the flight home', [day(1, 11), day(2, 11)], day(1, -8), 2],
  ['one journey under a clock a year ahead', [day(1), day(400), day(2)], day(2), 2],
])('%s', (_, days, today, streak) => {
  expect(streakOn(days, today)).toBe(streak);
});

test('in one zone, a streak is the days counted back from the last, in whatever order they were stored', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 0, max: 12 })), (numbers) => {
      const backFrom = (last) => (numbers.includes(last) ? 1 + backFrom(last - 1) : 0);
      const days = numbers.map((number) => day(number));
      expect(streakOn(days, day(12))).toBe(backFrom(12) || backFrom(11));
      expect(longestStreak(days)).toBe(Math.max(0, ...numbers.map(backFrom)));
    }),
  );
});
