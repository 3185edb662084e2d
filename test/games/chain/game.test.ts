import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { resumeChain, saveChain, savedChainSchema } from '../../../src/games/chain/game.ts';
import { loadLexicon, packWords, unpackWords } from '../../../src/games/chain/lists.ts';
import { tidy } from '../../../src/games/chain/spelling.ts';
import { listOf, playOut, start } from './games.ts';

const noFiles = {
  userFile(path) {
    throw new InputError(`Cannot read ${path}: no such file.`);
  },
};

test('a game on a file that has gone resumes and plays on just the same', () => {
  const lexicon = loadLexicon('lists/names.txt', 'tr', { userFile: () => 'Ali\nİpek\nKemal\nLale\nEce\nEmel\nLevent' });
  const state = start(lexicon, { first: 'Ali', chance: 80, players: ['auto', 'computer'] });
  const resumed = resumeChain(
    v.parse(savedChainSchema, JSON.parse(JSON.stringify(saveChain(state, lexicon)))),
    noFiles,
  );
  const lines = Array.from({ length: lexicon.lines.length }, (_, index) => lexicon.lines.at(index));
  expect(resumed).toEqual({ state, lexicon: { ...lexicon, lines } });
  expect(playOut(resumed.state, resumed.lexicon)).toEqual(playOut(state, lexicon));
});

test('a built-in list is saved by name, and a change to it leaves no impossible turn', () => {
  const before = { name: 'animals', lang: 'en', lines: listOf('cat tiger dog goat').lines };
  const saved = saveChain(start(before, { first: 'cat' }), before);
  expect(Object.keys(saved)).toEqual(['state', 'list']);
  const { state } = resumeChain(saved, { wordList: () => listOf('dog goat').lines });
  expect(state.history.at(-1)).toEqual({ kind: 'fresh-word', word: 'dog' });
});

test('a damaged game is rejected', () => {
  const list = listOf('cat tiger');
  const saved = saveChain(start(list, { first: 'cat' }), list);
  for (const damage of [{ turn: 2 }, { history: [] }, { link: '' }, { outcome: { kind: 'survived', winners: [5] } }]) {
    expect(v.is(savedChainSchema, { ...saved, state: { ...saved.state, ...damage } })).toBe(false);
  }
  expect(v.is(savedChainSchema, { ...saved, words: undefined })).toBe(false);
});

test('packed words come back whole', () => {
  const word = fc.oneof(fc.string({ unit: 'binary' }).map(tidy), fc.stringMatching(/^a{0,12}[0-9b]$/));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      expect(unpackWords(packWords(words.toSorted()))).toEqual(words.toSorted());
    }),
  );
});

test('a mistyped list name is answered with the real ones', () => {
  expect(() => loadLexicon('animal', 'en', noFiles)).toThrow('The built-in lists are names, names-tr, words');
});
