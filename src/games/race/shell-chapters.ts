// A race on the commands of one chapter of the Engine Shed.
import * as v from 'valibot';
import type { Library } from '../../core/library.ts';
import type { Result } from '../../core/result.ts';
import type { Stamp } from '../../core/score-sheet.ts';
import { SHELL_CHAPTERS } from './choices.ts';
import { detailsSchema } from './figures.ts';
import type { RaceText } from './rules.ts';

export const shellDetailsSchema = v.object({
  ...detailsSchema.entries,
  /** The title is such as "Shell 2: Reading files". */
  shell: v.object({ chapter: v.number(), title: v.string(), passed: v.boolean() }),
});
type ShellDetails = v.InferOutput<typeof shellDetailsSchema>;

export function chapterText(library: Library, chapter: number): Pick<RaceText, 'text' | 'shell'> {
  const source = library.asset(`shell/chapters/${`${chapter}`.padStart(2, '0')}.json`);
  const { title, shows }: { title: string; shows: string[][] } = JSON.parse(source);
  return {
    text: shows.map(([command]) => command).join('\n'),
    shell: { chapter, title: `Shell ${chapter}: ${title}` },
  };
}

/** The one after the furthest that is passed, or else the first that is not. */
export function dueChapter(passed: readonly number[]): number {
  const numbers = Array.from({ length: SHELL_CHAPTERS }, (_, index) => index + 1);
  return numbers[Math.max(0, ...passed)] ?? numbers.find((number) => !passed.includes(number)) ?? 1;
}

export function chaptersAfter(passed: number[], details: object): number[] {
  return v.is(shellDetailsSchema, details) && details.shell.passed
    ? [...new Set([...passed, details.shell.chapter])]
    : passed;
}

export const shellHeading = ({ details }: Result<ShellDetails>): string => details.shell.title;

const chaptersPassed = (results: readonly Result<ShellDetails>[]): number =>
  results.reduce<number[]>((passed, { details }) => chaptersAfter(passed, details), []).length;

export const shellStamps: Stamp<ShellDetails>[] = [
  { title: 'Prompt Departure', feat: 'Race on 3 chapters of shell commands', goal: 3, reached: chaptersPassed },
  { title: 'Stationmaster', feat: 'Race on 15 chapters of shell commands', goal: 15, reached: chaptersPassed },
];
