import { groupedBy } from '../../common/lists.ts';
import { counted, plainText } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { bold, hanging, type Line, span } from '../../ui/line.ts';
import { CHAPTERS, EXAM_TASKS } from './choices.ts';
import { detailsSchema, keyOf, type ShellDetails } from './progress.ts';

type Results = readonly Result<ShellDetails>[];

const solvedIn = (results: Results): ShellDetails[] =>
  results.flatMap(({ details }) => (details.solved ? details : []));

function tasksSolved(results: Results): number {
  return new Set(solvedIn(results).flatMap(({ task, pack }) => (task === undefined ? [] : keyOf(task, pack)))).size;
}

function chaptersPassed(results: Results): number {
  const chapters = groupedBy(
    solvedIn(results).filter(({ passes }) => passes),
    ({ chapter }) => chapter,
  );
  return [...chapters.values()].filter((all) => new Set(all.map(({ task }) => task)).size >= EXAM_TASKS).length;
}

function sharedBreakdown({ details: { title, solved, commands, hints, par } }: Result<ShellDetails>): Line[] {
  return [
    [bold(plainText(title), 'title')],
    solved ? [bold('✓ solved', 'good')] : [bold(par === undefined ? '✗ shown' : '✗ not solved', 'bad')],
    `${counted(commands, 'command')}${par === undefined ? '' : `, par ${par}`}, ${counted(hints, 'hint')}`,
  ];
}

export const shellSheet: ScoreSheet<ShellDetails> = {
  details: detailsSchema,
  series: ({ mode }) =>
    mode.startsWith('case') ? { key: mode, title: `Cases, level ${mode.slice(-1)}` } : { key: 'tasks', title: 'Tasks' },
  isContest: ({ details }) => details.task === undefined,
  scoreText: ({ score }) => `${score}`,
  figures: [
    {
      title: 'Commands',
      value: ({ details }) => details.commands,
      lowerIsBetter: true,
      column: { title: 'Cmds', width: 5 },
    },
    {
      title: 'Hints',
      value: ({ details }) => details.hints,
      lowerIsBetter: true,
      column: { title: 'Hints', width: 6 },
    },
  ],
  breakdown(result, width) {
    const { solution } = result.details;
    return [
      ...sharedBreakdown(result),
      ...(solution ? hanging(span('$ ', 'key'), plainText(solution), width).slice(0, 4) : []),
    ];
  },
  sharedBreakdown,
  tally: (results) => `${counted(tasksSolved(results), 'task')} solved`,
  stamps: [
    { title: 'Oily Rag', feat: 'Pass three chapters in the Engine Shed', goal: 3, reached: chaptersPassed },
    { title: 'Cat Finder', feat: 'Pass every chapter in the Engine Shed', goal: CHAPTERS, reached: chaptersPassed },
    {
      title: 'Railway Police',
      feat: 'Solve a case of level 3 within par',
      goal: 1,
      reached: (results) =>
        solvedIn(results).filter(({ level, commands, par = 0 }) => level === 3 && commands <= par).length,
    },
  ],
};
