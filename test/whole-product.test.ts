import fc from 'fast-check';

import { expect, onTestFinished, test, vi } from 'vitest';
import { bindingsOf } from '../src/app/input.ts';
import { GAMES } from '../src/game-list.ts';
import { FolderStore } from '../src/storage/store.ts';
import { BlessedTerminal } from '../src/terminal/terminal.ts';
import { lineWidth, spansOf } from '../src/ui/line.ts';
import { contentRect } from '../src/ui/pane.ts';
import { scratchFolder } from './support/files.ts';
import { seated, testServer } from './support/online.ts';
import { play } from './support/play.ts';
import { bytesOf, KEYS } from './support/screen-reader.ts';

const allowed = vi.hoisted(() => ({ server: '' }));

// Random typing must never name a host to contact, open a port or name a program to run.
vi.mock('../src/rooms/client/service.ts', async (original) => {
  const { onlineService } = await original();
  return {
    onlineService:
      (...parts) =>
      (request, reply, signal) =>
        request.action === 'host' || (request.action === 'connect' && request.address.shown !== allowed.server)
          ? reply({ type: 'failed', message: 'No line in this test.' })
          : onlineService(...parts)(request, reply, signal),
  };
});
vi.mock('../src/voice/services.ts', () => ({
  speakService: async (_, reply) => reply({}),
  listenService: async ({ legal }, reply) => reply({ guesses: legal.slice(0, 5) }),
  checkVoiceService: async (_, reply) => reply([]),
}));

/** Each is a command line, then the keys that lead on to a screen. */
const STARTS = [
  [[]],
  ...[...'rxtledosapich'].map((hotkey) => [['Wide 駅長 of the Line WW'], hotkey]),
  ...GAMES.map(({ id }) => [[id]]),
  [['riddles', '--mode', 'hard'], ...Array(10).fill('enter'), 's'],
  [['riddles', '--mode', 'hard'], ...Array(10).fill('enter'), 'o'],
  [['regex', '--lesson', '40']],
  [['regex', '--lesson', '99']],
  [['regex', '--lesson', '118']],
  [['Ada'], 'x', 'b', 'a 駅 b', 'tab'],
  [['regex', '--difficulty', '9', '--type', 'select']],
  [['Ada'], 'x', 't'],
  [['Ada'], 'o', 'h'],
  [['race', '--time', '2'], 'enter', 'a'],
  [['race', '--shell']],
  [['shell', '--case', '--level', '3']],
  [['shell', '--try'], 'man bash', 'enter'],
  [['shell', '--chapter', '17'], 'nano crew.txt', 'enter'],
  [['Ada'], 'e', 'c'],
  [['race', '--words', '1', '--errors', 'skip', '--clock', 'first-key'], 'x', ' '],
  [['race', '--learn', '--layout', 'turkish']],
  [['race', '--placement', '--layout', 'azerty', '--errors', 'fix']],
  [['Ada'], 't', 'l'],
  [['Ada'], 't', 'p'],
  [['chain', '--players', 'human,human,auto,computer', '--list', 'cities', '--timer', '5', '--voice']],
  [['daily', '--date', '2026-03-01'], 'enter'],
  [['tour'], 'enter'],
  [['tour', '--station', '1']],
  [{ game: 'race', computers: 39, keys: ['enter'] }],
  [{ game: 'chain', computers: 11, keys: ['g'], watch: true }],
  [{ game: 'riddles', computers: 20, keys: ['h', 'c'] }],
  ...['race', 'regex', 'chain', 'riddles'].map((game) => [{ game }]),
];

const text = fc.oneof(
  fc.constantFrom('駅', '🚂', 'İ', '{red-fg}', '\\', '(', 'e\u0301', 'x'.repeat(70)),
  fc.string({ maxLength: 6 }),
);
const action = fc.oneof(
  { weight: 12, arbitrary: fc.record({ liveKey: fc.nat() }) },
  {
    weight: 4,
    arbitrary: fc.record({
      key: fc.constantFrom(...Object.keys(KEYS), 'ctrl-w', 'ctrl-l', 'ctrl-x', 'enter', 'enter'),
    }),
  },
  { weight: 4, arbitrary: fc.record({ typed: text }) },
  { weight: 1, arbitrary: fc.record({ paste: fc.oneof(text, fc.string({ unit: 'binary' })) }) },
  { weight: 3, arbitrary: fc.record({ wait: fc.constantFrom(100, 900, 6000) }) },
  {
    weight: 1,
    arbitrary: fc.record({
      size: fc.constantFrom([80, 24], [80, 24], [81, 25], [120, 40], [150, 50], [20, 5], [1, 1]),
    }),
  },
  { weight: 4, arbitrary: fc.record({ mouse: fc.tuple(fc.constantFrom(0, 0, 0, 64, 65), fc.nat(85), fc.nat(26)) }) },
  { weight: 1, arbitrary: fc.record({ restart: fc.constant(true) }) },
);

function faultsOf(pane, layout) {
  const { x, y, width, height } = pane.rect;
  const room = contentRect(pane);
  const isBlank = (line) => spansOf(line).every((span) => span.text.trim() === '');
  return [
    (x < 0 || y < 0 || x + width > layout.width || y + height > layout.height) && 'leaves the screen',
    pane.kind === 'text' && pane.lines.some((line) => lineWidth(line) > room.width) && 'is too wide',
    pane.kind === 'text' && !pane.lines.slice(room.height).every(isBlank) && 'is too tall',
    pane.kind === 'table' && pane.rows.length >= room.height && 'has too many rows',
    pane.kind === 'table' &&
      pane.columns.reduce((total, column) => total + column.width + 1, 1) > room.width &&
      'has too many columns',
  ].flatMap((fault) => (fault ? `${JSON.stringify(pane).slice(0, 400)} ${fault}` : []));
}

