import type { Result } from '../../../core/result.ts';
import type { CourseSheet } from '../activity.ts';
import { SHELL_CHAPTERS } from '../choices.ts';
import { type ShellDetails, shellDetailsSchema } from './standing.ts';

function chaptersPassed(results: readonly Result<ShellDetails>[]): number {
  return new Set(results.flatMap(({ details: { shell } }) => (shell.passed ? [shell.chapter] : []))).size;
}

export const shellSheet: CourseSheet<ShellDetails> = {
  details: shellDetailsSchema,
  heading: ({ details: { shell } }) =>
    `Shell ${shell.chapter}: recalled ${shell.recalled} of ${shell.asked}${shell.passed ? ' ✓' : ''}`,
  stamps: [
    {
      title: 'Prompt Departure',
      feat: 'Pass three chapters of the shell course',
      earned: (results) => chaptersPassed(results) >= 3,
    },
    {
      title: 'Stationmaster',
      feat: 'Pass every chapter of the shell course',
      earned: (results) => chaptersPassed(results) >= SHELL_CHAPTERS,
    },
  ],
};
