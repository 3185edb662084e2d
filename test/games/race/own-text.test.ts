import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { readPassageFile } from '../../../src/games/race/passages.ts';
import { scratchFile } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';
import { raceOn, typeAt } from './typist.ts';

const COMMANDS = 'cd /var/log\nls -la\npwd\ngrep error syslog | wc -l\nmkdir old\ngit status';
const FUNCTION =
  'int main(void) {\n  int total = count_the_wagons(train);\n\n  printf("%d wagons", total);\n\n  return 0;\n}';
const SECOND = 'static int count_the_wagons(struct train *train) {\n  return train->length - 1;\n}';
const README = `---
title: Signals
---
# Signals

[![Build](https://example.org/b.svg)](https://example.org/b) ![Logo](logo.png)

A **small** tool for [signal boxes](docs/boxes.md) &amp; their \`levers\`.

\`\`\`sh
npm install signals
\`\`\`

| a | b |
| - | - |
| 1 | 2 |

- It is quick.
- It is [free][1].

<p align="center"><img src="x.png"></p>

[1]: https://example.org
`;
const BOOK = `The Project Gutenberg eBook of Sidings

This eBook is for the use of anyone anywhere.

*** START OF THE PROJECT GUTENBERG EBOOK SIDINGS ***

CHAPTER I.

The train was _very_
late.

      *      *      *      *

[Illustration: A train]

Nobody minded.

*** END OF THE PROJECT GUTENBERG EBOOK SIDINGS ***

Section 1. General Terms of Use.`;
const TYP =
  '# A lesson\n*:START\nB:Lesson one\nT:Sit up straight.\nI:Now type this.\nS:The night mail\n :is late.\nD:ask dad\nX:';

test.each([
  ['commands.txt', COMMANDS, 'shell commands', [COMMANDS]],
  ['history', '$ uptime\n$ frobnicate now', 'shell commands', ['uptime\nfrobnicate now']],
  ['main.c', `${FUNCTION}\n\n${SECOND}`, 'code', [FUNCTION.replaceAll('\n\n', '\n'), SECOND]],
  [
    'wisdom',
    'Slow trains\narrive.\n\t-- Gran\n%\nPack soup.\n\nAlways.\n%\n',
    'a fortune file',
    ['Slow trains arrive. -- Gran', 'Pack soup. Always.'],
  ],
  ['english.json', '{ "name": "x", "words": ["rail", "road"] }', 'words in JSON', ['rail road']],
  [
    'quotes.json',
    '{ "quotes": [{ "text": "Be early.", "id": 1 }, { "Text": "Be kind." }] }',
    'quotes in JSON',
    ['Be early.', 'Be kind.'],
  ],
  ['quotes.txt', '["Be early.", "Be kind."]', 'quotes in JSON', ['Be early.', 'Be kind.']],
  ['a.json', '{"sayings":["Haste makes waste.","Look first."]}', 'quotes', ['Haste makes waste.', 'Look first.']],
  ['b.json', '{"data":{"old":["Be early."],"new":["Be kind."]}}', 'quotes', ['Be early.', 'Be kind.']],
  ['c.json', '[{"by":"Gran","saying":"Pack soup."}]', 'quotes', ['Pack soup.']],
  ['d.json', '{"title":"Pets","animals":["cat","dog"]}', 'words', ['cat dog']],
  ['package.json', '{"name":"a","type":"b","files":["bin"]}', 'code', ['{"name":"a","type":"b","files":["bin"]}']],
  ['tsconfig.json', '{"include":["src"],"exclude":["out"]}', 'code', ['{"include":["src"],"exclude":["out"]}']],
  ['settings.json', '{\n  "late": true\n}', 'code', ['{\n  "late": true\n}']],
  ['README.md', README, 'Markdown', ['A small tool for signal boxes & their levers.', 'It is quick. It is free.']],
  ['README', README, 'Markdown', ['A small tool for signal boxes & their levers.', 'It is quick. It is free.']],
  ['book.txt', BOOK, 'an e-book', ['The train was very late.', 'Nobody minded.']],
  ['story.txt', 'One.\n\n* * *\n\nTwo.', 'prose', ['One.', 'Two.']],
  ['q.typ', TYP, 'a gtypist script', ['The night mail is late.', 'ask dad']],
  ['poem.txt', 'find the cat,\nmake the tea.\nsit by me', 'prose', ['find the cat, make the tea. sit by me']],
  ['play.txt', 'D: Who goes?\nS: A friend.', 'prose', ['D: Who goes? S: A friend.']],
])('%s is read rightly, and check says how', async (name, text, kind, passages) => {
  const check = (...flags) =>
    run(['check', scratchFile(name, text.replaceAll('\n', '\r\n')), '--game', 'race', ...flags]);
  expect(JSON.parse((await check('--json')).stdout)).toEqual(passages);
  expect((await check()).stdout).toContain(`, read as ${kind}`);
});

