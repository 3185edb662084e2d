import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { untilReady } from '../../src/common/errors.ts';
import { GAMES } from '../../src/game-list.ts';
import { ContentFolder } from '../../src/server/content.ts';
import { WORKER_PROGRAM } from '../../src/storage/folders.ts';
import { library } from '../../src/storage/library.ts';
import { WorkerPool } from '../../src/workers/pool.ts';
import { contentsOf, savesOfAda } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';

const PACK = JSON.stringify([{ riddle: 'What has keys but no lock?', answer: 'piano' }], null, 2);
const QUIZ = 'What has keys but no lock?*piano\nWhat has hands but no arms?*clock\n';
const STORY = 'It was late, and the train was later.\nNobody on the platform minded.\n';

const workers = new WorkerPool(WORKER_PROGRAM);
afterAll(() => workers.close());

async function offering(files, { folder = scratchFolder(), savesFolder = scratchFolder() } = {}) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const lines = [];
  const content = new ContentFolder(folder, {
    games: GAMES,
    library,
    workers,
    savesFolder,
    log: (line) => lines.push(line),
  });
  await content.refresh();
  return { content, games: content.offered.map(({ game }) => game), log: lines.join('\n') };
}

test.each([
  ['week1.json', PACK, 'riddles'],
  ['french.csv', 'question,answer\nchien,dog\nchat,cat\n', 'riddles'],
  ['two.csv', '"My seas are dry, my towns are still.",A map\nWhat has keys?,piano\n', 'riddles'],
  ['quiz.txt', QUIZ, 'riddles'],
  ['cards.txt', '#separator:tab\nchien\tdog\nchat\tcat\n', 'riddles'],
  ['story.txt', STORY, 'race'],
  ['class-poem.TXT', 'The slow train sleeps beside the sea.\n', 'race'],
  [
    'talk.txt',
    '"Is it late?" she asked.\n\n"Very," he said. Why else would they all be standing about in the rain?\n\nIn 1905 it was worse.\n\nThey waited.\n',
    'race',
  ],
  ['notes.md', '# Trains\n\nA *slow* train is **still** a train.\n\n- It stops often.\n- It is cheap.\n', 'race'],
  ['fruit.txt', 'apple\nelderberry\nyam\npassion fruit\n', 'chain'],
  ['stations.txt', 'Euston\nNewport\nKings Cross\nTruro\n', 'chain'],
  ['english.dic', '4\napple/SM\negg/S\ngrape/S\nelm/S\n', 'chain'],
])('%s is offered', async (name, text, game) => {
  const { games } = await offering({ [name]: text });
  expect(games).toContain(game);
  expect(games.includes('riddles') && games.length > 1).toBe(false);
});

test.each([
  ...['week1.json.bak', 'week1.json.orig', 'week1.old', 'week1.tmp', '#week1.json#', '~$week1.json'].map((name) => [
    name,
    PACK,
  ]),
  ...['week1', 'week1.txt', 'week1.json.txt', 'week1.js', 'week1.json.1'].map((name) => [name, PACK]),
  ['quiz.csv~', 'question,answer\nWhat has keys?,piano\n'],
  ['marks.csv', 'Ada,17\nBob,12\n'],
  ['term1.csv', 'Ada Lovelace,17\nMary Jane van Dyke,12\nBob,9\n'],
  ['term2.csv', 'Ada,A*,good\nBob,A*,fair\n'],
  ['term3.txt', 'Ada\tneeds help\nBob\tis doing well\n'],
  ['term4.txt', 'Ada 17\nBob 12\n'],
  ['term5.txt', 'Ada B+\nBob C\n'],
  ['titled.txt', `Week one\n\n${QUIZ}`],
  ['starred.txt', 'Week one\nCapital of France*Paris\nCapital of Peru*Lima\n'],
  ['aiken.txt', 'What has keys\nA. piano\nB. map\nANSWER: A\n'],
  ['gift.txt', 'Keys are found on a {=piano ~map} in most homes.\n'],
  ['qa.txt', 'Q: What has keys\nA: piano\n'],
  ['pairs.txt', 'What has keys?\npiano\nWhat has hands?\nclock\n'],
  ['dashes.txt', 'It has keys - piano\nIt has hands - clock\n'],
  ['table.txt', 'question,answer\nIt has keys,piano\n'],
  ['sheet.txt', '1. piano\n2. clock\n'],
  ['reading.md', `${STORY.repeat(20)}\n## Answers\n\nthe train\n`],
  ['week1_AnswerKey.txt', 'piano\nclock\n'],
  ['class-list.txt', 'Ada\nBob\n'],
  ['7b.txt', 'Ada Lovelace\nAlan Turing\nHopper, Grace\n'],
  ['mail.txt', 'ada@school.example\nbob@school.example\n'],
])('%s is left out, and the log says how to offer it', async (name, text) => {
  const { content, games, log } = await offering({ [name]: text });
  expect(games).toEqual([]);
  expect(log).toContain(`not offering ${name}: `);
  expect(log).toContain("its game's subfolder");
  await expect(untilReady(() => content.library.userFile(name))).rejects.toThrow('offers no file');
});

test('nothing that the game itself writes about its players is offered', async () => {
  const { folder: saves } = savesOfAda();
  const printed = async (...args) => (await run(args, { saves })).stdout;
  const exported = join(scratchFolder(), 'ada.json');
  await printed('export', exported);
  const outputs = [readFileSync(exported, 'utf8'), await printed('report'), await printed('report', '--csv')];
  outputs.push(await printed('scores'), await printed('scores', '--json'), ...Object.values(contentsOf(saves)));
  for (const text of outputs) {
    expect(text).toContain('Ada');
    expect((await offering({ 'a.txt': text, 'a.csv': text, 'a.json': text })).content.offered, text).toEqual([]);
  }
});

test("a game's subfolder offers what was in doubt, but no backup", async () => {
  const { content } = await offering({
    'riddles/french.csv': 'chien,dog\nchat,cat\n',
    'riddles/titled.txt': `Week one\n${QUIZ}`,
    'riddles/titled.txt~': QUIZ,
    'race/hello.py': 'print("hello")\n',
    'race/hello.py.orig': 'print("hello")\n',
    'chain/class-list.txt': 'Ada\nBob\n',
  });
  const names = ['chain/class-list.txt', 'race/hello.py', 'riddles/french.csv', 'riddles/titled.txt'];
  expect(content.offered.map(({ name }) => name)).toEqual(names);
});

test('no link leads a guest into the saves, though the content folder may lie among them', async () => {
  const savesFolder = scratchFolder();
  const folder = join(savesFolder, 'files');
  for (const path of [folder, join(savesFolder, 'ssh')]) mkdirSync(path);
  writeFileSync(join(savesFolder, 'ssh', 'host-key'), STORY);
  symlinkSync(join(savesFolder, 'ssh'), join(folder, 'race'));
  symlinkSync(join(savesFolder, 'ssh', 'host-key'), join(folder, 'poem.txt'));
  const { content, log } = await offering({ 'week1.json': PACK }, { folder, savesFolder });
  expect(content.offered.map(({ name }) => name)).toEqual(['week1.json']);
  expect(log).toMatch(/poem.txt: it leads into the saves folder.*\n.*race\/host-key: it leads into/);
});
