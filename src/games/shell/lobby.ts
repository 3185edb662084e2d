import { cycle } from '../../common/numbers.ts';
import type { Context, Scene } from '../../core/screen.ts';
import { courseListScene } from '../../course/list-screen.ts';
import { countDone } from '../../course/progress.ts';
import { type Lobby, lobbyScene } from '../../ui/lobby.ts';
import type { MenuItem } from '../../ui/menu.ts';
import { resumeItem, scoresItem } from '../../ui/menu.ts';
import { CHAPTERS, LEVELS } from './choices.ts';
import { builtInCourse, dueItem } from './course.ts';
import { SHELL_RULES } from './play.ts';
import { type Progress, progressSchema } from './progress.ts';
import type { ShellOptions } from './state.ts';

const LEVEL_NOTES = [
  'needs find, grep and sort',
  'adds counting with cut and uniq',
  'is six steps, and one is in base64',
];

export const playItem = (label: string, options: ShellOptions): MenuItem => ({
  label,
  effects: [{ type: 'play', game: 'shell', options }],
});

export const CHAPTERS_ITEM: MenuItem = {
  label: '[C]hapters',
  effects: [{ type: 'visit', game: 'shell', page: 'chapters' }],
};

function startItem({ profile, library }: Context): MenuItem {
  const suspended = profile.suspended.shell;
  if (suspended) return resumeItem('shell', suspended, 'Every file is just as you left it.');
  const item = dueItem(builtInCourse(library), profile);
  if (!item) return { ...playItem('Start', { case: true }), note: 'a new case', about: 'Every task is done.' };
  return { ...playItem('Start', { task: item.number }), note: `chapter ${item.chapter}`, about: `Next: ${item.title}` };
}

function lobbyOf({ level }: Progress, context: Context): Lobby<Progress> {
  const course = builtInCourse(context.library);
  const newCase = { ...playItem('[N]ew case', { case: true, level }), note: `a mystery, at level ${level}` };
  const about = `A thief to catch among a few hundred files. Level ${level} ${LEVEL_NOTES[level - 1]}.`;
  return {
    title: 'Engine Shed',
    intro: ['A real shell, on files that cannot be harmed. Find out where the cat goes.'],
    label: 'Duty roster',
    start: startItem(context),
    choices: [
      {
        ...CHAPTERS_ITEM,
        note: `${countDone(course.items, course.progressOf(context.profile))} of ${course.items.length} tasks done`,
        about: `${CHAPTERS} chapters, from pwd to git and scripts. You need know nothing to begin.`,
      },
      { ...newCase, about },
      {
        label: '[F]ree play',
        note: 'no task, no score',
        about: 'Try anything on the files of the station. They are kept from day to day.',
        effects: [{ type: 'visit', game: 'shell', page: 'free' }],
      },
    ],
    more: [
      {
        kind: 'choice',
        label: '[L]evel of cases',
        about,
        shown: `${level}`,
        turn: (by) => ({ level: LEVELS[cycle(level - 1, by, LEVELS.length)] }),
        starts: newCase.effects,
      },
      scoresItem('shell', 'Past tasks and cases.'),
    ],
    help: SHELL_RULES,
  };
}

export const lobby = (): Scene => lobbyScene('shell', progressSchema, lobbyOf);

export function chaptersPage({ library }: Context): Scene {
  return courseListScene({
    title: 'ENGINE SHED · Chapters',
    versions: [builtInCourse(library)],
    help: ['Any task can be opened, in any order.', ...SHELL_RULES],
    legend: ['✓ solved', '★ without a hint'],
  });
}
