// The end of a chapter, a pack, a review or a case.
import { counted, pad } from '../../common/text.ts';
import type { Summary } from '../../core/game.ts';
import type { Context } from '../../core/screen.ts';
import { arrivalPicture } from '../../ui/art.ts';
import { bold, hanging, type Line, span } from '../../ui/line.ts';
import { closingItems } from '../../ui/summary.ts';
import { caseOutcome } from './case-rules.ts';
import { readChapters } from './chapters.ts';
import { CHAPTERS, EXAM_TASKS, isChapterPassed, LEVELS } from './choices.ts';
import { CHAPTERS_ITEM, playItem } from './lobby.ts';
import { SHELL_RULES } from './play.ts';
import { keyOf, shellProgress } from './progress.ts';
import { type CaseWork, isCase, isTask, type ShellState, type TaskWork } from './state.ts';

type Told = Pick<Summary, 'title' | 'headline' | 'panels' | 'next'> & { isWon: boolean };

function caseSummary(state: ShellState<CaseWork>): Told {
  const { level, case: dealt } = state.work;
  const { score, details } = caseOutcome(state);
  const verdict = details.solved
    ? bold(`✓ ${dealt?.culprit} comes quietly. ${score} points.`, 'good')
    : bold(`✗ It was ${dealt?.culprit}, who has caught the last train out.`, 'bad');
  const harder = level < LEVELS.length ? [playItem('[H]arder case', { case: true, level: level + 1 })] : [];
  const lines = (width: number): Line[] =>
    (dealt?.steps ?? []).flatMap(({ command }) => hanging(span('$ ', 'key'), command, width));
  return {
    title: `ENGINE SHED · ${details.title}`,
    isWon: details.solved,
    headline: [[verdict], [span(`${counted(details.commands, 'command')}, and par is ${details.par}`, 'dim')]],
    panels: [{ label: 'One way to solve it', lines }],
    next: [playItem('[N]ew case', { case: true, level }), ...harder],
  };
}

function taskSummary({ work }: ShellState<TaskWork>, { library, profile }: Context): Told {
  const { task, heading, chapter = 0, name, solution = '' } = work;
  const title = `ENGINE SHED · ${heading}`;
  const { solved } = shellProgress(profile);
  if (work.isReview) {
    const lines = (width: number): Line[] => [
      ...hanging(span('You:  ', 'dim'), solution, width),
      ...hanging(span('Ours: ', 'dim'), task.answer, width),
    ];
    const verdict = work.isShown
      ? bold('Shown this time. It will come back soon.', 'warn')
      : bold('✓ You still have it.', 'good');
    return {
      title,
      isWon: !work.isShown,
      headline: [[verdict]],
      panels: [{ label: task.title, lines }],
      next: [],
    };
  }
  if (name.pack) {
    const done = Math.min(work.count, Object.keys(solved).filter((key) => key.startsWith(keyOf('', name.pack))).length);
    const again = playItem(done < work.count ? '[T]asks that are left' : '[A]gain', { pack: name.pack.file });
    const verdict = bold(`${done} of ${counted(work.count, 'task')} solved.`, done < work.count ? 'plain' : 'good');
    return { title, isWon: done === work.count, headline: [[verdict]], panels: [], next: [again] };
  }
  const tasks = readChapters(library)[chapter - 1]?.tasks ?? [];
  const done = new Set(Object.keys(solved));
  const isWon = isChapterPassed(tasks, done);
  const mark = (id: string): Line[number] =>
    solved[id] === 0 ? bold('★ ', 'key') : done.has(id) ? bold('✓ ', 'good') : span('· ', 'dim');
  const half = Math.ceil(tasks.length / 2);
  const lines = (width: number): Line[] =>
    tasks
      .slice(0, half)
      .map((first, row) =>
        [first, tasks[row + half]].flatMap((each) =>
          each ? [mark(each.id), `${pad(each.title, (width >> 1) - 3)} `] : [],
        ),
      );
  const open = tasks.slice(-EXAM_TASKS).findIndex(({ id }) => !done.has(id)) + tasks.length - EXAM_TASKS + 1;
  const onward =
    chapter < CHAPTERS ? playItem('[N]ext chapter', { chapter: chapter + 1 }) : playItem('[N]ew case', { case: true });
  const verdict = isWon
    ? bold(`✓ Chapter ${chapter} is passed.`, 'good')
    : bold('Not passed yet: solve its last three tasks without being shown.', 'warn');
  return {
    title,
    isWon,
    headline: [[verdict]],
    panels: [{ label: 'Your tasks', lines }],
    next: [...(isWon ? [] : [playItem('[T]ry again', { chapter, task: open })]), onward, CHAPTERS_ITEM],
  };
}

export function shellSummary(state: ShellState, context: Context): Summary {
  if (!isCase(state) && !isTask(state)) throw new Error('Free play has no end.');
  const { isWon, next, ...told } = isCase(state) ? caseSummary(state) : taskSummary(state, context);
  return {
    ...told,
    picture: arrivalPicture(context.library, isWon ? 'shed' : 'shed-shut'),
    next: [...next, ...closingItems('shell')],
    help: SHELL_RULES,
    interruptsTyping: false,
  };
}
