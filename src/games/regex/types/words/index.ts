import * as v from 'valibot';
import { boundedList, boundedText } from '../../../../common/bounded.ts';
import { plainText } from '../../../../common/text.ts';
import { dealFromLists } from '../../generator/list-puzzles.ts';
import type { PuzzleModule } from '../contract.ts';
import { type FieldReader, keepingTabs, LESSON_LIMITS, limitedText, quote } from '../pack-fields.ts';
import { type WordSamples, type WordsAssessment, wordsJudge, wordsOf } from './judge.ts';
import { drawWords } from './panels.ts';

type WordsModule = PuzzleModule<WordSamples, WordsAssessment>;

const words = v.pipe(
  v.array(v.pipe(limitedText(LESSON_LIMITS.word), v.transform(keepingTabs(plainText))), 'must be a list of words'),
  v.maxLength(LESSON_LIMITS.words, `has more than ${LESSON_LIMITS.words} words`),
);

const shownFields = v.object({ match: v.pipe(words, v.nonEmpty('needs at least one word')), skip: words });
const hiddenFields = v.object({ match: v.nullish(words, []), skip: v.nullish(words, []) });

function readWords({ read, refuse, hidden }: FieldReader): Omit<WordSamples, 'type'> {
  const { match, skip } = read(hidden ? hiddenFields : shownFields);
  const onBothSides = match.find((word) => skip.includes(word));
  if (onBothSides !== undefined) refuse(`${quote(onBothSides)} is in both "match" and "skip"`);
  return { match, skip };
}

const listed = (lines: readonly string[]): string => lines.join(lines.some((line) => line.includes(' ')) ? ', ' : ' ');

function wordsModule(type: WordSamples['type'], wording: Pick<WordsModule, 'name' | 'task'>): WordsModule {
  return {
    ...wordsJudge,
    ...wording,
    schema: v.object({ type: v.literal(type), match: boundedList(boundedText), skip: boundedList(boundedText) }),
    legend: 'A ✓ means that a line does what its column asks, and a ✗ that it does not.',
    texts: wordsOf,
    rowsWanted: ({ match, skip }) => Math.max(match.length, skip.length),
    draw: drawWords,
    print: ({ match, skip }) => [
      ['Match', listed(match)],
      ["Don't match", listed(skip)],
    ],
    generate: (difficulty, dictionary, random) => dealFromLists(type, difficulty, dictionary, random),
    packFields: ['match', 'skip'],
    read: (reader) => ({ type, ...readWords(reader) }),
    join: (first, second) => ({
      type,
      match: [...first.match, ...second.match],
      skip: [...first.skip, ...second.skip],
    }),
    firstFailure(samples, found) {
      const { match, skip } = wordsJudge.assess(samples, found);
      const [missed, taken] = [match, skip].map((verdicts) => verdicts.find(({ good }) => !good)?.word);
      if (missed !== undefined)
        return { sample: { type, match: [missed], skip: [] }, reason: `${quote(missed)} should match, but does not` };
      if (taken === undefined) return undefined;
      return { sample: { type, match: [], skip: [taken] }, reason: `${quote(taken)} matches too, but should not` };
    },
  };
}

export const search = wordsModule('search', {
  name: 'match anywhere',
  task: "Write a regex that matches somewhere in every line under Match, and in no line under Don't match.",
});

export const full = wordsModule('full', {
  name: 'match the whole word',
  task: "Write a regex that covers the whole of every line under Match, and the whole of no line under Don't match. Tip: .* covers any run of characters.",
});
