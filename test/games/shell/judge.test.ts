// Built-in tasks that are played in several lines, where the hidden files must keep in step with those in sight.
import { expect, test } from 'vitest';
import { builtInTask } from '../../../src/games/shell/chapters.ts';
import { changed, HOME } from '../../../src/games/shell/world.ts';
import { ask, chapters, library, worldsOf } from './machine.ts';

/** A step is a line, or a file's name with what is done to its text in nano. Returns each step's verdict. */
async function verdictsOf(id: string, ...steps) {
  const task = builtInTask(
    library,
    chapters.flatMap(({ tasks }) => tasks).find((each) => each.id === id),
  );
  let worlds = await worldsOf(task);
  const verdicts = [];
  for (const step of steps) {
    const [name, edit] = Array.isArray(step) ? step : [];
    const replies = edit ? [edit(worlds[0].files[`${HOME}/station/${name}`].bytes)] : [];
    const text = edit ? `nano ${name}` : step;
    const { changes, verdict } = await ask({ kind: 'run', worlds, text, replies, history: [], width: 76, task });
    worlds = worlds.map((world, index) => changed(world, changes[index]));
    verdicts.push(verdict);
  }
  return verdicts;
}

const solved = async (id: string, ...steps) => (await verdictsOf(id, ...steps)).map(({ isSolved }) => isSolved);

test('a line that would do harm on another day is not made right by a harmless one', async () => {
  expect(await solved('only-if-it-works', 'cd scrap; rm *.txt', 'cd ..')).toEqual([false, false]);
});

test('a line may be added by hand, and mended, but a count may not', async () => {
  const slip = ['case.txt', (text) => `${text}Sandy pows\n`];
  expect(await solved('a-second-clue', slip, ['case.txt', (text) => text.replace('pows', 'paws')])).toEqual([
    false,
    true,
  ]);
  const [byHand] = await verdictsOf('keep-the-tally', ['tally.txt', (text) => `${text}94\n`]);
  expect(byHand.remark).toContain("not on another day's files");
});

test('a script may be mended by hand in several steps', async () => {
  const steps = [['gates.sh', (text) => `#!bin/bash\n${text}`], 'chmod +x gates.sh', "sed -i 's,!bin,!/bin,' gates.sh"];
  const [slip, , last] = await verdictsOf('proper-program', ...steps);
  expect(slip.remark).toContain('"#!bin/bash", which is not it');
  expect(last.isSolved).toBe(true);
});

test("a remark names the one command of a task's test that differs", async () => {
  const [{ remark }] = await verdictsOf('first-repository', 'git init');
  expect(remark).toBe('Not yet. Checked with "ls -d .git", it gives ".git", which should not be there.');
});

test('a script that may not be run is told so, and one may be changed in its middle by hand', async () => {
  const [{ remark }] = await verdictsOf('late-again', "echo 'echo Sorry' > sorry.sh");
  expect(remark).toContain('Permission denied');
  const check = '\nif [ $# -eq 0 ]; then echo "Which platform?"; exit 1; fi\n';
  expect(await solved('which-platform', ['whistle.sh', (text) => text.replace('\n', () => check)])).toEqual([true]);
});

test('a line that makes something unwanted is no step on the way', async () => {
  const [verdict] = await verdictsOf('an-office-of-your-own', 'mkdir office and pantry');
  expect(verdict).toMatchObject({ intent: 'answer', remark: '"and" should not be there.' });
});

test('a peek at a file is no attempt', async () => {
  const [peek, attempt] = await verdictsOf('cat-in-any-case', 'head -n 3 diary.txt', 'grep cat diary.txt');
  expect([peek.intent, attempt.intent]).toEqual(['look', 'answer']);
});
