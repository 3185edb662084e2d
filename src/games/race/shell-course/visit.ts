import { sum } from '../../../common/numbers.ts';
import { fingerprint } from '../../../common/text.ts';
import type { Outcome } from '../../../core/result.ts';
import { type Editor, editorWith } from '../../../ui/line-editor.ts';
import { outcomeOf } from '../figures.ts';
import { isComplete, newRun, press, type Run } from '../rules.ts';
import { type Chapter, type Command, titleOf } from './chapters.ts';
import { type Answer, isPass, type Place, type ShellDetails } from './standing.ts';

/** One time through a chapter: its commands are copied, and then recalled. */
export interface Visit {
  chapter: Chapter;
  /** Over all its commands, each with its Enter. */
  run: Run;
  /** Counts only from a command's first key to its Enter, so that reading is free. */
  elapsedMs: number;
  answers: readonly Answer[];
  /** The question that is open. Absent until the recall begins. */
  question?: Answer;
  editor: Editor;
  /** On the last answer entered. */
  verdict?: { isRight: boolean; text: string };
  isGivingUp?: boolean;
  isOver?: boolean;
}

export const UNTRIED: Answer = { tries: 0, hints: 0, shown: false };

export type Stage = 'copying' | 'copied' | 'recalling' | 'recalled';

export function stageOf({ chapter, run, answers, question }: Visit): Stage {
  if (!isComplete(run)) return 'copying';
  if (!question) return 'copied';
  return answers.length < chapter.commands.length ? 'recalling' : 'recalled';
}

/** How many commands are behind the player, in the copying or in the recall. */
export function commandsDone({ run, answers, question }: Visit): number {
  return question ? answers.length : run.target.slice(0, run.done).filter((key) => key === '\n').length;
}

export const dueCommand = (visit: Visit): Command | undefined => visit.chapter.commands[commandsDone(visit)];

/** Where the command being copied starts in the run's target. */
export const lineStart = ({ target, done }: Run): number => target.slice(0, done).lastIndexOf('\n') + 1;

const textOf = ({ commands }: Chapter): string => commands.map(({ command }) => `${command}\n`).join('');

export function placeIn(chapter: Chapter, places: readonly Place[]): Place | undefined {
  return places.find((place) => place.chapter === chapter.number && place.fingerprint === fingerprint(textOf(chapter)));
}

export function visitFrom(chapter: Chapter, place?: Place): Visit {
  const start = newRun({ mode: 'shell', text: textOf(chapter) });
  const run = (place?.keys ?? []).reduce((before, [key, at]) => press(before, key, at), start);
  const recall = isComplete(run) ? place : undefined;
  return {
    chapter,
    run,
    elapsedMs: run.keystrokes.at(-1)?.at ?? 0,
    answers: recall?.answers.slice(0, chapter.commands.length) ?? [],
    question: recall?.question,
    editor: editorWith(),
  };
}

export function placeOf({ chapter, run, answers, question }: Visit): Place {
  return {
    chapter: chapter.number,
    fingerprint: fingerprint(run.raceText.text),
    keys: run.keystrokes.map(({ key, at }) => [key, Math.round(at)]),
    answers: [...answers],
    ...(question && { question }),
  };
}

export const isUnaided = ({ hints, shown }: Answer): boolean => hints === 0 && !shown;

export function visitOutcome({ chapter, run, elapsedMs, answers }: Visit): Outcome<ShellDetails> {
  const { details, ...outcome } = outcomeOf(run, elapsedMs);
  const recall = {
    asked: answers.length,
    recalled: answers.filter(({ shown }) => !shown).length,
    unaided: answers.filter(isUnaided).length,
  };
  const shell = {
    chapter: chapter.number,
    title: titleOf(chapter),
    passed: isPass(recall),
    ...recall,
    tries: sum(answers.map(({ tries }) => tries)),
    hints: sum(answers.map(({ hints }) => hints)),
    helped: chapter.commands.filter((_, index) => !isUnaided(answers[index] ?? UNTRIED)).map(({ command }) => command),
  };
  return { ...outcome, details: { ...details, shell } };
}
