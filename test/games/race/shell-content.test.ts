import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wrap } from '../../../src/common/text.ts';
import { SHELL_CHAPTERS } from '../../../src/games/race/choices.ts';
import { outputParts, readChapters } from '../../../src/games/race/shell-course/chapters.ts';
import { enteredLines, lessonLines } from '../../../src/games/race/shell-course/view.ts';
import { library } from '../../../src/storage/library.ts';
import { lineWidth } from '../../../src/ui/line.ts';
import { scratchFolder } from '../../support/files.ts';
import { missingGnu, missingOf, testUnless } from '../../support/programs.ts';
import { openBash } from './shell-replay.ts';

const chapters = readChapters(library);
const commands = chapters.flatMap((chapter) => chapter.commands);
const WIDTH = 76;

test('there are 150 commands in chapters of ten, and each fits an 80x24 screen with its output', () => {
  expect(chapters.map((chapter) => chapter.commands.length)).toEqual(Array(SHELL_CHAPTERS).fill(10));
  expect(commands).toHaveLength(150);
  expect(library.asset('shell/course.json')).toMatch(/^[\n -~]*$/);
  const fits = (lines, height) => lines.length <= height && lines.every((line) => lineWidth(line) <= WIDTH);
  const tooBig = commands.filter((each) => !fits(lessonLines(each, WIDTH), 6) || !fits(enteredLines(each, WIDTH), 11));
  expect(tooBig.map(({ command }) => command)).toEqual([]);
  expect(chapters.filter(({ intro }) => wrap(intro, WIDTH).length > 2)).toEqual([]);
});

test('no command is taught twice, and no purpose spells its command out', () => {
  expect(new Set(commands.map(({ command }) => command)).size).toBe(150);
  expect(commands.filter(({ purpose, command }) => purpose.includes(command))).toEqual([]);
});

test('output that varies says so, and a command that destroys something warns of it', () => {
  expect(commands.filter(({ output, varies }) => output.join().includes('{{') && !varies)).toEqual([]);
  const destroys = /^rm (?!-i)|-delete|^sed -i|^kill %|^git restore/;
  expect(commands.filter(({ command, danger }) => destroys.test(command) && !danger)).toEqual([]);
});

function expectedOutput({ output, varies }) {
  if (!varies) return output;
  const literal = (part) => part.replace(/[^\w\s]/g, '\\$&').replace(/ +/g, ' +');
  const pattern = (line) => outputParts(line.trim()).map((part, index) => (index % 2 ? '.+' : literal(part)));
  return output.map((line) => expect.stringMatching(new RegExp(`^ *${pattern(line).join('')}$`)));
}

/** Each file's mode and text, but for the date in the casebook and for what git and tar keep. */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => !/\.git|\.gz$/.test(path));
  return paths.sort().map((path) => {
    const stats = statSync(join(folder, path));
    return [path, stats.mode, stats.isFile() && readFileSync(join(folder, path), 'utf8').replace(/.* UTC .*/, '')];
  });
}

/** Runs the whole course, with the line that `choose` picks for each command. */
async function replay(choose) {
  const scratch = scratchFolder();
  const bash = await openBash(scratch);
  const results = [];
  try {
    for (const each of commands) {
      const line = choose(each) ?? each.command;
      results.push({ line, ...(await bash.run(line, each)), files: filesIn(scratch) });
    }
  } finally {
    await bash.close();
  }
  return results;
}

const nthOfEach = (list) =>
  Array.from({ length: Math.max(...commands.map((each) => each[list]?.length ?? 0)) }, (_, index) =>
    replay((each) => each[list]?.[index]),
  );

const bashTest = testUnless([
  ...missingOf('bash', 'awk', 'git', 'gzip', 'ps'),
  ...missingGnu('ls', 'timeout', 'diff', 'find', 'xargs', 'grep', 'sed', 'tar'),
]);

bashTest(
  'real bash prints what the course shows, and every other answer does the same job',
  async () => {
    const [own, same, similar] = await Promise.all([
      replay(() => undefined),
      Promise.all(nthOfEach('same')),
      Promise.all(nthOfEach('similar')),
    ]);
    for (const [index, each] of commands.entries()) {
      expect(own[index - 1]?.folder ?? '~', each.command).toBe(each.folder);
      const { status, folder, files } = own[index];
      for (const { line, lines, ...rest } of [own, ...same].map((results) => results[index])) {
        const shown = each.anyOrder ? each.output.toSorted() : expectedOutput(each);
        expect(each.anyOrder ? lines.toSorted() : lines, line).toEqual(shown);
        expect(rest, line).toEqual({ status, folder, files });
      }
      for (const result of similar.map((results) => results[index])) {
        expect(result, result.line).toMatchObject({ status, folder });
      }
    }
  },
  120_000,
);
