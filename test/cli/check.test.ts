import { expect, test } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { run } from '../support/play.ts';

const RIDDLES = [
  {
    name: 'Folded',
    riddle: 'Dry seas,\n"still" towns',
    tip1: 'Fold',
    tip2: 'Scale',
    answer: 'map',
    also: ['chart', 'atlas'],
    close: [],
  },
  { name: 'Tables', riddle: 'By the cup', tip1: 'Waiters', tip2: 'French', answer: 'café', also: [], close: ['bar'] },
];
const HEADER = 'name,riddle,tip1,tip2,answer,also,close';
const ROWS = [
  'Folded,"Dry seas,\n""still"" towns",Fold,Scale,map,chart|atlas,',
  'Tables,By the cup,Waiters,French,café,,bar',
];
const CSV = `${[HEADER, ...ROWS].join('\n')}\n`;
const JSON_TEXT = JSON.stringify(RIDDLES, null, 2);
const separatedBy = (delimiter) => CSV.replace(/,(?!\n")/g, delimiter);
const check = (name, content, ...flags) => run(['check', scratchFile(name, content), '--game', 'riddles', ...flags]);

test.each([
  ['clean', 'a.csv', CSV],
  ['with semicolons and a sep line', 'a.csv', `sep=;\n${separatedBy(';')}`],
  [
    'as UTF-16 with tabs and Windows line ends',
    'a.txt',
    Buffer.from(`\ufeff${separatedBy('\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
  ],
  ['in Windows-1252', 'a.csv', Buffer.from(CSV, 'latin1')],
  [
    'with a title and blank rows',
    'a.csv',
    ['Class 4, spring,,', '', HEADER, ROWS[0], ',,,,,,', '', ROWS[1]].join('\n'),
  ],
  ['with other spellings in its header', 'a.csv', CSV.replace('name,riddle,tip1,tip2', '"Name", RIDDLE ,Tip 1,tip_2')],
  ['with its header repeated', 'a.csv', [HEADER, ROWS[0], HEADER, ROWS[1]].join('\n')],
  ['with colour codes', 'a.csv', CSV.replace('Tables', '\x1b[32mTables\x1b[0m')],
  ['as CSV in a Markdown fence', 'a.csv', `\`\`\`csv\n${CSV}\`\`\`\n`],
  ['as JSON in a Markdown fence', 'a.txt', `\`\`\`json\n${JSON_TEXT}\n\`\`\``],
  ['as JSON with a byte-order mark and other keys', 'a.json', `\ufeff${JSON_TEXT.replaceAll('tip1', 'Tip 1')}`],
  ['as JSON with colour codes', 'a.json', JSON_TEXT.replace('Tables', '\\u001b[1mTables\\u001b[m')],
])('a pack saved %s reads the same', async (_, name, content) => {
  const { status, stdout, stderr } = await check(name, content, '--json');
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual(RIDDLES.map((riddle) => ({ ...riddle, exact: false })));
});

test.each([
  ['line 1: the header has no column for answer', 'a.csv', CSV.replace('answer', 'reply')],
  ['line 1: no column is named as the question or the answer', 'a.csv', ROWS[1]],
  ['line 1: two columns are named "answer"', 'a.csv', CSV.replace('also', 'Answer')],
  ['line 4: a quote is out of place or never closed', 'a.csv', CSV.replace('By the', '"By the')],
  ['line 4: there is a NUL byte', 'a.csv', CSV.replace('cup', 'c\0up')],
  ['holds no riddles', 'a.csv', HEADER],
  ['line 3: this is not valid JSON (remove the comma before ])', 'a.json', '[\n{},\n]'],
  ['line 2: this is not valid JSON (remove the comma before })', 'a.json', '[\n{"name": "a",}]'],
  ['line 1: this is not valid JSON (it cannot hold comments)', 'a.json', `// Class 4\n${JSON_TEXT}`],
  [
    'line 3: this is not valid JSON (text goes in straight double quotes)',
    'a.json',
    JSON_TEXT.replace('"name"', '“name”'),
  ],
  ['must be a JSON list', 'a.json', '{}'],
])('a bad pack is refused with: %s', async (message, name, content) => {
  const { status, stdout, stderr } = await check(name, content);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).toContain(name);
});

test('a pack that gives an answer away or repeats itself is playable, with warnings', async () => {
  const { status, stdout, stderr } = await check('a.csv', `${CSV.replace('Scale', 'Maps')}${ROWS[1]}`);
  expect([status, stdout]).toEqual([0, expect.stringContaining('is fine: 3 riddles')]);
  expect(stderr).toMatch(/riddle 1: "tip2" gives the answer away.*\n.*riddle 3 repeats/);
});

test('a column that the game does not know is named once, and ignored', async () => {
  const { stdout, stderr } = await check(
    'a.csv',
    [`Author,${HEADER}`, ...ROWS.map((row) => `Ada,${row}`)].join('\n'),
    '--json',
  );
  expect(JSON.parse(stdout)).toEqual(RIDDLES.map((riddle) => ({ ...riddle, exact: false })));
  expect(stderr).toMatch(/^[^\n]*line 1: the field "author" is not known[^\n]*\n$/i);
});

test.each([
  [
    'Tables,By the cup, or pot,Waiters,French,café',
    'line 4 is left out: the row has 6 cells, and the table 7',
    '1 row left out',
  ],
  [
    'Tables,By, the cup,Waiters,French,café,,bar',
    'line 4 is left out: there are more cells than columns',
    '1 row left out',
  ],
  ['Tables,By the cup,Waiters,French,,,', 'line 4 is left out: "answer" is missing', '1 row left out'],
  [
    `${'x'.repeat(81)},By the cup,Waiters,French,café,,`,
    'line 4 is left out: "name" is longer than 80',
    '1 row left out',
  ],
  ['Tables,By the cup,Waiters,French,one of those places with a waiter,,', 'more than 5 words', '1 row left out'],
  [
    'Tables,By the cup,Waiters,French,café',
    'line 4: the row has 5 cells, and the table 7',
    '2 riddles, 1 row in doubt',
  ],
  ['Tables,By the cup, or pot,Waiters,French,café,inn', 'line 4: a sentence seems to be split', '1 row in doubt'],
])('the row %s is named and counted', async (row, message, count) => {
  const { status, stdout, stderr } = await check('a.csv', [HEADER, ROWS[0], row].join('\n'));
  expect([status, stdout, stderr]).toEqual([0, expect.stringContaining(count), expect.stringContaining(message)]);
});

test('every fault is named, up to twenty, and so is a misspelt field', async () => {
  const { answer, ...unanswered } = RIDDLES[0];
  const three = await check('a.json', [{ ...unanswered, anwser: answer }, 7, unanswered]);
  expect(three.status).toBe(2);
  expect(three.stderr).toMatch(
    /"anwser" is not known.*\n.*riddle 1: .*\n.*riddle 2: .*\n.*riddle 3: .*\n.*has 3 faults/,
  );
  const { stderr } = await check('a.json', Array(50).fill(unanswered));
  expect(stderr.match(/is missing/g)).toHaveLength(20);
  expect(stderr).toContain('more than these 20 faults');
});

test('a grade that the game does not know is named', async () => {
  const { stderr } = await check('a.json', [{ ...RIDDLES[0], grade: 9 }]);
  expect(stderr).toContain('riddle 1: its grade is ignored');
});

test.each([
  ['riddles', [RIDDLES[0], { riddle: 'Why?' }, { answer: 'map' }], '1 riddle, 2 rows left out'],
  ['chain', [{ word: 'cat' }, { word: 'dog' }, { wrod: 7 }], '2 words, 1 item left out'],
  ['race', [{ text: 'Be early.' }, {}, {}], '1 passage, read as quotes in JSON, 2 items left out'],
])(
  'for %s, the last line counts what cannot be played, and does not call the file fine',
  async (game, items, count) => {
    const file = scratchFile('a.json', items);
    const { status, stdout } = await run(['check', file, '--game', game]);
    expect([status, stdout.trim()]).toEqual([0, `${file} plays, but needs mending: ${count}.`]);
  },
);

test.each(['riddles', 'regex', 'chain'])(
  'for %s, JSON that is nested too deeply is refused by its limit',
  async (game) => {
    for (const text of [`${'{"a":'.repeat(300_000)}1${'}'.repeat(300_000)}`, `${'['.repeat(101)}${']'.repeat(101)}`]) {
      const { status, stderr } = await run(['check', scratchFile('a.json', text), '--game', game]);
      expect([status, stderr]).toEqual([2, expect.stringContaining('nested deeper than the limit of 100')]);
    }
  },
);
