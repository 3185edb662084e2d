import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newProfile } from '../src/core/profile.ts';
import { GAMES } from '../src/game-list.ts';
import { library } from '../src/storage/library.ts';
import { play } from './support/play.ts';
import { atShell } from './support/shell.ts';

const profile = newProfile('Ada');
const context = {
  size: { width: 80, height: 24 },
  player: { id: 'ada', name: 'Ada' },
  profile,
  settings: profile.settings,
  players: [],
  now: new Date(2026, 2, 4, 12).getTime(),
  library,
};

/** Plays a little, leaves, and gives what was saved. */
async function suspendedGame(args, typed) {
  const session = await play([...args, '--player', 'Ada', '--seed', '1']);
  if (args[0] === 'shell') await atShell(session).run(...typed);
  else for (const line of typed) await session.enter(line);
  await session.quit();
  const { suspended } = readdirSync(session.saves, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(readFileSync(join(session.saves, file), 'utf8')))
    .find((saved) => saved.suspended);
  const game = await GAMES.find(({ id }) => id === args[0]).load();
  return { game, snapshot: suspended[args[0]].snapshot };
}

/** Every value in a snapshot with its path. One item of a list of texts or numbers stands for the rest. */
function valuesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [{ path, value }];
  const entries = Object.entries(value).slice(0, Array.isArray(value) && typeof value[0] !== 'object' ? 1 : undefined);
  return [{ path, value }, ...entries.flatMap(([key, inner]) => valuesOf(inner, [...path, key]))];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  const inner = replaced(value[key], rest, replacement);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

function hugeForms(value) {
  if (typeof value === 'number') return [1e15, -1e15];
  if (typeof value === 'string') return ['x'.repeat(100_000)];
  return Array.isArray(value) && value.length > 0 ? [Array(1_000_001).fill(value[0])] : [];
}

function restored(game, snapshot) {
  try {
    return game.suspension.restore(snapshot, context).state;
  } catch {
    return undefined;
  }
}

const damage = fc.oneof(
  fc.constantFrom(1e9, 1e6, 999, 7, 0, -1, 0.5, null, true, '', [], {}, 'x'.repeat(150), '\u0301', '😀'),
  fc.integer(),
  fc.string(),
);

describe.for([
  [['riddles'], ['zzz']],
  [
    ['chain', '--first', 'Daniel', '--chance', '100', '--timer', '30'],
    ['Lucy', '', 'Zoe'],
  ],
  [['regex', '--lesson', '1'], ['(']],
  [['regex', '--lesson', '88'], ['(']],
  [['regex', '--difficulty', '1', '--type', 'select'], ['(']],
  [['daily'], ['', 'zzz']],
  [['shell'], ['touch a', 'nano a']],
  [
    ['shell', '--task', '2'],
    ['cat >b', 'text'],
  ],
])('a suspended %j', ([args, typed]) => {
  // The shell's files may be large, and its limits are held when a line is run.
  if (args[0] !== 'shell')
    test('is refused when any number or length is far too large', async () => {
      const { game, snapshot } = await suspendedGame(args, typed);
      expect(restored(game, snapshot)).toBeDefined();
      const accepted = valuesOf(snapshot).filter(({ path, value }) =>
        hugeForms(value).some((huge) => restored(game, replaced(snapshot, path, huge))),
      );
      expect(accepted.map(({ path }) => path.join('.'))).toEqual([]);
    });

  test('is refused or can be played, whatever is damaged', async () => {
    const { game, snapshot } = await suspendedGame(args, typed);
    const paths = fc.constantFrom(...valuesOf(snapshot).map(({ path }) => path));
    fc.assert(
      fc.property(paths, damage, (path, value) => {
        const state = restored(game, replaced(snapshot, path, value));
        if (state === undefined) return;
        for (const { score } of game.outcomes(state) ?? game.suspension.abandon(state)) {
          expect(Number.isFinite(score)).toBe(true);
        }
        if (game.outcomes(state)) return;
        game.play.view(state, context);
        for (const { keys, run } of game.play.keys(state, context)) run(keys[0]);
        game.suspension.snapshot(game.play.update(state, { type: 'tick', ms: 1000 }, context).state);
      }),
      { numRuns: 400 },
    );
  });
});
