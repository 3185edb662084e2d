import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import { Findings } from '../../../src/content/faults.ts';
import { judge } from '../../../src/games/riddles/answers.ts';
import { readPack } from '../../../src/games/riddles/packs/pack.ts';
import { scratchFile } from '../../support/files.ts';
import { run } from '../../support/play.ts';
import { workbook } from '../../support/workbook.ts';

function read(content) {
  const findings = new Findings();
  const pack = readPack(typeof content === 'string' ? content : JSON.stringify(content), 'pack', findings);
  const pairs = pack.riddles.map(({ riddle, answer }) => [riddle, answer]);
  return { ...pack, pairs, warnings: findings.warnings.join('\n') };
}

const RED = 'Which planet is red?';
const PLANETS = ['Earth', 'Mars', 'Venus'];
const table = (header, ...cells) => stringify([header.split(','), [RED, ...cells]]);
const json = (fields) => [{ question: RED, ...fields }];
const answerColumns = (note) => [1, 2, 3, 4].map((number) => `Answer ${number}${note}`);

const KAHOOT = [
  ['', 'Quiz template'],
  ['', 'Add questions, at least two answers, and a time limit.'],
  [],
  [
    '',
    'Question - max 120 characters',
    ...answerColumns(' - max 75 characters'),
    'Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs',
    'Correct answer(s) - choose at least one',
  ],
  [1, RED, ...PLANETS, '', 20, 2],
  [2],
];
const BLOOKET = [
  ['Blooket\nImport Template', '', ''],
  ['Question #', 'Question Text', ...answerColumns('\n(Optional)'), 'Correct Answer(s)\n(Only include Answer #)', ''],
  [1, RED, ...PLANETS, '', 2, ''],
  [2, '', '', '', '', '', '', ''],
];
const QUIZIZZ = [
  ['Question Text', 'Question Type', 'Option 1', 'Option 2', 'Option 3', 'Correct Answer', 'Time in seconds'],
  ['Text of the question\n(required)', 'Question Type', 'Text for option 1', 'Text', 'Text', 'A number', 'Optional'],
  [RED, 'Multiple Choice', ...PLANETS, 2, 20],
];

