// A race on the commands of one chapter of the Engine Shed.
import * as v from 'valibot';
import type { Library } from '../../core/library.ts';
import type { Result } from '../../core/result.ts';
import { whole } from '../../core/schemas.ts';
import type { Stamp } from '../../core/score-sheet.ts';
import { SHELL_CHAPTERS } from './choices.ts';
import { detailsSchema } from './figures.ts';
import type { RaceText } from './rules.ts';

export const shellDetailsSchema = v.object({
  ...detailsSchema.entries,
  /** The title is such as "Shell 2: Reading files". */
  shell: v.object({ chapter: whole(1, SHELL_CHAPTERS), title: v.string(), passed: v.boolean() }),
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

/** The chapter that follows this race, if it was on one. After the last comes the first. */
export function chapterAfter(details: object): number | undefined {
  return v.is(shellDetailsSchema, details) ? (details.shell.chapter % SHELL_CHAPTERS) + 1 : undefined;
}

export const shellHeading = ({ details }: Result<ShellDetails>): string => details.shell.title;

const chaptersPassed = (results: readonly Result<ShellDetails>[]): number =>
  new Set(results.flatMap(({ details: { shell } }) => (shell.passed ? shell.chapter : []))).size;

export const shellStamps: Stamp<ShellDetails>[] = [
  { title: 'Prompt Departure', feat: 'Race on 3 chapters of shell commands', goal: 3, reached: chaptersPassed },
  { title: 'Stationmaster', feat: 'Race on 15 chapters of shell commands', goal: 15, reached: chaptersPassed },
];
