import { highest, sum, withCommas } from '../../common/numbers.ts';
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
    [bold(`${pad('Riddle', nameWidth)} Tries Retries Points`, 'accent')],
    ...riddles.map(
      ({ name, tries, retries, solved, points }, index): Line => [
        `${pad(`${index + 1} ${name}`, nameWidth)} ${pad(`${tries}`, 6)}${pad(`${retries}`, 8)}`,
        solved ? span(`✓ ${points ?? 'yes'}`, 'good') : span('✗ no', 'bad'),
      ],
    ),
  ];
}

type RiddlesResult = Result<RiddlesDetails>;

function differentSolved(results: readonly RiddlesResult[]): number {
  const solved = results.flatMap(({ details }) => details.riddles.filter((riddle) => riddle.solved));
  return new Set(solved.map(({ id, name }) => id ?? name)).size;
}

/** How many were solved of how many dealt, and how many more by staying aboard. */
export function tallyOf({ riddles }: RiddlesDetails): { solved: number; count: number; extras: number } {
  const usual = riddles.filter(({ extra }) => !extra);
  const solved = usual.filter((riddle) => riddle.solved).length;
  return { solved, count: usual.length, extras: riddles.filter((riddle) => riddle.solved).length - solved };
}

const isUsualGame = ({ details }: RiddlesResult): boolean =>
  !details.quiz && tallyOf(details).count <= RIDDLES_IN_A_GAME;

function solvedText({ details }: RiddlesResult): string {
  const { solved, count, extras } = tallyOf(details);
  return extras > 0 ? `${solved} + ${extras}` : [solved, count].join(count < 100 ? ' / ' : '/');
}

type Played = RiddlesDetails['riddles'][number];

/** The most of one game's five riddles that were solved, and count. */
function mostInAGame(counts: (riddle: Played, mode: string) => boolean): (results: readonly RiddlesResult[]) => number {
  return (results) =>
    highest(
      results.map(
        ({ details, mode }) =>
          details.riddles.filter((each) => each.solved && !each.extra && counts(each, mode)).length,
      ),
    );
}

const BREAKDOWN_LINES = 7;

function shortBreakdown({ details }: RiddlesResult, width: number): Line[] {
  const lines = breakdownLines(details, width);
  if (lines.length <= BREAKDOWN_LINES) return lines;
  return [...lines.slice(0, BREAKDOWN_LINES - 1), [span(`and ${lines.length - BREAKDOWN_LINES + 1} more`, 'dim')]];
}

export const riddlesSheet: ScoreSheet<RiddlesDetails> = {
  details: detailsSchema,
  // A whole pack in one game, or a quiz's points, would outscore every game of five.
  counting: (results) => results.filter(isUsualGame),
  series: ({ mode, details }) =>
    (details as RiddlesDetails).quiz
      ? { key: 'quiz', title: 'Quizzes' }
      : mode === 'replay'
        ? { key: mode, title: 'Replays' }
        : { key: '', title: 'Points' },
  points: ({ details }) => details.points,
  scoreText: ({ details }) => withCommas(details.points),
  figures: [
    {
      title: 'Solved',
      column: { title: 'Solved', width: 7, text: solvedText },
      value: ({ details }) => details.riddles.filter(({ solved }) => solved).length,
    },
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
    {
      title: 'Full House',
      feat: 'Solve all five riddles of a game',
      goal: RIDDLES_IN_A_GAME,
      reached: mostInAGame(() => true),
    },
    {
      title: 'Night Mail',
      feat: 'Solve five riddles on Hard',
      goal: RIDDLES_IN_A_GAME,
      reached: mostInAGame((_, mode) => mode === 'hard'),
    },
    {
      title: 'Non-Stop',
      feat: 'Solve five riddles, each at the first try',
      goal: RIDDLES_IN_A_GAME,
      reached: mostInAGame(({ tries }) => tries === 1),
    },
    { title: 'Sphinx', feat: 'Solve 100 different riddles', goal: 100, reached: differentSolved },
  ],
};
