import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { builtInRiddles } from '../../src/games/riddles/riddle.ts';
import { library } from '../../src/storage/library.ts';
import { LAUNCHER, openPty } from '../support/pty.ts';
import { atMost, type Figure, percentile, timeBareNode } from './figure.ts';

/** Ten times this is just within the limit on a file's size. */
const SMALL_BYTES = 2_000_000;

interface Row {
  question: string;
  answer: string;
}

const FORMS: Record<string, (rows: Row[]) => string> = {
  CSV: (rows) => stringify(rows, { header: true }),
  JSON: (rows) => JSON.stringify(rows),
  'quiz-bot': (rows) => rows.map(({ question, answer }) => `${question}*${answer}`).join('\n'),
};

/** The built-in riddles over and over, each made distinct by a number. */
function packOf(bytes: number, write: (rows: Row[]) => string): string {
  const riddles = builtInRiddles(library);
  const rows = (count: number): Row[] =>
    Array.from({ length: count }, (_, index) => {
      const { riddle, answer } = riddles[index % riddles.length];
      return { question: `${100_000 + index}. ${riddle.replace(/[\n*]/g, ' ')}`, answer };
    });
  return write(rows(Math.floor((bytes * riddles.length) / Buffer.byteLength(write(rows(riddles.length))))));
}

async function timeToFirstRiddle(folder: string, text: string, runs: number) {
  const path = join(folder, 'pack.txt');
  writeFileSync(path, text);
  const [bare, times]: number[][] = [[], []];
  for (let run = 0; run < runs; run++) {
    bare.push(timeBareNode(3));
    const saves = mkdtempSync(join(folder, 'saves-'));
    const start = performance.now();
    const game = openPty(process.execPath, [LAUNCHER, 'riddles', '--pack', path, '--saves', saves]);
    try {
      await game.sees('Riddle 1 of 5');
      times.push(performance.now() - start);
    } finally {
      await game.kill();
    }
  }
  return { ms: percentile(times, 0.5), bareMs: percentile(bare, 0.5) };
}

export default async function packs(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  const figures: Figure[] = [];
  try {
    for (const [form, write] of Object.entries(FORMS)) {
      const small = await timeToFirstRiddle(folder, packOf(SMALL_BYTES, write), 7);
      const large = await timeToFirstRiddle(folder, packOf(10 * SMALL_BYTES, write), 1);
      figures.push(
        atMost(`first riddle of a 2 MB ${form} pack, against bare Node`, small.ms / small.bareMs, 15, 'x'),
        atMost(`a 20 MB ${form} pack, against 2 MB`, large.ms / small.ms, 10, 'x'),
      );
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return figures;
}
