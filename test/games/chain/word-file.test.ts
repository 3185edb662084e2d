import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Findings } from '../../../src/content/faults.ts';
import { lexiconOf, loadLexicon } from '../../../src/games/chain/lists.ts';
import { parseWordFile } from '../../../src/games/chain/word-file.ts';
import { scratchFile } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';

function titleWarnings(text) {
  const findings = new Findings();
  parseWordFile(text, 'a.txt', 'en', '', findings);
  return findings.warnings;
}

test.each([
  '\n  cat \n\n sea   lion\n',
  '"cat",,\n,,\n"sea lion",""\n"",""',
  'cat\t\t\n\tsea lion;',
  "'cat'\n“sea lion”",
  '\x1b[31mcat\x1b[0m\nsea\u202e lion\x07',
  'sep=;\n# pets\nMy animals:\ncat\nsea lion',
  '1. cat\n2) sea lion',
  '- cat\n• sea lion',
  'cat\nCAT\nsea lion\nSea-Lion',
])('%j reads as the clean file', (text) => {
  expect(parseWordFile(text, 'a.txt', 'en')).toEqual(['cat', 'sea lion']);
});

test('a name may hold a comma, and the language decides which words are the same', () => {
  expect(parseWordFile('Washington, D.C.\n"a,b"', 'a.txt', 'en')).toEqual(['Washington, D.C.', 'a,b']);
  expect(parseWordFile('Sıla\nSila\nSILA', 'a.txt', 'tr')).toEqual(['Sıla', 'Sila']);
});

test.each([
  ['cat\ndog,4', 'a.txt, line 2: there is more than one column'],
  ['word,count\ncat,1\nsea,lion,2', 'a.txt, line 3: there are more cells than columns'],
  ['["cat", "dog", true]', 'a.txt, item 3: a word must be text'],
  ['"sea\nlion"\ncat', 'line 1: a quotation mark is not closed'],
  ['cat\n\n---', 'a.txt, line 3: "---" has no letters'],
  ['x'.repeat(61), 'line 1: a word may have at most 60 characters'],
  ['[{"name": "Cats", "members": ["lion"]}, {"name": "Dogs", "members": ["fox"]}]', '1 "name", 2 "members". Name one'],
  ['[{"family": "Cats", "kinds": ["lion"]}, {"family": "Dogs", "kinds": ["fox"]}]', '1 "family", 2 "kinds". Name one'],
  ['count\n50\n40\n30', 'a.txt has only numbers under "count"'],
  ['cat\nCat', 'a.txt needs at least two different words'],
])('%j is refused with its cause', (text, message) => {
  expect(() => parseWordFile(text, 'a.txt', 'en')).toThrow(message);
});

test('a name that only looks numbered is kept, and a likely title gets a warning', () => {
  expect(parseWordFile('1. FC Köln\nAjax', 'a.txt', 'en')).toEqual(['1. FC Köln', 'Ajax']);
  expect(titleWarnings('My pets\n\ncat\ndog')).toEqual([expect.stringContaining('line 1: "My pets"')]);
  expect(titleWarnings('Word\ncat\ndog')).toHaveLength(1);
  expect(titleWarnings('cat\n\ndog\n\nemu')).toEqual([]);
});

test.each([
  ['apple 912\nsea lion 1,204\n', ''],
  ['  912 apple\n   14 sea lion\n', ''],
  ['apple\t912\nsea lion\t3\n', ''],
  ['word, count\napple, 912\nsea lion, 3\n', ''],
  ['Details,Values\nword,count\napple,3\nsea lion,4\n', ''],
  ['word;count\napple;1,200\nsea lion;4\nTotal;1,204\n', ''],
  ['2\napple/SM\nsea lion\n', ''],
  ['rank,fruit,count\n1,apple,912\n2,"sea lion",4\n', ''],
  ['My list\n\nWord;Meaning\napple;a fruit\nsea lion;an animal\n', ''],
  ['English,French\napple,pomme\nsea lion,otarie\n', 'english'],
  ['pomme,apple\notarie,sea lion\n', '2'],
  ['apple,sea lion\nApple,Sea-Lion\n', 'all'],
  ['"apple","sea lion"', ''],
  ['#,word,note\n#N/A,apple,a fruit\n2E3,sea lion,see also:\n', ''],
  ['["apple", "sea lion"]', ''],
  ['{"about": "things", "things": ["apple", "sea lion"]}', ''],
  ['[{"name": "apple", "kind": "fruit"}, {"name": "sea lion", "kind": "animal"}]', ''],
  ['[["apple", 912], ["sea lion", 4]]', ''],
  ['[{"family": "Fruit", "members": ["apple"]}, {"family": "Seals", "members": ["sea lion"]}]', ''],
  ['[{"family": "All", "members": [{"name": "apple"}, {"name": "sea lion"}]}]', ''],
  ['{"Fruit": {"words": ["apple"]}, "Seals": {"words": ["sea lion"]}}', ''],
  ['[{"name": "apple", "tags": ["red"]}, {"name": "sea lion", "tags": ["wet"]}]', ''],
  ['[{"kind": "Fruit", "all": ["apple"]}, {"kind": "Seals", "all": ["sea lion"]}]', '2'],
  ['{"apple": 912, "sea lion": 4}', ''],
  ['{"en": ["apple", "sea lion"], "fr": ["pomme", "otarie"]}', 'en'],
])('%j with the column %j gives its words', (text, column) => {
  expect(parseWordFile(text, 'a.txt', 'en', column)).toEqual(['apple', 'sea lion']);
});

