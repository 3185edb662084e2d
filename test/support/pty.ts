import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { bytesOf, ScreenReader } from './screen-reader.ts';

export const LAUNCHER = join(import.meta.dirname, '../../bin/riddle-express.js');

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs a program in a real PTY. Benchmarks use this too, so it knows nothing of vitest. */
export function openPty(program, args, { env = {}, columns = 80, rows = 24, cwd = undefined } = {}) {
  const reader = new ScreenReader(columns, rows);
  const child = spawn(program, args, {
    name: env.TERM ?? 'xterm-256color',
    cols: columns,
    rows,
    cwd,
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', ...env },
  });
  let ending = null;
  child.onData((text) => reader.write(text));
  const exited = new Promise((resolve) => child.onExit(resolve)).then((exit) => (ending = exit));

  const session = {
    child,
    reader,
    /** Resolves with `{ exitCode, signal }`. */
    exited,
    screen: () => reader.text(),
    type: (text) => child.write(text),
    enter: (text = '') => child.write(`${text}\r`),
    async press(...keys) {
      for (const key of keys) {
        child.write(bytesOf(key));
        // Otherwise Esc and the next key would read as one Alt key.
        if (key === 'escape') await pause(200);
      }
    },
    async sees(expected, patienceMs = 30_000) {
      const shows = () =>
        typeof expected === 'string' ? session.screen().includes(expected) : expected.test(session.screen());
      for (const deadline = Date.now() + patienceMs; !shows(); await pause(10)) {
        if (Date.now() > deadline) throw new Error(`Never saw ${expected}:\n${session.screen()}`);
      }
      return session.screen();
    },
    resize(newColumns, newRows) {
      reader.terminal.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    async kill(signal = 'SIGKILL') {
      if (!ending) child.kill(signal);
      await exited;
      await reader.settled();
      return ending;
    },
  };
  return session;
}
