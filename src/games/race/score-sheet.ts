import type * as v from 'valibot';
import { highest, sum } from '../../common/numbers.ts';
import { capitalised, counted } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import { readable, type ScoreSheet, type Stamp } from '../../core/score-sheet.ts';
import { bold, type Line } from '../../ui/line.ts';
import { breakdownLines, detailsSchema, type RaceDetails, seriesOf } from './figures.ts';
import { LAYOUTS } from './lessons/layout.ts';
import { type LessonDetails, lessonDetailsSchema, showsPassed } from './lessons/layout-progress.ts';
import { type Lesson, planOf } from './lessons/plan.ts';
import { shellDetailsSchema, shellHeading, shellStamps } from './shell-chapters.ts';

/** As a percentage, how many of the lessons up to the last that `counts` are passed, on the player's best layout. */
const sharePassed =
  (counts: (lesson: Lesson) => boolean) =>
  (results: readonly Result<LessonDetails>[]): number =>
    highest(
      Object.entries(LAYOUTS).map(([name, layout]) => {
        const runs = results.map(({ details }) => details.lesson).filter((run) => run.layout === name);
        if (runs.length === 0) return 0;
        const { lessons } = planOf(layout);
        const wanted = lessons.slice(0, lessons.findLastIndex(counts) + 1);
        const passed = wanted.filter(({ step }) => runs.some((run) => showsPassed(run, step)));
        return Math.floor((100 * passed.length) / wanted.length);
      }),
    );

const lessonHeading = ({ details: { lesson } }: Result<LessonDetails>): string =>
  lesson.placement ? `Placed at lesson ${lesson.step}` : `${lesson.title}${lesson.passed ? '  ✓ passed' : ''}`;

const lessonStamps: Stamp<LessonDetails>[] = [
  {
    title: 'Home Signal',
    feat: 'Pass the home row in the typing lessons',
    goal: 100,
    reached: sharePassed(({ stage }) => stage === 'home row'),
  },
  {
    title: 'A to Z',
    feat: 'Pass every letter in the typing lessons',
    goal: 100,
    reached: sharePassed(({ stage }) => stage === 'bottom row'),
  },
  { title: 'Touch Typist', feat: 'Finish the typing lessons', goal: 100, reached: sharePassed(() => true) },
];

type Results = readonly Result<RaceDetails>[];

/** Stamps need a race this long, since a word or two is easy to type fast and cleanly. */
const FULL_RACE_CHARACTERS = 100;

const wordsTyped = (results: Results): number => Math.floor(sum(results.map(({ details }) => details.characters)) / 5);
const inOneRace =
  (figure: (details: RaceDetails) => number) =>
  (results: Results): number =>
    highest(results.map(({ details }) => (details.characters >= FULL_RACE_CHARACTERS ? figure(details) : 0)));

function breakdown(result: Result<RaceDetails>): Line[] {
  const headings = [
    ...readable(lessonDetailsSchema, [result]).map(lessonHeading),
    ...readable(shellDetailsSchema, [result]).map(shellHeading),
  ];
  // The table has the speed, so a heading takes its line.
  return [
    ...headings.map((heading) => [bold(heading, 'title')]),
    ...breakdownLines(result.details).slice(headings.length),
  ];
}

/** A course's stamps count only the results that have its details. */
function courseStamps<Details>(
  details: v.GenericSchema<unknown, Details>,
  stamps: readonly Stamp<Details>[],
): Stamp<RaceDetails>[] {
  return stamps.map((stamp) => ({ ...stamp, reached: (results) => stamp.reached(readable(details, results)) }));
}

export const raceSheet: ScoreSheet<RaceDetails> = {
  details: detailsSchema,
  series: ({ mode, details }) => ({
    key: seriesOf(mode, (details as Partial<RaceDetails>).file),
    title: capitalised(mode),
  }),
  scoreText: ({ score }) => `${Math.round(score)} wpm`,
  figures: [
    { title: 'Raw speed', value: ({ details }) => details.rawWpm, column: { title: 'Raw', width: 5 } },
    { title: 'Accuracy', unit: '%', value: ({ details }) => details.accuracy, column: { title: 'Acc.', width: 5 } },
    { title: 'Consistency', unit: '%', value: ({ details }) => details.consistency },
  ],
  breakdown,
  sharedBreakdown: breakdown,
  tally: (results) => `${counted(wordsTyped(results), 'word')} typed`,
  stamps: [
    {
      title: 'Clear Line',
      feat: 'Race 100 characters without a mistake',
      goal: 1,
      reached: inOneRace(({ mistakes }) => Number(mistakes === 0)),
    },
    {
      title: 'Mile a Minute',
      feat: 'Race 100 characters at 60 words per minute',
      goal: 60,
      reached: inOneRace(({ wpm }) => wpm),
    },
    {
      title: 'Clockwork',
      feat: 'Race 100 characters with 80% consistency',
      goal: 80,
      reached: inOneRace(({ consistency }) => consistency),
    },
    { title: 'Heavy Goods', feat: 'Type 5,000 words in all', goal: 5000, reached: wordsTyped },
    ...courseStamps(lessonDetailsSchema, lessonStamps),
    ...courseStamps(shellDetailsSchema, shellStamps),
  ],
};
