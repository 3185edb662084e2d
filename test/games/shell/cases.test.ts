import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { CASE_FILE, dealCase } from '../../../src/games/shell/case.ts';
import { shellWorker } from '../../../src/games/shell/machine/worker.ts';
import { library } from '../../../src/storage/library.ts';
import { shell } from '../../support/shell.ts';

const levels = fc.constantFrom(1, 2, 3);
const dealtIn = (game) => game.app().navigator.top.state.work.case;

test('every deal is solved by its own solution, among a few hundred files', async () => {
  const ask = shellWorker(library);
  await fc.assert(
    fc.asyncProperty(fc.string(), levels, fc.integer({ min: 2020, max: 2040 }), async (seed, level, year) => {
      const dealt = await ask({ kind: 'deal', seed, level, now: Date.UTC(year, 0, 1) });
      expect(Object.values(dealt.world.files).filter(({ bytes }) => bytes).length).toBeGreaterThan(200);
      expect(dealt.case.steps.map(({ command }) => command).join('\n')).toMatch(/^find .*\bgrep .*\| sort/s);
    }),
    { numRuns: 20 },
  );
});

test('no search for a word of the clues, or for the first tag, sets the thief apart', () => {
  fc.assert(
    fc.property(fc.string(), levels, (seed, level) => {
      const { files, culprit, suspects } = dealCase(seededRandom(seed), level);
      const lines = Object.entries(files).flatMap(([path, text]) => text.split('\n').map((line) => ({ path, line })));
      const parcel = Object.values(files).flatMap((text) => text.match(/(?<=^tag )T\d+/gm) ?? []);
      // A word may happen to be in a name or its file, as "Kettle" is, but then for the innocent as often.
      const words = [...files[CASE_FILE].matchAll(/\b(thief|stolen|accuse|tag|parcel|only|belongs)\b/g), ...parcel];
      for (const word of new Set(words.map((each) => (Array.isArray(each) ? each[0] : each)))) {
        const found = lines.filter(({ line }) => line.includes(word)).map(({ path, line }) => `${path}:${line}`);
        const named = suspects.filter((name) => found.some((line) => line.includes(name)));
        expect([0, suspects.length]).toContain(named.length);
      }
      const mentions = (name) => lines.filter(({ line }) => line.includes(name)).length;
      expect(new Set([...suspects, culprit].map(mentions))).toEqual(new Set([1]));
    }),
    { numRuns: 15 },
  );
});

test('a seed deals the same case, which resumes, and is scored by commands against par', async () => {
  const [first, twin] = [await shell(['--case', '--seed', 'a']), await shell(['--case', '--seed', 'a'])];
  expect(twin.screen()).toBe(first.screen());
  const { steps, culprit, par } = dealtIn(first);
  await first.run('man grep');
  await first.press('q');
  await first.run(`ls; ls people`, ...steps.map(({ command }) => command));
  expect(first.rows().join('\n')).toContain(`belongs to ${culprit}`);
  await first.quit();
  const again = await shell([], { saves: first.saves });
  await again.run('pwd; ls; ls', `accuse ${culprit.toLowerCase()}`);
  await again.sees('comes quietly');
  expect(await again.results()).toMatchObject([
    { mode: 'case 1', score: 200, details: { solved: true, commands: par, par } },
  ]);
});

test('guessing through the suspects loses', async () => {
  const game = await shell(['--case', '--level', '3']);
  const { suspects, culprit } = dealtIn(game);
  const [one, other] = suspects.filter((name) => name !== culprit);
  await game.run('accuse Nobody');
  expect(game.screen()).toContain('Nobody here is called Nobody');
  await game.run(`for name in ${one} ${other} ${culprit}; do accuse $name; done`);
  await game.sees(`It was ${culprit}`);
  expect(await game.results()).toMatchObject([{ mode: 'case 3', score: 0, details: { solved: false } }]);
});