describe('choices', () => {
  test.each([
    ['a letter', table('question,A,B,C,answer', ...PLANETS, 'B')],
    ['a number', table('question,A,B,C,answer', ...PLANETS, '2')],
    ['its text', table('Question,option_a,option_b,option_c,Correct', ...PLANETS, 'mars')],
    ["its column's name", table('question,Option A,Option B,Option C,Correct option', ...PLANETS, 'Option B')],
    ['labels in the cells', table('question,1,2,3,answer', 'A) Earth', 'B) Mars', 'C) Venus', 'B) Mars')],
    ['an unused column', table('question,A,B,C,D,answer', 'Earth', '', 'Mars', 'Venus', 'c')],
    ['one cell', table('question,choices,answer', PLANETS.join('|'), 'Mars')],
    ['wrong columns', table('Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2', 'Mars', 'Venus', 'Earth')],
    ['wrong columns of one name', table('question,right,wrong,wrong', 'Mars', 'Venus', 'Earth')],
    ['the question itself', `question,answer\n${RED} A) Earth B) Mars C) Venus,B`],
    ['Kahoot', stringify(KAHOOT)],
    ['Blooket', stringify(BLOOKET)],
    ['Quizizz', stringify(QUIZIZZ)],
    ['JSON with a letter', json({ options: PLANETS, answer: 'B' })],
    ['JSON with numbered keys', json({ choice1: 'Earth', choice2: 'Mars', choice3: 'Venus', answer: 2 })],
    ['JSON with lettered answers', json({ answers: { a: 'Earth', b: 'Mars', c: 'Venus' }, correctAnswer: 'b' })],
    ['JSON with marked answers', json({ answers: PLANETS.map((text) => ({ text, correct: text === 'Mars' })) })],
    ['JSON that counts from 0', { countFrom: 0, questions: json({ options: PLANETS, answer: 1 }) }],
    ['JSON that counts from 1', json({ options: PLANETS, answer: 2, countFrom: 1 })],
    ['Aiken', `Space\n\n1. ${RED}\nA) Earth\nB) Mars\nC) Venus\nANSWER: B\n`],
    ['Q: with choices', `Q: ${RED}\n\na. Earth\nb. Mars\nc. Venus\nAnswer: Mars`],
    ['GIFT', `// Space\n$CATEGORY: sky\n${RED} {\n~Earth\n=Mars\n~Venus # Too hot: no.\n}`],
  ])('are read from %s', (_, content) => {
    const { riddles, leftOut, doubtful } = read(content);
    expect(riddles).toMatchObject([{ riddle: RED, choices: PLANETS, answer: 'Mars', also: [] }]);
    expect([leftOut, doubtful]).toEqual([0, 0]);
  });

  test.each(Object.entries({ KAHOOT, BLOOKET, QUIZIZZ }))('are read from the workbook of %s', async (_, rows) => {
    const file = scratchFile('quiz.xlsx', workbook({ Sheet1: rows }));
    const { stdout, stderr } = await run(['check', file, '--game', 'riddles', '--json']);
    expect([stderr, JSON.parse(stdout)]).toMatchObject(['', [{ choices: PLANETS, answer: 'Mars', exact: false }]]);
  });

  test.each(
    [
      table('question,A,B,C,answer', ...PLANETS, 'B, C'),
      table('question,A,B,C,answer', ...PLANETS, '2,3'),
      table('question,A,B,C,answer', ...PLANETS, 'Mars|Venus'),
      json({ options: PLANETS, answer: ['Mars', 'Venus'] }),
      `${RED} {~%-100%Earth ~%50%Mars ~%50%Venus}`,
    ].map((content) => [content]),
  )('may have several that are right: %j', (content) => {
    expect(read(content).riddles).toMatchObject([{ answer: 'Mars', also: ['Venus'] }]);
  });

  const numbered = (...answers) => answers.flatMap((answer) => json({ options: PLANETS, answer }));
  const sums = (...rows) => `question,A,B,C,answer\n${rows.map((row) => `Sum?,${row}`).join('\n')}`;

  test.each([
    [numbered(1, 0), 'Mars'],
    [numbered(1, 3), 'Earth'],
    [sums('3,1,2,1', '7,8,9,8'), '1'],
    [sums('3,1,2,1', '7,8,9,2'), '3'],
    ['Question,Answer 1,Answer 2,Correct answer(s)\nSum?,2,1,1', '2'],
    ['Which language?\nA) C\nB) Go\nC) Lua\nANSWER: C', 'Lua'],
  ])('in %j, the rest of the file settles the first answer', (content, answer) => {
    expect(read(content).riddles[0].answer).toBe(answer);
  });

  test.each([
    [numbered(1), /may count from 0 or from 1. Add the field "countFrom"/],
    [numbered(1, 0, 3), /may count from 0 or from 1/],
    [sums('3,1,2,1'), /may be a choice's text or its place. Give the right choice's letter/],
    [sums('7,8,9,D'), /"D" is not one of the choices/],
    [sums('7,8,9,10'), /"10" is not one of the choices/],
    [sums('7,7,,A'), /no wrong choice/],
    [table('question,A,B,C', ...PLANETS), /no column for answer. It has "question", "a", "b", "c"/],
    [`${RED}\nA) Earth\nB) Mars`, /no line names its right choice/],
    [`${RED}\nA) Earth\nC) Mars\nANSWER: B`, /not lettered A, B, C in order/],
    ['Frage,Thema,Antwort\nWer?,Leute,Ada', /"Frage", "Thema", "Antwort". In a header row, name one column question/],
    [table('question,first,second,third,answer', ...PLANETS, 'B'), /point to a choice in "first", "second"/],
    [json({ picks: PLANETS, answer: 1 }), /point to a choice in "picks"/],
    ['<?xml version="1.0"?>\n<quiz/>', /is XML.*Export it as GIFT/],
    ['- question: Why?\n  answer: 1', /is YAML/],
  ])('%j is not guessed at', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });

  test('two questions that differ only in their choices are both played', async () => {
    const file = scratchFile('fish.csv', 'question,right,wrong\nWhich swims?,cod,hen\nWhich swims?,eel,owl');
    expect((await run(['check', file, '--game', 'riddles'])).stderr).toBe('');
  });
});

