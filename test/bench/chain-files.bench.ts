import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAUNCHER, openPty } from '../support/pty.ts';
import { atMost, type Figure, percentile, round, timeBareNode } from './figure.ts';

const MEGABYTE = 1_000_000;
const OPENINGS = 7;

/** Different for every index, and in no order. */
function wordAt(index: number): string {
  const digits = (Math.imul(index, 0x9e3779b1) >>> 0).toString(26) + (index % 500).toString(26);
  return [...digits]
    .reverse()
    .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
    .join('');
}

const FORMS: Record<string, { start: string; item(word: string, index: number): string; end: string }> = {
  txt: { start: '', item: (word) => `${word}\n`, end: '' },
  csv: { start: 'word,count\n', item: (word, index) => `${word},${index}\n`, end: '' },
  json: { start: '[', item: (word) => `"${word}",`, end: '"end"]' },
};

function listOfSize(form: string, bytes: number): string {
  const { start, item, end } = FORMS[form];
  let text = start;
  for (let index = 0; text.length < bytes - 100; index++) text += item(wordAt(index), index);
  return text + end;
}

/** From starting the process to the player's first turn, the first save included. */
async function timeOpening(file: string, folder: string): Promise<number> {
  const saves = mkdtempSync(join(folder, 'saves-'));
  const start = performance.now();
  const session = openPty(process.execPath, [LAUNCHER, 'chain', '--list', file, '--saves', saves]);
  try {
    await session.sees('Your turn', 120_000);
    return performance.now() - start;
  } finally {
    await session.kill();
  }
}

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'chain-files-'));
  const figures: Figure[] = [];
  try {
    for (const form of Object.keys(FORMS)) {
      const file = join(folder, `list.${form}`);
      writeFileSync(file, listOfSize(form, 2 * MEGABYTE));
      const [bare, times]: number[][] = [[], []];
      while (times.length < OPENINGS) {
        bare.push(timeBareNode(3));
        times.push(await timeOpening(file, folder));
      }
      const small = percentile(times, 0.5);
      writeFileSync(file, listOfSize(form, 20 * MEGABYTE));
      const large = await timeOpening(file, folder);
      figures.push(
        atMost(
          `a 2 MB .${form} list opens (median of ${OPENINGS}, ${round(small)} ms)`,
          small / percentile(bare, 0.5),
          15,
          ' Node starts',
        ),
        atMost(`a 20 MB .${form} list opens (${round(large)} ms)`, large / small, 10, ' times as long'),
      );
    }
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return figures;
}
