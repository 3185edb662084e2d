import { highest, roundTo } from '../../common/numbers.ts';
import { capitalised, counted, plainText } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import type { Figure, ScoreSheet } from '../../core/score-sheet.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import { answerText } from './answer.ts';
import { againstPar, detailsSchema, isSolved, PACK_PREFIX, type RegexDetails } from './details.ts';
import { ownEscapesNote } from './explain/syntax.ts';

/** Stated here so that Scores need not read the lessons; a test keeps it true. */
const LESSON_COUNT = 120;
const DRIVER_LESSONS = 69;

type Results = readonly Result<RegexDetails>[];

function wins(results: Results): RegexDetails[] {
  return results.map(({ details }) => details).filter(isSolved);
}

function lessonsDone(results: Results): number {
  const ids = wins(results).flatMap(({ lesson }) => (lesson && !lesson.startsWith(PACK_PREFIX) ? lesson : []));
  return Math.min(LESSON_COUNT, new Set(ids).size);
}

/** Generated puzzles solved with no hint, at par or better. */
function parPuzzles(results: Results, leastDifficulty: number): RegexDetails[] {
  return wins(results).filter(
    ({ difficulty = 0, hints, length, par }) => difficulty >= leastDifficulty && hints === 0 && length <= par,
  );
}

function breakdown(details: RegexDetails, answer: Line[]): Line[] {
  const { title, pack, length, par, seconds, keystrokes, backspaces, hints, parSeen } = details;
  const row = (label: string, value: string): Line => [span(label.padEnd(12), 'dim'), value];
  return [
    ...(title ? [[span(plainText(title), 'title'), span(pack ? ` · ${plainText(pack.name)}` : '', 'dim')]] : []),
    ...(isSolved(details) ? answer : [[span('✗ Gave up', 'bad')]]),
    ...(isSolved(details) ? [row('Length', `${length}, ${againstPar(details)}`)] : []),
    row('Par', `${par}${parSeen ? ', seen before' : ''}`),
    row('Time', `${roundTo(seconds, 1)}s`),
    row('Keystrokes', `${keystrokes}, ${counted(backspaces, 'backspace')}`),
    row('Hints', hints > 0 ? `${hints} taken` : 'none'),
  ];
}

/** Giving up at once is not a short, quick or tidy solution. */
function ifSolved(figure: 'length' | 'seconds' | 'keystrokes' | 'backspaces'): Figure<RegexDetails>['value'] {
  return ({ details }) => (isSolved(details) ? details[figure] : undefined);
}

export const regexSheet: ScoreSheet<RegexDetails> = {
  details: detailsSchema,
  // A harder puzzle earns more points and takes longer, so each level has its own trend.
  series({ mode }) {
    const key = mode.startsWith('lesson') ? 'lessons' : mode;
    return { key, title: capitalised(key) };
  },
  scoreText: ({ score }) => `${score}`,
  figures: [
    {
      title: 'Length',
      lowerIsBetter: true,
      column: { title: 'Len', width: 4 },
      value: ifSolved('length'),
    },
    { title: 'Par', neutral: true, column: { title: 'Par', width: 4 }, value: ({ details }) => details.par },
    {
      title: 'Time',
      unit: 's',
      lowerIsBetter: true,
      column: { title: 'Time', width: 6 },
      value: ifSolved('seconds'),
    },
    { title: 'Keystrokes', lowerIsBetter: true, value: ifSolved('keystrokes') },
    { title: 'Backspaces', lowerIsBetter: true, value: ifSolved('backspaces') },
  ],
  breakdown({ details }) {
    const answer = answerText({ ...details, pattern: details.solution });
    const note = ownEscapesNote(details.solution);
    return breakdown(details, [[bold(plainText(answer), 'accent')], ...(note ? [[span(note, 'dim')]] : [])]);
  },
  sharedBreakdown: ({ details }) => breakdown(details, [[span('✓ Solved', 'good')]]),
  tally(results) {
    const puzzles = results.filter(({ details }) => details.lesson === undefined && details.solution !== '').length;
    const lessons = lessonsDone(results);
    return puzzles > 0
      ? `${counted(lessons, 'lesson')}, ${counted(puzzles, 'puzzle')}`
      : `${lessons} of ${LESSON_COUNT} lessons`;
  },
  stamps: [
    { title: 'Apprentice', feat: 'Finish 20 lessons of the tutorial', goal: 20, reached: lessonsDone },
    {
      title: 'Engine Driver',
      feat: `Finish ${DRIVER_LESSONS} lessons of the tutorial`,
      goal: DRIVER_LESSONS,
      reached: lessonsDone,
    },
    {
      title: 'End of the Line',
      feat: 'Finish every lesson of the tutorial',
      goal: LESSON_COUNT,
      reached: lessonsDone,
    },
    {
      title: 'Short Cut',
      feat: 'Beat par on a generated puzzle',
      goal: 1,
      reached: (all) =>
        wins(all).filter(({ difficulty, length, par }) => difficulty !== undefined && length < par).length,
    },
    {
      title: 'Right First Time',
      feat: 'Make par from level 4 with no hint or backspace',
      goal: 1,
      reached: (all) => parPuzzles(all, 4).filter(({ backspaces }) => backspaces === 0).length,
    },
    {
      title: 'Summit',
      feat: 'Make par at level 10 with no hint',
      goal: 10,
      reached: (all) => highest(parPuzzles(all, 1).map(({ difficulty = 0 }) => difficulty)),
    },
  ],
};
