import { execFileSync } from 'node:child_process';
import { LAUNCHER, openPty } from '../../support/pty.ts';

const PATIENCE_MS = 60_000;

/** Node in a PTY with a minimal environment. Output is timed as it arrives, before any emulator reads it. */
export function runNode(args: string[], env = {}, node = process.execPath) {
  const startedAt = performance.now();
  const session = openPty(node, args, { env });
  const chunks: { at: number; text: string }[] = [];
  session.child.onData((text) => chunks.push({ at: performance.now(), text }));

  /** Resolves with the time at which output from now on first holds `text`. */
  const writes = (text: string): Promise<number> =>
    new Promise((resolve, reject) => {
      let written = '';
      const timer = setTimeout(() => reject(new Error(`Never saw "${text}":\n${session.screen()}`)), PATIENCE_MS);
      const listener = session.child.onData((more) => {
        written += more;
        if (!written.includes(text)) return;
        resolve(performance.now());
        clearTimeout(timer);
        listener.dispose();
      });
    });

  return {
    ...session,
    startedAt,
    chunks,
    writes,
    /** Milliseconds from sending `key` until `text` is written. */
    async answers(key: string, text: string): Promise<number> {
      const written = writes(text);
      const sentAt = performance.now();
      session.type(key);
      return (await written) - sentAt;
    },
    residentKb: (): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${session.child.pid}`])),
  };
}

export type Run = ReturnType<typeof runNode>;

/** The saves folder goes by the environment, as any argument would load yargs. */
export async function withGame<Value>(args: string[], saves: string, use: (game: Run) => Promise<Value>) {
  const game = runNode([LAUNCHER, ...args], { RIDDLE_EXPRESS_SAVES: saves });
  try {
    return await use(game);
  } finally {
    await game.kill('SIGTERM');
  }
}

export async function timeBareNode(node = process.execPath): Promise<number> {
  const { exited, startedAt } = runNode(['-e', '0'], {}, node);
  await exited;
  return performance.now() - startedAt;
}

/** `node -e 0` is gone before it can be weighed, so this one waits. */
export async function weighBareNode(): Promise<number> {
  const node = runNode(['-e', 'fs.writeSync(1, "ready"); setInterval(() => {}, 1000)']);
  await node.writes('ready');
  const weight = node.residentKb();
  await node.kill();
  return weight;
}
