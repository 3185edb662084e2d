import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leadersAndNeighbours } from '../../src/ui/match-panes.ts';

test('however long the list, a player sees the leader and themselves, in the rows that there are', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 140 }), fc.nat(), fc.integer({ min: 5, max: 40 }), (count, pick, height) => {
      const shown = leadersAndNeighbours(count, pick % count, height);
      const indexes = shown.filter((index) => index !== undefined);
      expect(shown).toHaveLength(Math.min(count, height));
      expect(indexes).toEqual(expect.arrayContaining([0, pick % count]));
      expect(indexes).toEqual([...new Set(indexes)].filter((index) => index < count).sort((one, other) => one - other));
    }),
  );
});
