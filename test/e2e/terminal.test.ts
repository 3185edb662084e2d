import { constants } from 'node:os';
import { describe, expect, test } from 'vitest';
import { TRAVEL_MS } from '../../src/games/riddles/ride.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { testWith } from '../support/programs.ts';
import { LAUNCHER, pause } from '../support/pty.ts';
import { inPty, realGame } from '../support/real-game.ts';
import { FIVE_RIDDLES } from '../support/riddles.ts';

const RIDDLES = ['riddles', '--pack', FIVE_RIDDLES];
const READY = 'F1 help';

/** Runs a shell script in a PTY. In it, "$@" is a game of riddles. */
function scripted(script, { nodeFlags = [], ...options } = {}) {
  const game = [process.execPath, ...nodeFlags, LAUNCHER, ...RIDDLES, '--saves', scratchFolder()];
  return inPty('sh', ['-c', script, 'sh', ...game], options);
}

function expectScreenRestored({ reader }) {
  expect(reader.terminal.buffer.active.type).toBe('normal');
  expect(reader.terminal.modes.bracketedPasteMode).toBe(false);
  expect(reader.terminal.modes.mouseTrackingMode).toBe('none');
  expect(reader.terminal.modes.wraparoundMode).toBe(true);
  expect(reader.raw.lastIndexOf('?25h')).toBeGreaterThan(reader.raw.lastIndexOf('?25l'));
}

testWith('cat').each(['echo | "$@"', '"$@" | cat'])(
  '%s says in one line that a terminal is needed',
  async (command) => {
    const session = scripted(`run() { "$@"; echo "status $?" >&2; }; ${command.replace('"$@"', 'run "$@"')}`);
    await session.sees('status 2');
    expect(session.reader.raw).toMatch(/^riddle-express: A terminal is needed[^\n]*\nstatus 2\s*$/);
  },
);

test.each([
  ['tmux-256color', '┌─'],
  ['screen-256color', '┌─'],
  ['alacritty', '┌─'],
  ['linux', '┌─'],
  ['vt100', '+-'],
  ['no-such-terminal', '┌─'],
  ['', '┌─'],
])('TERM=%s gives a clean screen', async (term, corner) => {
  const game = scripted(`${term ? `export TERM=${term}` : 'unset TERM'}; exec "$@"`);
  await game.sees(READY);
  game.type('abc');
  await game.sees('> abc ');
  const lines = game.reader.lines();
  expect(lines[0]).toMatch(/^ RIDDLES . Recommended +Player One . 0 points/);
  expect(lines[5].slice(0, 16)).toBe(`${corner} Riddle 1 of 5`);
  expect(lines[23]).toContain(READY);
  await game.press('ctrl-c');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.reader.raw).not.toMatch(/error|\$<|lqq/i);
});

test('a window that shrinks gets a notice, and play goes on where it was once it grows', async () => {
  const game = realGame(RIDDLES);
  await game.sees(READY);
  game.type('ladd');
  await game.sees('> ladd');
  game.resize(20, 5);
  await game.sees('80x24');
  game.resize(100, 30);
  await game.sees(/> ladd .*│\n[\s\S]*F1 help/);
  expect(game.reader.text()).toMatch(/^┌.{98}┐$/m);
  game.enter('er');
  await game.sees('not "ladder"');
});

describe('the cursor, echo and the main screen come back', () => {
  const crash = 'process.on("SIGWINCH", () => { throw new Error("A wheel came off."); });';
  const signal = (name) => [name, 128 + constants.signals[name], (_, pid) => process.kill(pid, name)];

  testWith('stty').each([
    ['Quit', 0, (game) => game.press('q')],
    ['Ctrl-C', 0, (game) => game.press('ctrl-c')],
    signal('SIGTERM'),
    signal('SIGINT'),
    signal('SIGHUP'),
    ['a crash', 1, (_, pid) => process.kill(pid, 'SIGWINCH')],
  ])('after %s, with status %i', async (ending, status, end) => {
    const nodeFlags = ending === 'a crash' ? ['--require', scratchFile('crash.cjs', crash)] : [];
    const script = `sh -c 'echo "pid $$"; exec "$@"' sh "$@"; echo "status $?"; stty -a; echo finished; read line`;
    const game = scripted(script, { nodeFlags });
    await game.sees(READY);
    // A game has been saved by now, so the lock library and its signal listeners are loaded.
    await game.press('escape');
    await game.sees('Departures');
    await end(game, Number(/pid (\d+)/.exec(game.reader.raw)[1]));
    const screen = await game.sees('finished');
    expectScreenRestored(game);
    expect(screen).toContain(`status ${status}`);
    expect(screen).toMatch(/\sicanon\s/);
    expect(screen).toMatch(/\secho\s/);
    expect(screen.includes('riddle-express: A wheel came off.')).toBe(ending === 'a crash');
    expect(screen).not.toMatch(/Departures|\bat .*:\d+/);
  });
});

testWith('bash')('Ctrl-Z hands the terminal to the shell, and fg brings the game back, twice', async () => {
  const env = { PS1: 'ready$ ', NODE: process.execPath, LAUNCHER, RIDDLE_EXPRESS_SAVES: scratchFolder(), HISTFILE: '' };
  const shell = inPty('bash', ['--norc', '--noprofile', '--noediting', '-i'], { env });
  await shell.sees('ready$');
  shell.enter('"$NODE" "$LAUNCHER" riddles');
  await shell.sees(READY);
  for (const [round, typed] of ['abc', 'abcabc'].entries()) {
    shell.type('abc');
    await shell.sees(`> ${typed} `);
    await shell.press('ctrl-z');
    await shell.sees(/Stopped.*\nready\$\s*$/);
    expectScreenRestored(shell);
    shell.enter(`echo $((${round} + 700))`);
    await shell.sees(new RegExp(`700\\)\\)\\n70${round}`));
    shell.enter('fg');
    await shell.sees(new RegExp(`Riddle 1 of 5[\\s\\S]*> ${typed} [\\s\\S]*${READY}`));
  }
});

test.each([
  ['--ascii', ['--ascii'], {}],
  ['LANG=C', [], { LANG: 'C' }],
])('%s writes only ASCII, whatever the name', async (_, flags, env) => {
  const game = realGame([...RIDDLES, '--mode', 'hard', '--player', 'Zoë 山🚂', ...flags], { env });
  await game.sees(READY);
  game.type('\r'.repeat(10));
  await game.sees('You solved');
  game.type('n');
  await game.sees('Riddle 1 of 5');
  game.type('\r'.repeat(10));
  await game.sees('You solved');
  game.type('s');
  await game.sees(/Points: Zoe \?\?\?\? [\s\S]*\*\*\*/);
  expect(game.reader.raw).not.toMatch(/\P{ASCII}/u);
});

test.each([
  ['a riddle', RIDDLES, READY],
  ['the station without animation', ['Ada', '--no-animation'], /┘$/],
])('%s writes nothing at rest', async (_, args, lastDrawn) => {
  const game = realGame(args);
  await game.sees(lastDrawn);
  await pause(TRAVEL_MS + 400);
  const written = game.reader.raw;
  await pause(600);
  expect(game.reader.raw).toBe(written);
});
