import { sum } from '../../common/numbers.ts';
import { counted } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import { readable, type ScoreSheet } from '../../core/score-sheet.ts';
import { bold, type Line } from '../../ui/line.ts';
import type { CourseSheet } from './activity.ts';
import { breakdownLines } from './breakdown.ts';
import { detailsSchema, type RaceDetails, seriesOf } from './details.ts';
import { lessonSheet } from './lessons/sheet.ts';
import { shellSheet } from './shell-course/sheet.ts';

const COURSES: readonly CourseSheet[] = [lessonSheet, shellSheet];

type Results = readonly Result<RaceDetails>[];

/** Stamps need a race this long, since a word or two is easy to type fast and cleanly. */
const FULL_RACE_CHARACTERS = 100;

const wordsTyped = (results: Results): number => Math.floor(sum(results.map(({ details }) => details.characters)) / 5);
const inOneRace =
  (feat: (details: RaceDetails) => boolean) =>
  (results: Results): boolean =>
    results.some(({ details }) => details.characters >= FULL_RACE_CHARACTERS && feat(details));

const breakdown = (result: Result<RaceDetails>): Line[] => [
  ...COURSES.flatMap((course) => readable(course, [result]).map((own) => [bold(course.heading(own), 'title')])),
  ...breakdownLines(result.details),
];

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
    ...COURSES.flatMap((course) =>
      course.stamps.map((stamp) => ({
        ...stamp,
        earned: (results: Results) => stamp.earned(readable(course, results)),
      })),
    ),
  ],
};
