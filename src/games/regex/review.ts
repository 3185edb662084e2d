// A lesson as Review deals it: the same rule, to be found in other samples.
import { highest } from '../../common/numbers.ts';
import { lessonChallenge } from './challenge.ts';
import type { Lesson } from './lessons.ts';
import { moduleOf, samplesOf } from './puzzle.ts';

/** Some hidden cases are very long, to fail a pattern that counts. */
const SHORT_ENOUGH = 40;

const widthOf = (text: string): number => highest(text.split('\n').map(({ length }) => length));

/** The hidden cases are shown, with any sample that the lesson quotes. All must still be passed. */
export function onOtherSamples(lesson: Lesson): Lesson {
  const { hidden } = lessonChallenge(lesson);
  if (!hidden) return lesson;
  const { join, only, texts, firstFailure, fromPar } = moduleOf(lesson.type);
  const first = samplesOf(lesson);
  const widest = Math.max(SHORT_ENOUGH, ...texts(first).map(widthOf));
  const others = only(hidden, (text) => widthOf(text) <= widest);
  if (texts(others).join('') === '') return lesson;

  // A pack's hidden cases may be all near misses, which would leave nothing in sight to look for.
  const hasSomethingToFind = firstFailure(others, []) !== undefined || fromPar?.isNeeded(others);
  const prose = [lesson.description, lesson.hint].flat().join(' ');
  const isKept = (text: string): boolean =>
    !texts(others).includes(text) && (!hasSomethingToFind || prose.includes(`"${text}"`));
  const shown = texts(first).some(isKept) ? join(others, only(first, isKept)) : others;
  return { ...lesson, ...shown, hidden: [first, hidden] };
}
