import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { seededRandom } from '../../../src/common/random.ts';
import { judge } from '../../../src/games/riddles/answers.ts';
import { matchOf } from '../../../src/games/riddles/matching.ts';
import { readPack, readyToPlay } from '../../../src/games/riddles/packs/pack.ts';

const PAIRS = [
  ['What boils, but never cooks?', 'kettle'],
  ['"Dry" seas: where?', 'on a map'],
];
const read = (content) => readPack(typeof content === 'string' ? content : JSON.stringify(content), 'pack');
const only = (fields) => read([{ question: 'What am I?', ...fields }]).riddles[0];
const ready = (riddle) => readyToPlay(riddle, seededRandom('tips'));
const lines = (separator) => PAIRS.map((pair) => pair.join(separator)).join('\n');
const objects = (question, answer) => PAIRS.map((pair) => ({ [question]: pair[0], [answer]: pair[1] }));

test.each([
  ['question and answer', stringify([['question', 'answer'], ...PAIRS])],
  [
    'plural headers, the answer first',
    stringify([['Solutions', 'Riddles'], ...PAIRS.map((pair) => pair.toReversed())]),
  ],
  ['two columns and no header', stringify(PAIRS)],
  ['two columns, the answer first', stringify(PAIRS.map((pair) => pair.toReversed()))],
  ['two columns with semicolons', stringify(PAIRS, { delimiter: ';' })],
  ['two columns under a foreign header', stringify([['Frage', 'Antwort'], ...PAIRS])],
  ['a bare JSON list', objects('Question', 'Solution')],
  ['JSON under one key', { title: 'Mine', tags: ['a'], riddles: objects('riddle', 'answer') }],
  ['quiz-bot lines', `# Mine\n${lines('*')}`],
  ['quiz-bot lines with backticks', lines('`')],
  ['flash cards', lines('\t')],
  [
    'flash cards with settings',
    `#separator:tab\n#html:true\n#deck column:1\n${PAIRS.map(([q, a]) => `Deck\t<b>${q}</b>\t${a}<br>\ttag`).join('\n')}`,
  ],
])('a pack of %s reads the same, and has the same id', (_, content) => {
  const { riddles, id } = read(content);
  expect(riddles.map(({ riddle, answer }) => [riddle, answer])).toEqual(PAIRS);
  expect(id).toBe(read(objects('q', 'a').toReversed()).id);
});

test('a quiz-bot line may have other answers, and its mark in the question', () => {
  expect(read('What is 2*3?*6*half a dozen').riddles).toMatchObject([
    { riddle: 'What is 2*3?', answer: '6', also: ['half a dozen'] },
  ]);
});

test.each([
  [{ answer: 'Your kettle.' }, 'kettle', ['kettle']],
  [{ answer: 'The letter Q' }, 'Q', ['q']],
  [{ answer: 'A leek (leak).' }, 'leek', ['leek']],
  [{ answer: 'The Lion King' }, 'The Lion King', ['lion king']],
  [{ answer: 'A clock or a watch' }, 'clock', ['watch']],
  [{ answers: ['map', 'chart'] }, 'map', ['chart']],
  [{ answer: 'map', also: 'chart, atlas' }, 'map', ['chart', 'atlas']],
  [{ answer: 1000, also: '1,000, a grand' }, '1000', ['grand']],
])('%j has the answer %s', (fields, answer, guesses) => {
  const riddle = only(fields);
  expect(riddle.answer).toBe(answer);
  expect(guesses.filter((guess) => matchOf(riddle, guess) !== 'right')).toEqual([]);
});

test.each([
  [{ answer: 'kettle' }, 'It has 6 letters.', 'It begins with K.'],
  [{ answer: 'four' }, 'It has 4 letters.', 'It begins with F.'],
  [{ answer: 'A sea horse' }, 'It has 2 words (3, 5).', 'It begins with S.'],
  [{ answer: 'The letter Q' }, 'It has 1 letter.', 'It is in the second half of the alphabet.'],
  [{ answer: 'ls -a', hint: 'Try ls -a.' }, 'Try ____.', 'It begins with l'],
  [{ answer: '$' }, 'It has 1 character.', 'It is a sign.'],
  [{ answer: 7 }, 'It is a number of 1 digit.', 'It is odd.'],
  [{ answer: 'kettle', hint: 'Kettles sing.' }, '____ sing.', 'It begins with K.'],
  [{ answer: 'kettle', hints: ['Tea.', 'Steam.'] }, 'Tea.', 'Steam.'],
])('%j gets fair tips', (fields, tip1, tip2) => {
  expect(ready(only(fields))).toMatchObject({ name: 'What am I?', tip1, tip2 });
});

const trivia = (question, correct, wrong, encode = String) => ({
  type: encode(wrong.length > 1 ? 'multiple' : 'boolean'),
  difficulty: encode('hard'),
  question: encode(question),
  correct_answer: encode(correct),
  incorrect_answers: wrong.map(encode),
});

test.each([
  ['HTML', (text) => text.replaceAll('"', '&quot;').replaceAll('é', '&eacute;')],
  ['URL encoding', encodeURIComponent],
  ['the old URL encoding', (text) => encodeURIComponent(text).replaceAll('%20', '+')],
  ['Base64', (text) => Buffer.from(text).toString('base64')],
])('Open Trivia DB in %s keeps its choices', (_, encode) => {
  const results = [
    trivia('Where is "café" from?', 'France', ['Peru', 'Chad'], encode),
    trivia('Which of these is a fish?', 'Pike', ['Wren', 'Newt'], encode),
    trivia('Owls are birds.', 'True', ['False'], encode),
  ];
  expect(read({ response_code: 0, results }).riddles).toMatchObject([
    { riddle: 'Where is "café" from?', answer: 'France', grade: 3 },
    { riddle: 'Which of these is a fish?', answer: 'Pike', choices: ['Newt', 'Pike', 'Wren'] },
    { riddle: 'Owls are birds.', choices: ['True', 'False'] },
  ]);
});

test('any text is a pack whose riddles can be solved, or is refused with a reason', () => {
  const piece = fc.constantFrom(
    'question',
    'answer',
    'Why?',
    'a b',
    '7',
    ',',
    ', ',
    '"',
    '\t',
    '*',
    '\n',
    '\n',
    '(',
    ')',
    '.',
    '|',
    '#separator:',
    'question,A,B,answer\n',
    '\nA) ',
    '\nB) ',
    '\nANSWER: B',
    '\nQ: ',
    '{=',
    '~',
    '}',
  );
  const property = fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
    let pack: ReturnType<typeof read>;
    try {
      pack = read(pieces.join(''));
    } catch (error) {
      return error instanceof InputError;
    }
    return pack.riddles
      .map(ready)
      .every(
        (riddle) => judge(riddle, riddle.answer, []) === 'right' && (riddle.choices || riddle.tip2) && riddle.name,
      );
  });
  fc.assert(property, { numRuns: 500 });
});
