import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { builtInRiddles } from '../support/riddles.ts';
import { workbook } from '../support/workbook.ts';
import { atMost, type Figure, round } from './figure.ts';
import { inBareStarts, withGame } from './timed-game.ts';

/** Ten times this is just within the limit on a file's size. */
const SMALL_BYTES = 2_000_000;
const OPENINGS = 7;

interface Row {
  question: string;
  answer: string;
}

/** The built-in riddles over and over, each made distinct by a number. */
export function packOf(bytes: number, write: (rows: Row[]) => string): string {
  const rows = (count: number): Row[] =>
    Array.from({ length: count }, (_, index) => {
      const { riddle, answer } = builtInRiddles[index % builtInRiddles.length];
      return { question: `${100_000 + index}. ${riddle.replace(/[\n*]/g, ' ')}`, answer };
    });
  return write(
    rows(Math.floor((bytes * builtInRiddles.length) / Buffer.byteLength(write(rows(builtInRiddles.length))))),
  );
}

/** Different for every index, and in no order. */
function wordAt(index: number): string {
  const digits = (Math.imul(index, 0x9e3779b1) >>> 0).toString(26) + (index % 500).toString(26);
  return [...digits]
    .reverse()
    .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
    .join('');
}

export function listOf(bytes: number, start: string, item: (word: string, index: number) => string, end = ''): string {
  let text = start;
  for (let index = 0; text.length < bytes - 100; index++) text += item(wordAt(index), index);
  return text + end;
}

const withChoices = (write: (question: string, choices: string[]) => string) => (bytes: number) =>
  packOf(bytes, (rows) =>
    rows.map(({ question, answer }) => write(question.replace(/[^\w .?]/g, ''), ['tram', answer, 'barge'])).join(''),
  );
const choicesTable = withChoices((question, choices) => `${question},${choices},B\n`);
const CHOICES_HEADER = 'question,A,B,C,answer\n';

/** A workbook's size is what it unpacks to, which is about four times its text. */
function workbookOf(bytes: number): Buffer {
  const lines = (CHOICES_HEADER + choicesTable(bytes / 4)).trim().split('\n');
  return workbook({ Quiz: lines.map((line) => line.split(',')) });
}

const PACK = { args: ['riddles', '--pack'], firstTurn: 'Riddle 1 of 5' };
const LIST = { args: ['chain', '--list'], firstTurn: 'Your turn' };

const CASES = [
  { ...PACK, name: 'pack.csv', make: (bytes) => packOf(bytes, (rows) => stringify(rows, { header: true })) },
  { ...PACK, name: 'pack.json', make: (bytes) => packOf(bytes, JSON.stringify) },
  {
    ...PACK,
    name: 'quiz-bot.txt',
    make: (bytes) => packOf(bytes, (rows) => rows.map(({ question, answer }) => `${question}*${answer}`).join('\n')),
  },
  { ...PACK, name: 'choices.csv', make: (bytes) => CHOICES_HEADER + choicesTable(bytes) },
  { ...PACK, name: 'choices.xlsx', make: workbookOf },
  {
    ...PACK,
    name: 'aiken.txt',
    make: withChoices((question, [a, b, c]) => `${question}\nA) ${a}\nB) ${b}\nC) ${c}\nANSWER: B\n\n`),
  },
  { ...PACK, name: 'quiz.gift', make: withChoices((question, [a, b, c]) => `${question}{~${a} =${b} ~${c}}\n\n`) },
  { ...LIST, name: 'list.txt', make: (bytes) => listOf(bytes, '', (word) => `${word}\n`) },
  { ...LIST, name: 'list.csv', make: (bytes) => listOf(bytes, 'word,count\n', (word, index) => `${word},${index}\n`) },
  { ...LIST, name: 'list.json', make: (bytes) => listOf(bytes, '[', (word) => `"${word}",`, '"end"]') },
];

export default async function (folder: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { args, firstTurn, name, make } of CASES) {
    const file = join(folder, name);
    // From starting the process to the player's first turn, the first save included.
    const timeOpening = (): Promise<number> =>
      withGame([...args, file], mkdtempSync(join(folder, 'saves-')), async (game) => {
        await game.sees(firstTurn, 120_000);
        return performance.now() - game.startedAt;
      });
    writeFileSync(file, make(SMALL_BYTES));
    const small = await inBareStarts(OPENINGS, timeOpening);
    writeFileSync(file, make(10 * SMALL_BYTES));
    const largeMs = await timeOpening();
    figures.push(
      atMost(`opening ${name}, 2 MB (${round(small.ms)} ms)`, small.ratio, 25, ' x bare Node'),
      atMost(`opening ${name}, 20 MB (${round(largeMs)} ms)`, largeMs / small.ms, 10, ' x 2 MB'),
    );
  }
  return figures;
}
