import * as v from 'valibot';
import { dealFromWords } from '../../generator/word-puzzles.ts';
import type { PuzzleModule } from '../contract.ts';
import { type WordSamples, type WordsAssessment, wordsJudge, wordsOf } from './judge.ts';
import { drawWords } from './panels.ts';

type WordsModule = PuzzleModule<WordSamples, WordsAssessment>;

function wordsModule(type: WordSamples['type'], wording: Pick<WordsModule, 'name' | 'task'>): WordsModule {
  return {
    ...wordsJudge,
    ...wording,
    schema: v.object({ type: v.literal(type), match: v.array(v.string()), skip: v.array(v.string()) }),
    legend: 'A ✓ means that a word does what its column asks, and a ✗ that it does not.',
    texts: wordsOf,
    rowsWanted: ({ match, skip }) => Math.max(match.length, skip.length),
    draw: drawWords,
    print: ({ match, skip }) => [
      ['Match', match.join(' ')],
      ["Don't match", skip.join(' ')],
    ],
    generate: (difficulty, dictionary, random) => dealFromWords(type, difficulty, dictionary, random),
  };
}

export const search = wordsModule('search', {
  name: 'match anywhere',
  task: "Write a regex that matches somewhere in every word under Match, and in no word under Don't match.",
});

export const full = wordsModule('full', {
  name: 'match the whole word',
  task: "Write a regex that covers the whole of every word under Match, and the whole of no word under Don't match. Tip: .* covers any run of characters.",
});
