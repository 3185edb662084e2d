import { expect, test } from 'vitest';
import { contentsText } from '../../src/course/homework.ts';
import { readHomework } from '../../src/course/homework-file.ts';
import { GAMES } from '../../src/game-list.ts';
import { library } from '../../src/storage/library.ts';
import { scratchFile } from '../support/files.ts';
import { run } from '../support/play.ts';

const HEADER = 'title,course,items,due\n';
const LESSON = {
  title: 'Ends',
  description: 'In t.',
  type: 'search',
  match: ['pot'],
  skip: ['top'],
  par: 't$',
  hint: '',
};
const PACKS = {
  'regex/week2.json': JSON.stringify([LESSON]),
  'quiz.csv': 'question,answer\nI sing when hot.,kettle\nI have rungs.,ladder\n',
  'broken.json': '[',
};

async function read(text) {
  const userFile = (name) => PACKS[name] ?? text;
  const source = { games: GAMES, library: { ...library, userFile }, files: Object.keys(PACKS) };
  const { homework, faults } = await readHomework('homework.csv', source);
  return [...homework.map((each) => `${each.title}: ${contentsText(each)}: ${each.due}`), ...faults];
}

test.each([
  `${HEADER}Week 1,regex,1-3,2027-01-15\nWeek 1,typing,2,2027-01-15`,
  'Class 7B\n\nDue date;Homework;Course;Lessons;Notes\n15.01.2027;Week 1;Regex;1,2,3;easy\n;;;;\n;;typing;2;',
  'sep=,\nTitle,Course,Items,Due\n"Week 1",regex,"1, 2 and 3",1/15/27\nweek  1,TYPING,2,"Friday, January 15, 2027"',
  'title\tcourse\titems\tdue\nWeek 1\tregex\t1 – 2\t15/01/2027\nWeek 1\ttyping\t2\t15-Jan-27\nWeek 1\tregex\t2 to 3\t46402',
  `${HEADER}Week 1,regex,Lessons 1-3,2027/1/15\nWeek 1,typing,2,2027-01-15 00:00:00`,
])('%j is one homework', async (text) => {
  expect(await read(text)).toEqual(['Week 1: regex 1-3, typing 2: 2027-01-15']);
});

test('a pack is found in its subfolder and in any case, and no items means all', async () => {
  expect(await read(`${HEADER}A,Week2.json,,2027-01-22\nA,quiz.csv,2,`)).toEqual([
    'A: regex/week2.json, quiz.csv 2: 2027-01-22',
  ]);
});

test('one date settles the order of the others', async () => {
  const [first] = await read(`${HEADER}A,regex,1,2/3/2027\nB,regex,2,2/13/2027`);
  expect(first).toBe('A: regex 1: 2027-02-03');
});

test.each([
  ['B,regx,1,2027-01-15', 'the course "regx" is none of'],
  ['B,../secret.json,,2027-01-15', 'nor a pack that the folder offers'],
  ['B,broken.json,,2027-01-15', 'no game can read broken.json'],
  ['B,regex,1-99999999999,2027-01-15', 'regex has no item 99999999999: it has 120 items'],
  ['B,regex,0,2027-01-15', 'regex has no item 0'],
  ['B,regex,5-1,2027-01-15', 'are not numbers or ranges'],
  ['B,regex,15-Jan,2027-01-15', 'look like a date'],
  ['B,regex,1/15/2027,2027-01-15', 'look like a date'],
  ['B,regex,1,3,2027-01-15', 'more cells than columns'],
  ['B,regex,1,02/03/2027', 'may be 2027-03-02 or 2027-02-03'],
  ['B,regex,1,2027-02-30', 'is not a day'],
  ['B,regex,1,15 Jan', 'is not a day with its year'],
  ['B,regex,1,', 'the due date is missing'],
  ['B,,1,2027-01-15', 'the course is missing'],
  ['A,typing,1,2027-01-16', '"A" is due on 2027-01-15 in line 2'],
])('the row %s is named by its line, and the rest is set', async (row, cause) => {
  const [set, fault, ...rest] = await read(`${HEADER}A,regex,1,2027-01-15\n\n${row}`);
  expect([set, rest]).toEqual(['A: regex 1: 2027-01-15', []]);
  expect(fault).toMatch(/^homework\.csv, line 4: /);
  expect(fault).toContain(cause);
});

test.each([
  [`${HEADER}A,regex,1,2027-01-15\nA,regex,200,`, 'homework.csv, line 3: regex has no item 200'],
  ['A,regex,1,2027-01-15', 'homework.csv, line 1: the table needs a header row'],
  ['title,course,due\nA,regex,2027-01-15', 'line 1: there is no items column'],
])('report prints no marks for %j', async (text, message) => {
  const result = await run(['report', '--homework', scratchFile('homework.csv', text), '--csv']);
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test("a homework's title stays text in the mark book's heading", async () => {
  const { stdout } = await run([
    'report',
    '--homework',
    scratchFile('h.csv', `${HEADER}=A.1,regex,1,2027-01-15`),
    '--csv',
  ]);
  expect(stdout).toBe("player,'=A.1 done,'=A.1 of,'=A.1 on time\n");
});
