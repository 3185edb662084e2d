import { expect, test } from 'vitest';
import { library } from '../../src/storage/library.ts';
import { scratchFile } from '../support/files.ts';
import { run } from '../support/play.ts';
import { workbook } from '../support/workbook.ts';

const saved = (sheets) => scratchFile('book.xlsx', workbook(sheets));
const textOf = (sheets) => library.userFile(saved(sheets));

test.each([
  [
    'riddles',
    [['Class 4'], [], ['', 'Question', 'Answer'], ['', 'Six, times\nseven?', 42]],
    [{ riddle: 'Six, times\nseven?', answer: '42' }],
  ],
  ['chain', [['Washington, D.C.'], ['Cairo'], ['Oslo']], ['Washington, D.C.', 'Cairo', 'Oslo']],
  [
    'chain',
    [
      ['count', 'word'],
      [7, 'café'],
      [3, 'eel'],
    ],
    ['café', 'eel'],
  ],
  ['race', [['Be early, or be "late".'], ['Mind the gap.']], ['Be early, or be "late".', 'Mind the gap.']],
  [
    'race',
    [
      ['Who said it, and when', 'Quote'],
      ['The guard, at the end of the day', 'All change.'],
    ],
    ['All change.'],
  ],
  [
    'regex',
    [
      ['Title', 'Description', 'Type', 'Match', 'Skip', 'Par', 'Hint'],
      ['Ends', 'Catch a last t.', 'search', 'cart\ndepot', 'track', 't$', 'Use $.'],
    ],
    [{ match: ['cart', 'depot'], skip: ['track'], par: 't$' }],
  ],
])('%s reads a workbook of %j', async (game, rows, content) => {
  const { stdout, stderr } = await run(['check', saved({ Sheet1: rows }), '--game', game, '--json']);
  expect(stdout, stderr).not.toBe('');
  expect(JSON.parse(stdout)).toMatchObject(content);
});

test('a class list may be a workbook', async () => {
  const rows = [
    ['First name', 'Surname'],
    ['Zoë', 'Ash'],
  ];
  const { stdout } = await run(['guests', '--add', '--from', saved({ Sheet1: rows }), '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'Zoë Ash' }]);
});

test('dates and numbers come as they would be typed', () => {
  const row = [new Date('2027-01-15'), new Date('2027-01-15T09:30Z'), new Date('1899-12-30T10:30Z'), 0.1 + 0.2];
  expect(textOf({ Sheet1: [row] })).toBe('2027-01-15\t2027-01-15 09:30\t10:30\t0.3\n');
});

test('sheets under one header are joined, notes are passed over, and any others are named', () => {
  const sheets = { Instructions: [['Fill it in']], One: [['word'], ['ant']], Two: [['word'], ['bee']], Spare: [] };
  expect(textOf(sheets)).toBe('word\nant\nword\nbee\n');
  expect(() => textOf({ ...sheets, Marks: [['Ada', 9]] })).toThrow(/"One", "Two", "Marks". Save the one/);
});

test.each([
  ['unpacks to more than the limit of 20 MB. ', () => workbook({ Sheet1: ' '.repeat(21 * 2 ** 20) })],
  ['counting its empty cells', () => workbook({ Sheet1: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' })],
  ['is a damaged Excel workbook', () => workbook({ Sheet1: [['ant']] }).subarray(0, 400)],
  ['is empty', () => workbook({ Sheet1: [] })],
])('a workbook is refused with: %s', (message, make) => {
  expect(() => library.userFile(scratchFile('book.xlsx', make()))).toThrow(message);
});
