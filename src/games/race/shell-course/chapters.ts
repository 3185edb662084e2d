import type { Library } from '../../../core/library.ts';

export interface Command {
  command: string;
  /** One line that is enough to ask for the command. */
  purpose: string;
  /** Explains the new idea. */
  note: string;
  danger?: string;
  /** Where the shell stands before the command, such as `~/station`. */
  folder: string;
  /** Parts that differ between machines stand in `{{ }}`. */
  output: string[];
  /** Names what differs between machines, such as "the PID". */
  varies?: string;
  /** Shown under the output. */
  remark?: string;
  /** Other answers, which print the same and have the same effect. */
  same?: string[];
  /** Other answers, which serve the purpose with another output or effect. */
  similar?: string[];
}

export interface Chapter {
  /** From 1. Results store it, so a new chapter goes last. */
  number: number;
  title: string;
  /** Its main commands, for the list of chapters. */
  covers: string;
  intro: string;
  commands: Command[];
}

export function readChapters(library: Library): Chapter[] {
  const chapters: Omit<Chapter, 'number'>[] = JSON.parse(library.asset('shell/course.json'));
  return chapters.map((chapter, index) => ({ ...chapter, number: index + 1 }));
}

export const titleOf = ({ number, title }: Chapter): string => `Shell ${number}: ${title}`;

/** An output line in parts. Those at odd indexes differ between machines. */
export const outputParts = (line: string): string[] => line.split(/\{\{|\}\}/);
