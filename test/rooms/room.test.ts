import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { findMatches } from '../../src/games/regex/puzzle.ts';
import { loadRoomGames } from '../../src/rooms/entry.ts';
import { clientSchemas } from '../../src/rooms/protocol/client-messages.ts';
import { serverMessageSchema } from '../../src/rooms/protocol/server-messages.ts';
import { dealGame } from '../../src/rooms/room/dealing.ts';
import { newRoom, receive, tick } from '../../src/rooms/room/room.ts';
import { admit, reseat } from '../../src/rooms/room/state.ts';
import { viewsOf } from '../../src/rooms/room/view.ts';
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
    { type: 'podium' },
    { type: 'lock', locked: false },
    { type: 'choosing', choosing: true },
    { type: 'choosing', choosing: false },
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
const id = fc.integer({ min: 1, max: 5 });
const action = fc.oneof(
  { weight: 16, arbitrary: fc.record({ id, message: wellFormed }) },
  { weight: 3, arbitrary: fc.record({ id, message: malformed }) },
  {
    weight: 1,
    arbitrary: fc.record({
      id,
      message: fc.oneof(
        fc.constant({ type: 'leave' }),
        fc.record({ type: fc.constant('remove'), id }),
        fc.record({ type: fc.constant('give-up'), round }),
      ),
    }),
  },
  { weight: 2, arbitrary: fc.record({ id, line: fc.constantFrom('drop', 'return') }) },
  {
    weight: 1,
    arbitrary: fc.record({
      join: fc.constantFrom('Ada', 'ada', 'Ada (2)', 'W'.repeat(24), 'Computer Otto'),
      watch: fc.boolean(),
    }),
  },
  { weight: 5, arbitrary: fc.record({ wait: fc.constantFrom(100, 3000, 5500, 31_000) }) },
);

function dealFor(setup, number, played = {}) {
  const { game, summary, next } = dealGame(games, library, { setup, played, dealt: [], seed: `${number}` });
  return { plan: { ...summary, setup, game: games.find((each) => each.id === game) }, next };
}

function answerAll({ room, asks = [] }, world) {
  return asks.reduce((before, { id: asker, request, job }) => {
    const reply = { kind: 'found', found: findMatches(request.pattern, request.samples) };
    return answerAll(receive(before, asker, { type: 'answer', round: before.round, job, reply }, world), world);
  }, room);
}

function act(before, step, world) {
  const room = before.next
    ? before
    : { ...before, next: dealFor(before.plan.setup, before.round + 1, before.used.played).next };
  if (step.join) {
    const admitted = admit(room, { name: step.join, watch: step.watch ?? false });
    return admitted.reason ? room : admitted;
  }
  if (step.wait) return answerAll(tick(room, Object.assign(world, { now: world.now + step.wait })), world);
  if (step.line) return answerAll(receive(room, step.id, { type: step.line }, world), world);
  const { success, output } = v.safeParse(schemaFor(step.message, room.plan.game.id), step.message);
  return success ? answerAll(receive(room, step.id, output, world), world) : room;
}

test.each(SETUPS)(
  'malformed and out-of-order messages never break room %# ($game), and silence always ends its game',
  (given) => {
    let decided = 0;
    const first = dealFor(JSON.stringify(given), 1);
    fc.assert(
      fc.property(fc.array(action, { minLength: 50, maxLength: 100, size: 'max' }), (steps) => {
        const world = { now: 0, library };
        let room = newRoom({ id: 'id', seed: 'room', seats: 4, level: 'hard', listed: false, ...first });
        for (const name of ['Ada', 'Bob', 'Cy']) room = act(room, { join: name }, world);
        room = reseat(room, { seats: 4, computers: steps.length % 2, level: 'hard' });
        for (const step of steps) {
          const before = room;
          room = act(room, step, world);
          if (before.match && room.results?.standings.some(({ outcome }) => outcome)) decided++;
          expect(room.members.filter(({ role }) => role === 'player').length).toBeLessThanOrEqual(room.seats);
          const viewFor = viewsOf(room, world.now);
          expect(new Set(room.members.map(({ name }) => name.toLowerCase())).size).toBe(room.members.length);
          expect(room.members.every(({ wins }) => wins <= room.round)).toBe(true);
          for (const member of room.members) {
            const message = JSON.parse(JSON.stringify({ type: 'room', room: viewFor(member.id) }));
            expect(v.safeParse(serverMessageSchema, message).issues).toBeUndefined();
            const match = message.room.play?.match;
            if (match) expect(v.safeParse(room.plan.game.screen.viewSchema, match).issues).toBeUndefined();
          }
        }
        for (let count = 0; count < 60; count++) room = act(room, { wait: 31_000 }, world);
        expect(room.match).toBeUndefined();
      }),
      { numRuns: 40 },
    );
    // Or the runs would prove nothing about results.
    expect(decided).toBeGreaterThan(0);
  },
);
