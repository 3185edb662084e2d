import type { Result } from '../../../core/result.ts';
import type { Stamp } from '../../../core/score-sheet.ts';
import { SHELL_CHAPTERS } from '../choices.ts';
import type { ShellDetails } from './standing.ts';

function chaptersPassed(results: readonly Result<ShellDetails>[]): number {
  return new Set(results.flatMap(({ details: { shell } }) => (shell.passed ? [shell.chapter] : []))).size;
}

export const shellHeading = ({ details: { shell } }: Result<ShellDetails>): string =>
  `Shell ${shell.chapter}: recalled ${shell.recalled} of ${shell.asked}${shell.passed ? ' ✓' : ''}`;

export const shellStamps: Stamp<ShellDetails>[] = [
  {
    title: 'Prompt Departure',
    feat: 'Pass three chapters of the shell course',
    goal: 3,
    reached: chaptersPassed,
  },
  {
    title: 'Stationmaster',
    feat: 'Pass every chapter of the shell course',
    goal: SHELL_CHAPTERS,
    reached: chaptersPassed,
  },
];
