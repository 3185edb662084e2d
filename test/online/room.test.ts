import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { GAMES } from '../../src/games/index.ts';
import { findMatches } from '../../src/games/regex/judge.ts';
import { loadRoomGames } from '../../src/online/games.ts';
import { clientSchemas } from '../../src/online/protocol/client-messages.ts';
import { serverMessageSchema } from '../../src/online/protocol/server-messages.ts';
import { setupSchema } from '../../src/online/protocol/setup.ts';
import { admit, openRoom, receive, tick } from '../../src/online/room/room.ts';
import { viewFor } from '../../src/online/room/view.ts';
import { library } from '../../src/storage/library.ts';

const games = await loadRoomGames(GAMES);
const schemaFor = clientSchemas(games);

const SETUPS = [
  { game: 'race', passages: ['ab', 'a\nb'] },
  { game: 'race', time: 5 },
  {
    game: 'regex',
    puzzles: [{ title: '', description: '', par: 'a', samples: { type: 'search', match: ['a'], skip: ['b'] } }],
  },
  { game: 'chain', words: ['ab', 'ba', 'bb', 'aa', 'abb', 'baa'], timer: 5 },
];

const round = fc.constantFrom(1, 1, 1, 2);
const text = fc.oneof(
  fc.constantFrom('a', 'b', 'ab', 'ba', 'bb', 'aa', '\b', '\x17', '\n', '(', ''),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const wellFormed = fc.oneof(
  fc.constantFrom(
    { type: 'ready', ready: true },
    { type: 'start' },
    { type: 'rematch' },
    { type: 'ready', ready: false },
  ),
  fc.record({ type: fc.constant('keys'), round, from: fc.constantFrom(0, 0, 1, 2), keys: text }),
  fc.record({ type: fc.constant('pattern'), round, pattern: text, final: fc.boolean() }),
  fc.constantFrom(
    { type: 'keys', round: 1, from: 0, keys: 'ab' },
    { type: 'pattern', round: 1, pattern: 'a', final: true },
  ),
  fc.record({ type: fc.constant('word'), round, word: text }),
);
const malformed = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc
    .tuple(
      wellFormed,
      fc.constantFrom('type', 'round', 'from', 'keys', 'word', 'pattern'),
      fc.jsonValue({ maxDepth: 1 }),
    )
    .map(([message, field, value]) => ({ ...message, [field]: value })),
);
const id = fc.integer({ min: 1, max: 4 });
const action = fc.oneof(
  { weight: 16, arbitrary: fc.record({ id, message: wellFormed }) },
  { weight: 3, arbitrary: fc.record({ id, message: malformed }) },
  {
    weight: 1,
    arbitrary: fc.record({
      id,
      message: fc.oneof(fc.constant({ type: 'leave' }), fc.record({ type: fc.constant('give-up'), round })),
    }),
  },
  { weight: 2, arbitrary: fc.record({ id, line: fc.constantFrom('drop', 'return') }) },
  { weight: 1, arbitrary: fc.record({ join: fc.constantFrom('Ada', 'ada', 'Ada (2)', 'W'.repeat(24)) }) },
  { weight: 5, arbitrary: fc.record({ wait: fc.constantFrom(100, 3000, 5500, 31_000) }) },
);

function act(room, step, world) {
  if (step.join) return admit(room, step.join).room;
  if (step.wait) return tick(room, Object.assign(world, { now: world.now + step.wait })).room;
  if (step.line) return receive(room, step.id, { type: step.line }, world).room;
  const { success, output } = v.safeParse(schemaFor(step.message, room.game.id), step.message);
  if (!success) return room;
  const { room: next, ask } = receive(room, step.id, output, world);
  if (!ask) return next;
  const reply = { kind: 'found', found: findMatches(ask.request.pattern, ask.request.samples) };
  return receive(next, step.id, { type: 'answer', round: next.round, job: ask.job, reply }, world).room;
}

test.each(SETUPS)(
  'malformed and out-of-order messages never break room %# ($game), and silence always ends its game',
  (given) => {
    let decided = 0;
    fc.assert(
      fc.property(fc.array(action, { minLength: 50, maxLength: 100, size: 'max' }), (steps) => {
        const world = { now: 0, random: seededRandom('room'), library };
        let room = openRoom(
          'id',
          games.find((game) => game.id === given.game),
          v.parse(setupSchema(games), given),
          4,
          world,
        );
        for (const step of [{ join: 'Ada' }, { join: 'Bob' }, { join: 'Cy' }, ...steps]) {
          const before = room;
          room = act(room, step, world);
          if (before.match && room.results?.standings.some(({ outcome }) => outcome)) decided++;
          expect(room.members.length).toBeLessThanOrEqual(4);
          expect(new Set(room.members.map(({ name }) => name.toLowerCase())).size).toBe(room.members.length);
          expect(room.members.every(({ wins }) => wins <= room.round)).toBe(true);
          for (const member of room.members) {
            const message = JSON.parse(JSON.stringify({ type: 'room', room: viewFor(room, member.id, world.now) }));
            expect(v.safeParse(serverMessageSchema, message).issues).toBeUndefined();
            const match = message.room.play?.match;
            if (match) expect(v.safeParse(room.game.viewSchema, match).issues).toBeUndefined();
          }
        }
        for (let count = 0; count < 20; count++) room = act(room, { wait: 31_000 }, world);
        expect(room.match).toBeUndefined();
      }),
      { numRuns: 60 },
    );
    // Or the runs would prove nothing about results.
    expect(decided).toBeGreaterThan(0);
  },
);
