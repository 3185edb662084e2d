import { sum } from '../../common/numbers.ts';
import { counted, pad } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import { detailsSchema, type RiddlesDetails } from './progress.ts';
import { RIDDLES_IN_A_GAME } from './rules.ts';

/** The pack, if any; then the tries, retries and outcome of each riddle. */
export function breakdownLines({ riddles, pack }: RiddlesDetails, width: number): Line[] {
  const nameWidth = Math.min(54, width - 21);
  return [
    ...(pack ? [[span('Pack ', 'dim'), pack.name]] : []),
    [bold(`${pad('Riddle', nameWidth)} Tries Retries Solved`, 'accent')],
    ...riddles.map(
      ({ name, tries, retries, solved }, index): Line => [
        `${pad(`${index + 1} ${name}`, nameWidth)} ${pad(`${tries}`, 6)}${pad(`${retries}`, 8)}`,
        solved ? span('✓ yes', 'good') : span('✗ no', 'bad'),
      ],
    ),
  ];
}

type RiddlesResult = Result<RiddlesDetails>;

function differentSolved(results: readonly RiddlesResult[]): number {
  const solved = results.flatMap(({ details }) => details.riddles.filter((riddle) => riddle.solved));
  return new Set(solved.map(({ id, name }) => id ?? name)).size;
}

const isUsualGame = ({ details }: RiddlesResult): boolean =>
  !details.quiz && details.riddles.length <= RIDDLES_IN_A_GAME;
const allFive = ({ score, details }: RiddlesResult): boolean =>
  score >= RIDDLES_IN_A_GAME && score === details.riddles.length;

const BREAKDOWN_LINES = 8;

function shortBreakdown({ details }: RiddlesResult, width: number): Line[] {
  const lines = breakdownLines(details, width);
  if (lines.length <= BREAKDOWN_LINES) return lines;
  return [...lines.slice(0, BREAKDOWN_LINES - 1), [span(`and ${lines.length - BREAKDOWN_LINES + 1} more`, 'dim')]];
}

export const riddlesSheet: ScoreSheet<RiddlesDetails> = {
  details: detailsSchema,
  // A whole pack in one game, or a quiz's points, would outscore every game of five.
  counting: (results) => results.filter(isUsualGame),
  scoreText: ({ score, details: { riddles, quiz } }) =>
    quiz ? `${score} pts` : [score, riddles.length].join(riddles.length < 100 ? ' / ' : '/'),
  figures: [
    { title: 'Tries', lowerIsBetter: true, value: ({ details }) => sum(details.riddles.map(({ tries }) => tries)) },
    {
      title: 'Retries',
      lowerIsBetter: true,
      value: ({ details }) => sum(details.riddles.map(({ retries }) => retries)),
    },
  ],
  breakdown: shortBreakdown,
  sharedBreakdown: shortBreakdown,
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