test('GIFT plays each kind that it can, and names the rest', () => {
  const { riddles, warnings } = read(
    [
      '::Owls::Note: owls are birds.{T}',
      'Trains run on {=rails =tracks =%50%roads ####They are steel.}.',
      'If x = 3, what is 2x?{#6}',
      'About how long is a mile?{#1600:50}',
      'Pair them.{=cat -> kitten =dog -> puppy}',
      'Discuss.{}',
      'Unclosed {=a',
      '[html]<p>Which matches a digit?</p>{=\\\\d ~\\\\D}',
    ].join('\n\n'),
  );
  expect(riddles).toMatchObject([
    { name: 'Owls', riddle: 'Note: owls are birds.', answer: 'True', choices: ['True', 'False'] },
    { riddle: 'Trains run on _____.', answer: 'rails', also: ['tracks'], close: ['roads'], why: 'They are steel.' },
    { riddle: 'If x = 3, what is 2x?', answer: '6' },
    { riddle: 'Which matches a digit?', answer: '\\d', choices: ['\\d', '\\D'] },
  ]);
  expect(warnings).toMatch(/line 7 .*range.*\nline 9 .*matching.*\nline 11 .*essay.*\nline 13 .*not valid GIFT/);
});

test("Quizizz's blanks are typed, and its polls are named", () => {
  const rows = [QUIZIZZ[0], ['Red planet: __', 'Fill-in-the-Blank', 'Mars', 'Ares', '', '', 9]];
  const { riddles, warnings } = read(stringify([...rows, ['Best?', 'Poll', ...PLANETS, '', 9]]));
  expect(riddles).toMatchObject([{ answer: 'Mars', also: ['Ares'] }]);
  expect(warnings).toContain('line 3 is left out: it is of the type "Poll"');
});

const LID = 'A flat cover that you put on a pan';
const CARDS = 'chat,cat\nchien,dog';

test.each([
  ['Q: Roses are red,\nand grass?\nA: green\nQ: Sky? A: blue', 'Roses are red,\nand grass?=green;Sky?=blue'],
  ['Question 1: Sky?\nAnswer: blue\nHint: Look up.\n\nQuestion 2: Snow?\nAnswer: white', 'Sky?=blue;Snow?=white'],
  ['\x1b[1mQ: Sky?\x1b[0m\nA: blue', 'Sky?=blue'],
  ['Solution: salt in what?\twater\nSky?\tblue', 'Solution: salt in what?=water;Sky?=blue'],
  [`Term,Definition\n${CARDS}`, 'chat=cat;chien=dog'],
  [`English,French\n${CARDS}`, 'chat=cat;chien=dog'],
  ['France,Paris\nPeru,Lima', 'France=Paris;Peru=Lima'],
  [
    `lid\t${LID}\nsoup bowl\tA deep dish for broth [noun]\ncup\tSmall mug`,
    `${LID}=lid;A deep dish for broth=soup bowl;Small mug=cup`,
  ],
  [`${LID}\tlid`, `${LID}=lid`],
  [`Term,Definition\nlid,${LID}`, `${LID}=lid`],
  ['lid\tcover [noun; kitchen]', 'lid=cover'],
  ['question,answer\nlid,cover [noun; kitchen]', 'lid=cover'],
  ['#separator:tab\n#include belongs to which language?\tC', '#include belongs to which language?=C'],
  ['#separator:tab\nWater?\tH<sub>2</sub>O\nA hundred?\t10<sup>2</sup>', 'Water?=H2O;A hundred?=10²'],
  [
    'question,answer\n<i>Water</i>?,H<sub>2</sub>O\nWhich HTML is bold?,<b>x</b>',
    'Water?=H2O;Which HTML is bold?=<b>x</b>',
  ],
  ['| question | answer |\n| --- | --- |\n| Sky? | blue |', 'Sky?=blue'],
  ['Any run?*.*\nSky?*blue', 'Any run?=.*;Sky?=blue'],
  [
    [{ question: 'The+sun+is+a+star.', correct_answer: 'True', incorrect_answers: ['False'] }],
    'The sun is a star.=True',
  ],
  [
    { easy: [{ q: 'Sky?', a: 'blue' }], by: [{ name: 'Ada' }], hard: [{ q: 'Snow?', a: 'white' }] },
    'Sky?=blue;Snow?=white',
  ],
  [{ rounds: [{ title: 'One', questions: [{ q: 'Sky?', a: 'blue' }] }] }, 'Sky?=blue'],
])('%j is read whole', (content, expected) => {
  const { pairs, leftOut, doubtful } = read(content);
  expect(pairs.map((pair) => pair.join('=')).join(';')).toBe(expected);
  expect([leftOut, doubtful]).toEqual([0, 0]);
});

