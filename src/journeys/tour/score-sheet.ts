import { plainText } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { bold, type Line, paragraph } from '../../ui/line.ts';
import {
  detailsSchema,
  LINE_IDS,
  learn,
  MOST_STARS,
  type Progress,
  STATIONS,
  starsIn,
  starsText,
  type TourDetails,
} from './progress.ts';

const ALL_STARS = STATIONS * MOST_STARS;

const progressIn = (results: readonly Result<TourDetails>[]): Progress =>
  results.reduce(learn, { stars: {}, passed: [], lines: [] });

const linesIn = (results: readonly Result<TourDetails>[]): number => progressIn(results).lines.length;

function breakdown({ mode, details: { stars, remark } }: Result<TourDetails>, width: number): Line[] {
  return [[bold(plainText(mode), 'title')], [bold(starsText(stars), 'gold')], ...paragraph(plainText(remark), width)];
}

export const tourSheet: ScoreSheet<TourDetails> = {
  details: detailsSchema,
  isContest: () => false,
  scoreText: ({ details }) => starsText(details.stars),
  figures: [],
  breakdown,
  sharedBreakdown: breakdown,
  tally: (results) => `${starsIn(progressIn(results))} of ${ALL_STARS} stars`,
  stamps: [
    {
      title: 'Branch Line',
      feat: "Pass the Grand Tour's first ten stations",
      goal: 10,
      reached: (results) => progressIn(results).passed.length,
    },
    { title: 'Green Ink', feat: 'Find Q', goal: LINE_IDS.length, reached: linesIn },
    {
      title: 'Ninety Stars',
      feat: 'Win every star of the Grand Tour',
      goal: ALL_STARS,
      reached: (results) => starsIn(progressIn(results)),
    },
  ],
};
