import { sum } from '../../core/numbers.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { counted } from '../../core/text.ts';
import { breakdownLines } from './breakdown.ts';
import { detailsSchema, type RiddlesDetails } from './details.ts';

type RiddlesResult = Result<RiddlesDetails>;

function differentSolved(results: readonly RiddlesResult[]): number {
  const solved = results.flatMap(({ details }) => details.riddles.filter((riddle) => riddle.solved));
  return new Set(solved.map(({ id, name }) => id ?? name)).size;
}

const allFive = ({ score }: RiddlesResult): boolean => score >= 5;

export const riddlesSheet: ScoreSheet<RiddlesDetails> = {
  details: detailsSchema,
  scoreText: ({ score, details }) => `${score} / ${details.riddles.length}`,
  figures: [
    { title: 'Tries', lowerIsBetter: true, value: ({ details }) => sum(details.riddles.map(({ tries }) => tries)) },
    {
      title: 'Retries',
      lowerIsBetter: true,
      value: ({ details }) => sum(details.riddles.map(({ retries }) => retries)),
    },
  ],
  breakdown: ({ details }, width) => breakdownLines(details, width),
  tally: (results) => `${counted(differentSolved(results), 'riddle')} solved`,
  stamps: [
    { title: 'Full House', feat: 'Solve all five riddles of a game', earned: (results) => results.some(allFive) },
    {
      title: 'Night Mail',
      feat: 'Solve five riddles on Hard',
      earned: (results) => results.some((result) => allFive(result) && result.mode === 'hard'),
    },
    {
      title: 'Non-Stop',
      feat: 'Solve five riddles, each at the first try',
      earned: (results) =>
        results.some((result) => allFive(result) && result.details.riddles.every(({ tries }) => tries === 1)),
    },
    { title: 'Sphinx', feat: 'Solve 100 different riddles', earned: (results) => differentSolved(results) >= 100 },
  ],
};
