import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messageJson } from '../../src/server/socket/parser.ts';

test('a room is written as JSON.stringify writes it, also where members share its parts', () => {
  const field = fc.option(fc.jsonValue(), { nil: undefined });
  fc.assert(
    fc.property(fc.record({ members: field, results: field }), fc.array(field, { minLength: 2 }), (shared, owns) => {
      for (const play of owns) {
        const message = { type: 'room', room: { ...shared, play } };
        expect(messageJson(message)).toBe(JSON.stringify(message));
      }
    }),
  );
});
