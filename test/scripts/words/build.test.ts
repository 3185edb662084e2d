import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildWordLists } from '../../../scripts/words/build.ts';
import { LIST_NAMES } from '../../../src/games/chain/choices.ts';
import { entriesStarting, FAMILIARITY, findEntry, listedForms } from '../../../src/games/chain/lexicon.ts';
import { exampleFor, loadLexicon } from '../../../src/games/chain/lists.ts';
import { playWord } from '../../../src/games/chain/rules.ts';
import { LINK_SIDES } from '../../../src/games/chain/spelling.ts';
import { chainWords } from '../../../src/games/chain/state.ts';
import { play, start } from '../../games/chain/games.ts';
import { ORDINARY_ANSWERS } from './ordinary-answers.ts';

const folder = mkdtempSync(join(tmpdir(), 'words-'));
const wordList = (name) =>
  readFileSync(join(folder, `${name}.txt`), 'utf8')
    .trimEnd()
    .split('\n');
const load = (list) => loadLexicon(list, 'en', { wordList });

beforeAll(() => buildWordLists(folder));
afterAll(() => rmSync(folder, { recursive: true }));

test('the plain lists hold plain words', () => {
  const odd = (list, form) => wordList(list).filter((word) => !form.test(word));
  expect([
    ...odd('familiar', /^[a-z]{2,}$/),
    ...odd('common', /^[a-z]{2,9}$/),
    ...odd('names', /^[A-Z][a-z]+$/),
  ]).toEqual([]);
  expect(wordList('familiar')).toEqual(expect.arrayContaining(['train', 'colour', 'class', 'analysis', 'trap']));
});

test('grim words are never dealt, though a player may use one', () => {
  const words = load('words');
  const dealt = new Set([
    ...wordList('familiar'),
    ...wordList('common'),
    ...Array.from(entriesStarting(words, ''), ({ key }) => key),
  ]);
  const grim = ['rape', 'raping', 'suicide', 'murderers', 'slaves', 'nazi', 'bastard', 'killed', 'cs'];
  expect(grim.filter((word) => dealt.has(word))).toEqual([]);
  expect(findEntry(words, 'murder').familiarity).toBe(FAMILIARITY.accepted);
});

test.each([
  ['names', 'emma,LIAM,Zoë,Siobhan,Mary'],
  ['names-tr', 'aylin,AYŞE,Esra,HATİCE,Kemal,ışıl,ipek'],
  ['words', 'color,colour,zyzzyva,café'],
  ['countries', 'usa,U.K.,Turkey,cote divoire,St Lucia,new-zealand,Trinidad & Tobago'],
  ['cities', 'newyork,sao paulo,Munich,St. Petersburg,Harrogate,Eskisehir'],
  ['animals', 'cow,panda,hippo,tuna,guinea-pig'],
])('%s accepts %s', (list, words) => {
  const lexicon = load(list);
  expect(words.split(',').filter((word) => !findEntry(lexicon, word))).toEqual([]);
});

test('an alias is the same word, but links by its own spelling', () => {
  const countries = load('countries');
  const state = play(start(countries, { first: 'Peru' }), countries, 'usa');
  expect(state.link).toBe('a');
  expect(playWord(state, countries, 'America').rejection).toEqual({ reason: 'other-name', word: 'USA' });
});

test.each(LIST_NAMES)('every example for %s can be played', (list) => {
  const lexicon = load(list);
  for (const from of LINK_SIDES) {
    for (const letters of [1, 2, 3]) {
      const [first, answer] = exampleFor({ list, lang: 'en', from, letters });
      const state = start(lexicon, { first, from, letters });
      expect(state.link).toHaveLength(letters);
      expect(chainWords(play(state, lexicon, answer)).slice(0, 2)).toEqual([first, answer]);
    }
  }
});

test.each(LIST_NAMES)('%s opens with a word that has an answer, whatever the link', (list) => {
  const lexicon = load(list);
  for (const letters of [1, 2, 3]) expect(start(lexicon, { letters }).history).toHaveLength(1);
});

test.each(LIST_NAMES)('%s accepts at least 97 of 100 ordinary answers', (list) => {
  const lexicon = load(list);
  const answers = ORDINARY_ANSWERS[list];
  const refused = answers.filter((word) => !findEntry(lexicon, word) && listedForms(lexicon, word).length === 0);
  expect(new Set(answers).size).toBe(100);
  expect(refused.length, refused.join(', ')).toBeLessThanOrEqual(3);
});