function watchPaints() {
  const seen = { faults: [], titles: new Set() };
  const { paint } = BlessedTerminal.prototype;
  vi.spyOn(BlessedTerminal.prototype, 'paint').mockImplementation(function (panes, layout, look) {
    if (layout.width >= 80) seen.faults.push(...panes.flatMap((pane) => faultsOf(pane, layout)));
    seen.titles.add(spansOf(panes[0].lines?.[0] ?? '')[0]?.text);
    return paint.call(this, panes, layout, look);
  });
  return seen;
}

/** What was on screen at quitting is what was stored, and it restores to a state that saves the same again. */
async function quitAndCompare(game) {
  const { navigator } = game.app();
  const asJson = (value) => JSON.parse(JSON.stringify(value));
  const open = [...navigator.layers];
  expect(await game.quit()).toBe(0);
  const context = navigator.context();
  const { suspended } = await new FolderStore(game.saves).profile(context.player.id);
  for (const { play: inPlay, state } of open.filter((layer) => layer.play?.game.suspension)) {
    expect(suspended[inPlay.entry.id].snapshot).toEqual(asJson(inPlay.game.suspension.snapshot(state)));
  }
  for (const [id, { snapshot }] of Object.entries(suspended)) {
    const { suspension } = await GAMES.find((entry) => entry.id === id).load();
    expect(asJson(suspension.snapshot(suspension.restore(snapshot, context).state))).toEqual(snapshot);
  }
  return Object.keys(suspended);
}

/** As the host of a crowd, with the keys that lead on from the lobby. */
async function hostRoom({ game: id, computers, keys, watch = false }, server, saves) {
  const flags = ['--game', id, '--computers', `${computers}`, `--watch=${watch}`, '--server', server.address];
  const game = await play(['host', ...flags], { saves });
  await game.sees('Computer Otto');
  await game.press(...keys);
  return game;
}

async function enterRoom(setup, server, saves) {
  if (setup.computers) return hostRoom(setup, server, saves);
  const [rival] = await seated(server, setup, ['Bob'], 2);
  rival.socket.on('message', ({ room }) => {
    if (room?.play?.elapsedMs < 0) server.skip(-room.play.elapsedMs);
    if (room?.members.length === 2 && !room.play && !room.members[0].ready) rival.send({ type: 'rematch' });
  });
  const game = await play(['join', `${server.address}/${rival.all('seated')[0].code}`, '--player', 'Ada'], { saves });
  await game.sees('(you)');
  await game.enter();
  await game.sees('Departing');
  await game.wait(5000);
  return game;
}

async function perform(game, step) {
  if (step.liveKey !== undefined) {
    const { navigator } = game.app();
    const live = bindingsOf(navigator.top, navigator.context()).flatMap(({ keys }) => keys);
    const pressable = live.filter((key) => [...key].length === 1 || bytesOf(key) !== key);
    await game.press(pressable[step.liveKey % pressable.length]);
  } else if (step.key) await game.press(step.key);
  else if (step.typed !== undefined) await game.type(step.typed);
  else if (step.paste !== undefined) await game.paste(step.paste);
  else if (step.mouse) await game.type(`\x1b[<${step.mouse.join(';')}M`);
  else if (step.wait) await game.wait(step.wait);
  else if (step.size) await game.resize(...step.size);
}

test('under random keys, clicks, pastes, resizes and restarts nothing throws, every screen fits and every save loads back equal', async () => {
  const seen = watchPaints();
  const resumable = new Set();
  const server = await testServer();
  // A room's host can save its results in the working folder.
  const home = process.cwd();
  process.chdir(scratchFolder());
  onTestFinished(() => process.chdir(home));
  allowed.server = server.address;
  const scripts = fc.array(fc.array(action, { minLength: 40, maxLength: 40 }), {
    minLength: STARTS.length,
    maxLength: STARTS.length,
  });

  await fc.assert(
    fc.asyncProperty(scripts, async (script) => {
      // One folder for all, played from the last start to the first, so that the app's pages have results to show.
      const saves = scratchFolder();
      for (const [index, [args, ...keys]] of [...STARTS.entries()].reverse()) {
        const start = async () => {
          if (args.game) return enterRoom(args, server, saves);
          const started = await play([...args, '--seed', `${index}`], { saves });
          await started.press(...keys);
          return started;
        };
        let game = await start();
        for (const step of script[index]) {
          if (step.restart || !game.running()) {
            await quitAndCompare(game);
            game = await start();
          } else await perform(game, step);
          expect(seen.faults).toEqual([]);
        }
        for (const id of await quitAndCompare(game)) resumable.add(id);
      }
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 1), endOnFailure: true },
  );
  expect([...resumable].sort()).toEqual(['chain', 'daily', 'regex', 'riddles', 'shell', 'tour']);
  const sections = [
    'RIDDLES',
    'REGEX EXPRESS',
    'TYPE RACE',
    'LAST LETTER',
    'DAILY',
    'REGEX DUEL',
    'SCORES',
    'PASSPORT',
    'PLAYERS',
    'OPTIONS',
    'CREDITS',
    'HELP',
  ];
  expect(sections.filter((section) => ![...seen.titles].join().includes(section))).toEqual([]);
}, 600_000);
