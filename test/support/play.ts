import { PassThrough, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { main } from '../../src/main.ts';
import { scratchFolder } from './files.ts';
import { bytesOf, pasted, ScreenReader } from './screen-reader.ts';

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Time moves only when the test says so. */
class TestClock {
  elapsed = 0;
  timers = new Set();

  constructor(start) {
    this.start = start;
  }

  now = () => this.start + this.elapsed;
  steady = () => this.elapsed;
  after = (ms, action) => {
    const timer = { at: this.elapsed + ms, action };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  advance(ms) {
    this.elapsed += ms;
    for (const timer of [...this.timers]) {
      if (timer.at <= this.elapsed && this.timers.delete(timer)) timer.action();
    }
  }
}

function sink(take, properties = {}) {
  const write = (text, _, done) => {
    take(text);
    done();
  };
  return Object.assign(new Writable({ decodeStrings: false, write }), properties);
}

/** Runs a command that needs no terminal. */
export async function run(args, { saves = scratchFolder(), env = {}, now = Date.now(), games = undefined } = {}) {
  const result = { stdout: '', stderr: '', status: 0 };
  result.status = await main(args, {
    stdin: new PassThrough(),
    stdout: sink((text) => (result.stdout += text)),
    stderr: sink((text) => (result.stderr += text)),
    env: { PATH: process.env.PATH, RIDDLE_EXPRESS_SAVES: saves, ...env },
    clock: new TestClock(now),
    games,
    watch: () => () => {},
  });
  return result;
}

export async function storedResults(saves, ...flags) {
  return JSON.parse((await run(['scores', '--json', ...flags], { saves })).stdout);
}

/** Starts the whole game in this process, on an emulated terminal and a clock that the test moves. */
export async function play(args = [], options = {}) {
  const {
    saves = scratchFolder(),
    columns = 80,
    rows = 24,
    env = {},
    now = new Date(2026, 2, 4, 12).getTime(),
  } = options;
  const reader = new ScreenReader(columns, rows);
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  const stdout = sink((text) => reader.write(text), { isTTY: true, columns, rows });
  const clock = new TestClock(now);
  let app = null;
  let status = null;
  let errors = '';

  const exited = main(args, {
    stdin,
    stdout,
    stderr: sink((text) => (errors += text)),
    env: { TERM: 'xterm-256color', RIDDLE_EXPRESS_SAVES: saves, ...env },
    clock,
    games: options.games,
    replyWaitMs: options.replyWaitMs,
    isBehind: options.isBehind,
    watch(running) {
      app = running;
      return () => {};
    },
  }).then((code) => (status = code));

  async function settle() {
    await new Promise(setImmediate);
    await app?.idle();
    await reader.settled();
    if (status === 1 && !options.mayFail) throw new Error(`The game crashed: ${errors}`);
  }

  const game = {
    saves,
    reader,
    exited,
    app: () => app,
    errors: () => errors,
    running: () => status === null,
    screen: () => reader.text(),
    results: (...flags) => storedResults(saves, ...flags),
    async type(text) {
      stdin.write(text);
      await settle();
    },
    /** Takes names such as `enter`, `f2` and `ctrl-w`, or plain text. */
    async press(...keys) {
      for (const key of keys) {
        // A lone ESC is only known to be the key after a wait in real time. Its `CSI u` form needs none.
        stdin.write(key === 'escape' ? '\x1b[27u' : bytesOf(key));
        await settle();
      }
    },
    /** In pieces short enough not to be taken for a paste. */
    async typeQuickly(text) {
      for (const [piece] of text.matchAll(/.{1,20}/gs)) await game.type(piece);
    },
    enter: (text = '') => game.type(`${text}\r`),
    paste: (text) => game.type(pasted(text)),
    /** Moves the game's clock. */
    async wait(ms) {
      clock.advance(ms);
      await settle();
    },
    /** Waits in real time, for what a child process or a server sends. */
    async sees(expected, patienceMs = 30_000) {
      const shows = () =>
        typeof expected === 'string' ? game.screen().includes(expected) : expected.test(game.screen());
      for (const deadline = Date.now() + patienceMs; !shows(); await settle()) {
        if (Date.now() > deadline) throw new Error(`Never saw ${expected}:\n${game.screen()}`);
        await pause(10);
      }
    },
    async resize(newColumns, newRows) {
      reader.terminal.resize(newColumns, newRows);
      Object.assign(stdout, { columns: newColumns, rows: newRows }).emit('resize');
      await settle();
    },
    async quit() {
      // The shell takes Ctrl-C for itself, so there the window is closed instead.
      if (status === null && app?.takesInterrupt()) void app.stop();
      else if (status === null) stdin.write('\x03');
      await exited;
      await reader.settled();
      return status;
    },
  };
  onTestFinished(game.quit);
  while (status === null && reader.raw === '') await pause(2);
  await settle();
  return game;
}