test('a name loses its tags, and either term of one definition is right', () => {
  expect(read([{ name: '<b>Wet', question: 'Rain?', answer: 'water' }]).riddles[0].name).toBe('Wet');
  expect(read(`lid\t${LID}\ntop\t${LID}`).riddles[0]).toMatchObject({ answer: 'lid', also: ['top'] });
});

test.each([
  [`Tier,Bedeutung\n${CARDS}`, 3, 'line 1: it may be a header'],
  [
    'Sky?\tblue\nRoses are red\nand grass is what?\tgreen\nSnow?\twhite',
    2,
    'line 3 is left out: it may begin on line 2',
  ],
  ['question,answer\nSky?,blue\nRoses are red\nand grass?,green', 1, 'line 4 is left out: it may begin on line 3'],
  ['Sky?*blue\n#define is from?*C', 1, 'line 2 is taken for a comment'],
])('a row in doubt in %j is named', (content, count, warning) => {
  expect(read(content)).toMatchObject({ riddles: { length: count }, warnings: expect.stringContaining(warning) });
});

describe('exact answers', () => {
  const asked = (answer, fields = {}) => read([{ question: 'What is it?', answer, ...fields }]).riddles[0];

  test.each([
    ['\\d', '\\D'],
    ['-R', '-r'],
    ['-a', 'a'],
    ['head -n 3 a.txt', 'head -n 3 > a.txt'],
    ['cat a | wc', 'cat a'],
    ['ls', 'LS'],
    ['len(x)', 'len'],
    ['[a-z]', 'a-z'],
    ['colou?r', 'colour'],
    ['x < 5', 'x > 5'],
    ['$', '^'],
    ['..', '.'],
    ['>>', '>'],
    ['.*', '.+'],
    ['|', '||'],
  ])('%s is not %s', (answer, typed) => {
    const riddle = asked(answer);
    expect([judge(riddle, ` ${answer} `, []), judge(riddle, typed, [])]).toEqual(['right', 'wrong']);
  });

  test.each(['cat', 'du pain', 'bird(s)', 'M*A*S*H', '$5', 'R&B', 'C++', 'E=mc2', '-40', 'AC/DC', 'clock|watch'])(
    '%s is words',
    (answer) => expect(asked(answer).exact).toBe(false),
  );

  test('the question can show that a word is code, and the pack settles it either way', () => {
    expect(asked('cat', { question: 'Which command prints a file?' }).exact).toBe(true);
    expect(asked('cat|dog', { question: 'Write a regex for either pet.' }).answer).toBe('cat|dog');
    expect(judge(asked('Polish', { exact: true }), 'polish', [])).toBe('wrong');
    expect(judge(read('question,answer,exact\nRecurse?,-R,no').riddles[0], 'r', [])).toBe('right');
  });

  test.each([
    ['\\d', '[0-9]|[[:digit:]]', ['[0-9]', '[[:digit:]]']],
    ['wc -l a', 'cat a | wc -l', ['cat a | wc -l']],
    ['a+b*', 'a{1,}b*, (a|a)+b*', ['a{1,}b*', '(a|a)+b*']],
  ])('beside %s, the list %s keeps its signs', (answer, also, listed) => {
    expect(asked(answer, { also }).also).toEqual(listed);
  });

  test('check shows the rule that each row got', async () => {
    const file = scratchFile('mixed.csv', 'question,answer\nSky?,blue\nA digit?,\\d\nOwls fly.,true');
    expect((await run(['check', file, '--game', 'riddles'])).stdout).toMatch(
      /^line 3 is exact.*: \\d\nExact: 1. With choices: 1. Lenient: 1.*\n.*is fine: 3 riddles/,
    );
  });
});
