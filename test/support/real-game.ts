import { onTestFinished } from 'vitest';
import { scratchFolder } from './files.ts';
import { storedResults } from './play.ts';
import { LAUNCHER, openPty } from './pty.ts';

/** Runs any program in a PTY until the test ends. */
export function inPty(program, args, options = {}) {
  const session = openPty(program, args, options);
  onTestFinished(() => session.kill());
  return session;
}

/** Starts the built game as a process of its own, in a real PTY. */
export function realGame(args, { saves = scratchFolder(), ...options } = {}) {
  const session = inPty(process.execPath, [LAUNCHER, ...args, '--saves', saves], options);
  return { ...session, saves, results: (...flags) => storedResults(saves, ...flags) };
}
