// Lines do in the game what they do in the real bash, or else the game says that it cannot run them.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { singleQuoted } from '../../../src/common/text.ts';
import { runLine } from '../../../src/games/shell/machine/run.ts';
import { rowsOf } from '../../../src/games/shell/output.ts';
import { testUnless } from '../../support/programs.ts';
import { around, inAnyOrder, inGame, outcomeOf, station, walks } from './machine.ts';
import { inRealBash, missingForBash } from './real-bash.ts';

const testWithBash = testUnless(missingForBash());
const CANNOT = /practice shell cannot|no option \S+ here/;

const world = await station({
  files: {
    'station/odd/my notes.txt': 'café Éa\nnaïve 猫\nzoo\n',
    'station/odd/no end': 'a b\n\n\n\tc  d',
    'station/odd/old box/x.txt': 'x\n',
    'station/odd/-n': 'dash\n',
    'station/odd/bin': 'ab\0hello world\x01\n',
  },
  setup: 'base64 -d <<< //5B/wo= > station/odd/high',
});

const rows = readFileSync(new URL('lines.txt', import.meta.url), 'utf8').match(/^[^#\n].*/gm);

/** Returns how many the game ran. With `mayDecline`, it may say that it cannot. */
async function compare(texts: string[], mayDecline = false): Promise<number> {
  const trials = texts.map((text) => ({ world, lines: text.replaceAll('␤', '\n').split(' ⏎ ') }));
  const real = inRealBash(trials);
  let ran = 0;
  for (const [index, { lines }] of trials.entries()) {
    const effect = await inGame(world, lines);
    if (mayDecline && CANNOT.test(effect.stderr)) continue;
    const textOf = walks(texts[index]) ? inAnyOrder : undefined;
    expect.soft(outcomeOf(effect, world, textOf), texts[index]).toEqual(outcomeOf(real[index], world, textOf));
    ran++;
  }
  return ran;
}

testWithBash('the lines of lines.txt', () => compare(rows.filter((row) => !row.startsWith('✗'))));

test.each(rows.filter((row) => row.startsWith('✗')))('%s', async (row) => {
  const { stdout, stderr } = await inGame(world, [row.slice('✗ '.length)]);
  expect([stdout, stderr]).toEqual(['', expect.stringMatching(CANNOT)]);
});

test('errors keep their place among the output on the screen', async () => {
  const { stdout, stderr } = await runLine(world, { text: 'echo a; cat odd/-n nope odd/-n', replies: [] }, around);
  const shown = rowsOf(stdout, stderr, 76).map(([[text]]) => text);
  expect(shown).toEqual(['a', 'dash', 'cat: nope: No such file or directory', 'dash']);
});

const oneOf = (words: string) => fc.constantFrom(...words.split(' '));
const some = (words: string) => fc.uniqueArray(oneOf(words), { maxLength: 3 }).map((each) => each.join(' '));
const joined = (part, maxLength: number, mark = '') =>
  fc.array(part, { minLength: 1, maxLength }).map((each) => each.join(mark));
const line = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((each) => each.join(' '));

const piece = fc.oneof(oneOf('a b ab A B 1 2 10 -3 1.5 2K , , . *'), fc.constantFrom(' ', ' ', '\t'));
const input = joined(joined(piece, 7), 7, '\n').map((text) => `printf '%s\\n' ${singleQuoted(text)} |`);

const atom = oneOf('a b A 1 , . \\. [ab] [^a] [0-9] [[:upper:]] [[:space:]] \\w');
const repeated = (repeats: string) =>
  fc.tuple(atom, fc.oneof(fc.constant(''), oneOf(repeats))).map((each) => each.join(''));
const anchored = (body) =>
  fc.tuple(fc.constantFrom('', '', '^'), body, fc.constantFrom('', '', '$')).map((each) => each.join(''));
const basic = anchored(joined(fc.oneof(repeated('* \\+ \\{2\\}'), oneOf('+ ? | \\(a\\|1\\)')), 3));
const extended = anchored(joined(fc.oneof(repeated('* + {2} {1,2}'), oneOf('\\+ (a|ab) (1|,)+')), 3));

const key = fc.tuple(oneOf('1 2 3 1.2'), oneOf(',1 ,2 ,3 n r ,2n ,2nr ,2f b')).map((each) => `-k${each.join('')}`);
const list = joined(oneOf('1 2 3 1-2 2- -2 2-4'), 2, ',');
const script = (pattern) =>
  fc
    .oneof(
      fc
        .tuple(oneOf('1,$ 2 $ 2,3 2!'), pattern, oneOf('X [&] \\& \\n'), fc.constantFrom('', 'g', '2', 'p', 'I'))
        .map(([at, from, to, flags]) => `${at}s/${from}/${to}/${flags}`),
      fc.tuple(pattern, oneOf('d p !d q = ,$d')).map(([address, command]) => `/${address}/${command}`),
    )
    .map(singleQuoted);
const grepOptions = some('-i -v -w -x -c -n -o -m1 -A1 -B1');

testWithBash.for([
  [
    'sort',
    line(
      'sort',
      some('-r -u -f -s -b -t,'),
      fc.constantFrom('', '-n', '-h'),
      fc.oneof(fc.constant(''), joined(key, 2, ' ')),
    ),
  ],
  [
    'cut',
    fc.oneof(line('cut -d,', some('-s --complement'), '-f', list), line('cut -c', list), line("cut -d' ' -f", list)),
  ],
  [
    'grep',
    fc.oneof(
      line('grep', grepOptions, basic.map(singleQuoted)),
      line('grep -E', grepOptions, extended.map(singleQuoted)),
    ),
  ],
  ['sed', fc.oneof(line('sed', some('-n'), script(basic)), line('sed -E', some('-n'), script(extended)))],
])('%s, on any text and with any options', async ([, command]) => {
  const runs = Number(process.env.RUNS ?? 150);
  expect(await compare(fc.sample(line(input, command), runs), true)).toBeGreaterThan(runs * 0.9);
});
