import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAUNCHER, openPty } from '../support/pty.ts';
import { atMost, type Figure, percentile, round } from './figure.ts';

const RIDDLE_CHARACTERS = 2000;
const WARM_UP_KEYS = 50;
const KEYS = 400;

const SENTENCES = {
  ASCII: 'The night train crosses the river and stops at a small station. ',
  Japanese: '夜の列車は川を渡り、小さな駅に止まります。',
  Thai: 'รถไฟกลางคืนข้ามแม่น้ำและหยุดที่สถานีเล็กๆ',
};

/** Numbered, so that no two lines are alike and a cache cannot flatter the result. */
function riddleOf(sentence: string): string {
  return Array.from({ length: 200 }, (_, index) => `${index}${sentence}`)
    .join('')
    .slice(0, RIDDLE_CHARACTERS);
}

function timeUntilEcho(game, key: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No echo:\n${game.screen()}`)), 10_000);
    const sent = performance.now();
    const listener = game.child.onData(() => {
      resolve(performance.now() - sent);
      listener.dispose();
      clearTimeout(timer);
    });
    game.type(key);
  });
}

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  const runs = Object.entries(SENTENCES).map(([script, sentence]) => {
    const pack = join(folder, `${script}.json`);
    const riddle = { name: 'Bench', riddle: riddleOf(sentence), tip1: 'One.', tip2: 'Two.', answer: 'train' };
    writeFileSync(pack, JSON.stringify([riddle]));
    const game = openPty(process.execPath, [LAUNCHER, 'riddles', '--pack', pack, '--saves', join(folder, script)]);
    return { script, game, times: [] as number[] };
  });
  try {
    for (const { game } of runs) await game.sees('F1 help');
    // The games take turns, so that a busy moment slows them all alike.
    for (let count = 0; count < WARM_UP_KEYS + KEYS; count++) {
      for (const { game, times } of runs) times.push(await timeUntilEcho(game, count % 2 ? '\x7f' : 'x'));
    }
    const medians = runs.map(({ script, times }) => ({ script, ms: percentile(times.slice(WARM_UP_KEYS), 0.5) }));
    const asciiMs = medians[0]?.ms ?? Number.NaN;
    return [
      {
        what: `Key to paint beside a riddle of ${RIDDLE_CHARACTERS} ASCII characters, median`,
        measured: `${round(asciiMs)} ms`,
      },
      ...medians.slice(1).map(({ script, ms }) => atMost(`  the same in ${script}`, ms / asciiMs, 2, ' x ASCII')),
    ];
  } finally {
    for (const { game } of runs) await game.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}
