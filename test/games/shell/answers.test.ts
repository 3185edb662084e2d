// Every task's answer, and two right and two wrong ones, through both the game and the real bash.
// Those in answers/ are model-written, from the task's wording and files alone, without sight of its answer or the judge.
import { readFileSync } from 'node:fs';
import { describe, expect, vi } from 'vitest';
import { builtInTask } from '../../../src/games/shell/chapters.ts';
import { runLine } from '../../../src/games/shell/machine/run.ts';
import { withoutMarks } from '../../../src/games/shell/output.ts';
import { testUnless } from '../../support/programs.ts';
import { ask, chapters, inAnyOrder, library, outcomeOf, walks, worldsOf } from './machine.ts';
import { inRealBash, missingForBash } from './real-bash.ts';

// To see what a line does on the hidden files, without running it twice.
vi.mock('../../../src/games/shell/machine/run.ts', { spy: true });

const test = testUnless(missingForBash());

/** Options that the game says it lacks, so that a line with one cannot do as it does in the real bash. */
const DECLINED = /git config --global|git merge --no-commit/;

/** Takes out what differs from one real machine to the next. */
const steady = (line: string) => (printed: string) => {
  const text = withoutMarks(printed)
    .replace(/\b[0-9a-f]{7}\b(?=[\] ])/g, 'HASH')
    .replace(/^ Date: .*\n/gm, '')
    .replace(/^([-dl][-rwx]{9}) .* \d\d:\d\d /gm, '$1 ')
    .replace(/^total \d+$/gm, 'total')
    .replace(/ (pts\/0|\?) +(?=00:00)/g, ' ')
    .replace(/(gzip compressed data|tar archive).*/g, '$1')
    // Bytes that are not text are shown in other ways.
    .replace(/[^ -~\n]+/g, (odd) => (line.includes('base64') ? '?' : odd));
  // A folder takes no room in memory, and a block on a disk.
  const sized = /\bdu\b/.test(line) ? text.replace(/^\d+K?\t/gm, '') : text;
  return walks(line) ? inAnyOrder(sized) : sized;
};

/** The verdict, and the line's effect on each set of files. */
async function played(task, worlds, text) {
  vi.mocked(runLine).mockClear();
  // The replies let each sleep pass.
  const replies = /\bsleep\b/.test(text) ? [null, null] : [];
  const { verdict } = await ask({ kind: 'run', worlds, text, replies, history: [], width: 76, task });
  const { calls, settledResults } = vi.mocked(runLine).mock;
  const runs = calls.map(([world, typed], index) => ({
    on: world.files,
    text: typed.text,
    ran: settledResults[index].value,
  }));
  const effects = worlds.map(({ files }) => {
    const { ran } = runs.find((run) => run.on === files && run.text === text);
    const tested = task.test && runs.find((run) => run.on === ran.world.files)?.ran.stdout;
    return { ...ran, stderr: withoutMarks(ran.stderr), tested };
  });
  return { isSolved: verdict.isSolved, effects };
}

describe.each(chapters)('chapter $number', ({ number, tasks }) => {
  const file = new URL(`answers/${`${number}`.padStart(2, '0')}.json`, import.meta.url);
  const answers = JSON.parse(readFileSync(file, 'utf8'));

  test('answers do as in the real bash, and only the right ones are accepted', async () => {
    const trials = [];
    for (const task of tasks.map((each) => builtInTask(library, each))) {
      const [{ right, wrong }, worlds] = [answers[task.id], await worldsOf(task)];
      expect([right.length, wrong.length], task.id).toEqual([2, 2]);
      for (const line of [task.answer, ...right, ...wrong]) {
        const { isSolved, effects } = await played(task, worlds, line);
        const label = `${task.id}: ${line}`;
        if (DECLINED.test(line)) {
          expect(effects[0].stderr, label).toMatch(/practice shell cannot|Unknown option/);
          continue;
        }
        expect.soft(isSolved, label).toBe(!wrong.includes(line));
        for (const [index, world] of worlds.entries()) {
          // The game tests the hidden files only once those in sight are right.
          const isTested = effects[index].tested !== undefined;
          trials.push({ world, lines: [line], test: isTested ? task.test : undefined, label, effect: effects[index] });
        }
      }
    }
    const real = inRealBash(trials.map(({ world, lines, test }) => ({ world, lines, test })));
    for (const [index, { world, lines, label, effect }] of trials.entries()) {
      const textOf = steady(lines[0]);
      expect.soft(outcomeOf(effect, world, textOf), label).toEqual(outcomeOf(real[index], world, textOf));
    }
  });
});
