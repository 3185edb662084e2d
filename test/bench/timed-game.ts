import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newProfile } from '../../src/core/profile.ts';
import { profileFormat, resultsFormat } from '../../src/storage/player-files.ts';
import { encode } from '../../src/storage/safe-adapter.ts';
import { LAUNCHER, openPty } from '../support/pty.ts';
import { builtInRiddles } from '../support/riddles.ts';
import { median } from './figure.ts';

const PATIENCE_MS = 120_000;
const TEN_MINUTES = 600_000;

/** Node in a PTY with a minimal environment. Output is timed as it arrives, before any emulator reads it. */
export function runNode(args: string[], env = {}) {
  const startedAt = performance.now();
  const session = openPty(process.execPath, args, { env });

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
    writes,
    /** Milliseconds from sending `key` until `text` is written. */
    async answers(key: string, text: string): Promise<number> {
      const written = writes(text);
      const sentAt = performance.now();
      session.type(key);
      return (await written) - sentAt;
    },
  };
}

export type Run = ReturnType<typeof runNode>;

export async function withGame<Value>(args: string[], saves: string, use: (game: Run) => Promise<Value>) {
  const game = runNode([LAUNCHER, ...args, '--saves', saves]);
  try {
    return await use(game);
  } finally {
    await game.kill('SIGTERM');
  }
}

export async function timeBareNode(): Promise<number> {
  const { exited, startedAt } = runNode(['-e', '0']);
  await exited;
  return performance.now() - startedAt;
}

/** The median of `measure`, also in bare Node starts. The two take turns, so that a busy spell falls on both. */
export async function inBareStarts(rounds: number, measure: () => Promise<number>) {
  const [bare, measured]: number[][] = [[], []];
  while (measured.length < rounds) {
    for (let count = 0; count < 3; count++) bare.push(await timeBareNode());
    measured.push(await measure());
  }
  return { ms: median(measured), ratio: median(measured) / median(bare) };
}

export function riddlesResult(index: number) {
  const score = (index * 7) % 6;
  const riddles = Array.from({ length: 5 }, (_, place) => {
    const { name } = builtInRiddles[(index * 5 + place) % builtInRiddles.length];
    return {
      name,
      tries: 2,
      retries: index % 3,
      tips: index % 3,
      solved: place < score,
      points: place < score ? 250 : 0,
    };
  });
  const finishedAt = new Date(Date.UTC(2023, 0, 1) + index * TEN_MINUTES).toISOString();
  const details = { riddles, points: 250 * score };
  return { id: `game${index}`, game: 'riddles', mode: 'recommended', finishedAt, score, details };
}

/** A new saves folder in `parent`, with one player who has finished `count` games of Riddles. */
export function savesWith(parent: string, count: number): string {
  const folder = mkdtempSync(join(parent, 'saves-'));
  const results = Array.from({ length: count }, (_, index) => riddlesResult(index));
  const files = {
    profile: encode(profileFormat, newProfile('Ada')),
    results: encode(resultsFormat, { name: 'Ada', results }),
  };
  for (const [kind, text] of Object.entries(files)) {
    for (const ending of ['json', 'json.bak']) writeFileSync(join(folder, `ada.${kind}.${ending}`), text);
  }
  return folder;
}

export function copyOf(saves: string): string {
  const folder = mkdtempSync(`${saves}-`);
  cpSync(saves, folder, { recursive: true });
  return folder;
}