test('a second header and a row of totals are left out with a warning, but not the words "name" and "total"', () => {
  expect(titleWarnings('Details,Values\nword,count\ncat,3\ndog,4\nTotal,7')).toEqual([
    expect.stringMatching(/line 1: .*title/),
    expect.stringMatching(/line 5: .*totals/),
  ]);
  expect(parseWordFile('item,count\nname,3\ndog,4\ntotal,2', 'a.csv', 'en')).toEqual(['name', 'dog', 'total']);
});

test('numbers that tell words apart stay, and cats is not lost to a possessive', () => {
  expect(parseWordFile('Apollo 11\nApollo 13\nGemini 4', 'a.txt', 'en')).toEqual([
    'Apollo 11',
    'Apollo 13',
    'Gemini 4',
  ]);
  expect(parseWordFile("cat\ncat's\ncats\no'clock", 'a.txt', 'en')).toEqual(['cat', 'cats', "o'clock"]);
});

test('a column in doubt is asked for, and can be named on the command line', async () => {
  const file = scratchFile('a.csv', 'English,French\napple,pomme\ncat,chat\n');
  const check = (...flags) => run(['check', file, '--game', 'chain', '--json', ...flags]);
  expect((await check()).stderr).toMatch(/1 "English", 2 "French"\. Name one, as in --column 1/);
  expect((await check('--column', 'German')).stderr).toContain('has no column "German"');
  expect(JSON.parse((await check('--column', 'French')).stdout)).toEqual(['pomme', 'chat']);
  const game = await play(['chain', '--list', file, '--column', 'French', '--first', 'chat']);
  expect(game.screen()).toContain('cha[t]');
});

test('check names every fault, and reads Windows-1254 as Turkish', async () => {
  const faulty = scratchFile('a.txt', `cat\n---\ndog\nemu,4\nfox\n${'x'.repeat(61)}\n`);
  const { stderr } = await run(['check', faulty, '--game', 'chain']);
  expect(stderr.match(/line \d/g).sort()).toEqual(['line 2', 'line 4', 'line 6']);
  const turkish = scratchFile('a.txt', Buffer.from('Ay\xfee\nEce\n', 'latin1'));
  const { stdout } = await run(['check', turkish, '--game', 'chain', '--lang', 'tr', '--json']);
  expect(JSON.parse(stdout)).toEqual(['Ayşe', 'Ece']);
});

test('a list reads the same in every form', () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^x[a-z]{2,8}$/), { minLength: 3 });
  fc.assert(
    fc.property(lists, (words) => {
      const forms = [
        JSON.stringify(words),
        words.map((word, index) => `${word} ${index}`).join('\n'),
        `id,word\n${words.map((word, index) => `${index},"${word}"`).join('\n')}`,
        `${words.length}\n${words.join('/AB\n')}`,
      ];
      for (const form of forms) expect(parseWordFile(form, 'a.txt', 'en')).toEqual(words);
    }),
  );
});

test('a list plays the same words as `check` counts', () => {
  const ending = fc.string({ unit: fc.constantFrom(..."aAbé'я"), minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(fc.array(ending, { maxLength: 40, size: 'max' }), (words) => {
      const text = JSON.stringify(['cat', 'dog', ...words.map((word) => `b${word}`)]);
      const { lines } = loadLexicon('a.json', 'en', { userFile: () => text });
      expect(lines).toEqual(lexiconOf(parseWordFile(text, 'a.json', 'en'), 'a.json', 'en').lines);
      expect(lines).toEqual(lines.toSorted());
    }),
    { seed: 1 },
  );
});