test('a broken list in JSON names its line, and an item with no text is named', async () => {
  const broken = await run(['check', scratchFile('w.json', '{ "words": [\n"a",\n] }'), '--game', 'race']);
  expect([broken.status, broken.stderr]).toEqual([2, expect.stringContaining('line 3')]);
  const commented = await run(['check', scratchFile('w.json', '// mine\n{ "words": ["a"] }'), '--game', 'race']);
  expect(commented.stderr).toContain('it cannot hold comments');
  const gappy = await run([
    'check',
    scratchFile('q.json', { quotes: [{ text: 'Be early.' }, { txet: 'x' }] }),
    '--game',
    'race',
  ]);
  expect([gappy.status, gappy.stderr]).toEqual([0, expect.stringContaining('item 2 is left out: it has no text')]);
});

test('Markdown that is nested without end is refused in words', () => {
  expect(() => readPassageFile(`${'> '.repeat(8000)}a`, 'a.md')).toThrow('nested too deeply');
});

test('any mix of markup gives passages that can be typed, or a refusal', () => {
  const piece = fc.constantFrom(
    '\n',
    '\n\n',
    '%',
    ' ',
    '  ',
    '\t',
    'ls -l',
    '$ ',
    '[a](/b)',
    '&#27;',
    '&#10;',
    '***',
    'D:',
    ' :',
    '{',
    '}',
    '["a"]',
    'word',
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 20 }),
      fc.constantFrom('a.txt', 'a.md', 'a.typ', 'a.json', 'a.py'),
      (pieces, name) => {
        let passages = [];
        try {
          passages = readPassageFile(pieces.join(''), name).passages;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        expect(passages.filter((passage) => !/^[\n -~]*[!-~]$/.test(passage) || passage.includes('\n\n'))).toEqual([]);
      },
    ),
    { numRuns: 300 },
  );
});

test('each file has its own best and its own ghost', async () => {
  const first = await raceOn('night mail');
  await typeAt(first, 'night mail');
  await first.quit();
  const other = await raceOn('milk train', { saves: first.saves });
  expect(other.screen()).toMatch(/Best.*none yet/);
  await other.quit();
  expect((await raceOn('night mail', { saves: first.saves })).screen()).toMatch(/Best.*60 wpm/);
});

test('in ASCII, Greek is refused with the reason, and accented text is typed as it is shown', async () => {
  const greek = await play(['race', '--ascii', '--text', scratchFile('greek.txt', 'Καλημέρα κόσμε')]);
  expect([await greek.exited, greek.errors()]).toEqual([
    2,
    expect.stringContaining('plain ASCII, which lacks its letters'),
  ]);
  const french = await raceOn('un café à 20 ° svp', { flags: ['--ascii'] });
  await typeAt(french, 'un cafe a 20 svp');
  expect((await french.results())[0].details.accuracy).toBe(100);
});
