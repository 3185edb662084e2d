import type * as v from 'valibot';
import { sum } from '../../common/numbers.ts';
import { counted } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import { readable, type ScoreSheet, type Stamp } from '../../core/score-sheet.ts';
import { bold, type Line } from '../../ui/line.ts';
import { breakdownLines, detailsSchema, type RaceDetails, seriesOf } from './figures.ts';
import { LAYOUTS } from './lessons/layout.ts';
import { type LessonDetails, lessonDetailsSchema, stepReached } from './lessons/layout-progress.ts';
import { type Lesson, planOf } from './lessons/plan.ts';
import { shellHeading, shellStamps } from './shell-course/sheet.ts';
import { shellDetailsSchema } from './shell-course/standing.ts';

/** Whether, on some layout, the player has passed or been placed beyond every lesson that `counts`. */
const hasPassed =
  (counts: (lesson: Lesson) => boolean) =>
  (results: readonly Result<LessonDetails>[]): boolean =>
    Object.entries(LAYOUTS).some(([name, layout]) => {
      const last = planOf(layout).lessons.findLast(counts)?.step ?? 0;
      return results.some(({ details: { lesson } }) => lesson.layout === name && stepReached(lesson) > last);
    });

const lessonHeading = ({ details: { lesson } }: Result<LessonDetails>): string =>
  lesson.placement ? `Placed at lesson ${lesson.step}` : `${lesson.title}${lesson.passed ? '  ✓ passed' : ''}`;

const lessonStamps: Stamp<LessonDetails>[] = [
  {
    title: 'Home Signal',
    feat: 'Pass the home row in the typing lessons',
    earned: hasPassed(({ stage }) => stage === 'home row'),
  },
  {
    title: 'A to Z',
    feat: 'Pass every letter in the typing lessons',
    earned: hasPassed(({ stage }) => stage === 'bottom row'),
  },
  { title: 'Touch Typist', feat: 'Finish the typing lessons', earned: hasPassed(() => true) },
];

type Results = readonly Result<RaceDetails>[];

/** Stamps need a race this long, since a word or two is easy to type fast and cleanly. */
const FULL_RACE_CHARACTERS = 100;

const wordsTyped = (results: Results): number => Math.floor(sum(results.map(({ details }) => details.characters)) / 5);
const inOneRace =
  (feat: (details: RaceDetails) => boolean) =>
  (results: Results): boolean =>
    results.some(({ details }) => details.characters >= FULL_RACE_CHARACTERS && feat(details));

function breakdown(result: Result<RaceDetails>): Line[] {
  const headings = [
    ...readable({ details: lessonDetailsSchema }, [result]).map(lessonHeading),
    ...readable({ details: shellDetailsSchema }, [result]).map(shellHeading),
  ];
  return [...headings.map((heading) => [bold(heading, 'title')]), ...breakdownLines(result.details)];
}

/** A course's stamps count only the results that have its details. */
function courseStamps<Details>(
  details: v.GenericSchema<unknown, Details>,
  stamps: readonly Stamp<Details>[],
): Stamp<RaceDetails>[] {
  return stamps.map((stamp) => ({ ...stamp, earned: (results) => stamp.earned(readable({ details }, results)) }));
}

export const raceSheet: ScoreSheet<RaceDetails> = {
  details: detailsSchema,
  series: ({ mode, details }) => seriesOf(mode, (details as Partial<RaceDetails>).file),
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
      earned: inOneRace(({ mistakes }) => mistakes === 0),
    },
    {
      title: 'Mile a Minute',
      feat: 'Race 100 characters at 60 words per minute',
      earned: inOneRace(({ wpm }) => wpm >= 60),
    },
    {
      title: 'Clockwork',
      feat: 'Race 100 characters with 80% consistency',
      earned: inOneRace(({ consistency }) => consistency >= 80),
    },
    { title: 'Heavy Goods', feat: 'Type 5,000 words in all', earned: (results) => wordsTyped(results) >= 5000 },
    ...courseStamps(lessonDetailsSchema, lessonStamps),
    ...courseStamps(shellDetailsSchema, shellStamps),
  ],
};
