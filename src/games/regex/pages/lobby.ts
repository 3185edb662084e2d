import { cycle } from '../../../common/numbers.ts';
import { counted } from '../../../common/text.ts';
import type { Profile } from '../../../core/profile.ts';
import type { Context, Effect, Scene } from '../../../core/screen.ts';
import { progressText } from '../../../course/progress.ts';
import type { MenuItem } from '../../../ui/menu.ts';
import { menuScene } from '../../../ui/menu-screen.ts';
import { dueLessons, lessonCourse, reviewEffect } from '../course.ts';
import type { Lesson } from '../lessons.ts';
import { HARDEST, regexProgress } from '../progress.ts';
import { moduleOf, puzzleTypes } from '../puzzle.ts';
import { RULES } from '../solving/reference.ts';
import { readLessons } from '../start.ts';
import { playEffect } from '../state.ts';

const LEVELS = [
  'letters, and the start or end of a word',
  'the dot, vowels and consonants',
  'classes, counts and .*',
  'both ends, and the shapes of whole words',
  'ranges and choices',
  'repeated groups and negated classes',
  'a backreference',
  'a backreference and more besides',
  'lookaround, or three demands at once',
  'lookaround with a backreference',
];

function resumeItems({ suspended }: Profile): MenuItem[] {
  if (!suspended.regex) return [];
  return [
    {
      label: '[R]esume',
      note: suspended.regex.label,
      about: 'Your puzzle is waiting just as you left it.',
      effects: [{ type: 'play', game: 'regex', options: {}, suspended: 'resume' }],
    },
  ];
}

function changeDifficulty(profile: Profile, by: number): Effect[] {
  const difficulty = cycle(regexProgress(profile).difficulty - 1, by, HARDEST) + 1;
  return [{ type: 'remember', game: 'regex', progress: { difficulty, halfway: false } }];
}

function courseItems(profile: Profile, lessons: readonly Lesson[]): MenuItem[] {
  const tutorial: MenuItem = {
    label: '[T]utorial',
    note: progressText(lessonCourse(lessons), profile),
    about: `${lessons.length} short lessons, from a single letter to real work. You need know nothing to begin.`,
    effects: [{ type: 'visit', game: 'regex', page: 'lessons' }],
  };
  const due = dueLessons(profile, lessons);
  const review: MenuItem = {
    label: 'Re[v]iew',
    note: due.length > 0 ? counted(due.length, 'lesson') : 'nothing due',
    about: 'Deals again the lessons where you took a hint or gave up, until you solve them unaided.',
    effects: [
      due[0]
        ? reviewEffect(due[0], profile)
        : { type: 'notice', text: 'A lesson comes here when you take a hint or give up.' },
    ],
  };
  return [tutorial, review];
}

function itemsFor(profile: Profile, lessons: readonly Lesson[]): MenuItem[] {
  const { difficulty, type: stored } = regexProgress(profile);
  const type = puzzleTypes.find((each) => each === stored);
  const nextType = puzzleTypes[type ? puzzleTypes.indexOf(type) + 1 : 0] ?? '';
  return [
    ...resumeItems(profile),
    ...courseItems(profile, lessons),
    {
      label: '[N]ew Game',
      about: 'Endless fresh puzzles, which grow harder as you solve them.',
      effects: [playEffect({ type }, profile)],
    },
    {
      label: `[D]ifficulty: ${difficulty}`,
      about: `Level ${difficulty} of ${HARDEST} brings ${LEVELS[difficulty - 1]}. Left, Right or D changes it.`,
      effects: changeDifficulty(profile, 1),
    },
    {
      label: `T[y]pe: ${type ? moduleOf(type).name : 'a mix'}`,
      about: 'The type of puzzle that New Game deals. Replacing and catching parts are dealt only when chosen here.',
      effects: [{ type: 'remember', game: 'regex', progress: { type: nextType } }],
    },
    {
      label: 'Sand[b]ox',
      about: 'Paste a text of your own, and try patterns and replacements on it. Nothing is scored.',
      effects: [{ type: 'visit', game: 'regex', page: 'sandbox' }],
    },
    { label: '[S]cores', about: 'Past puzzles, charted.', effects: [{ type: 'open', page: 'scores', game: 'regex' }] },
    { label: 'Opt[i]ons', about: 'The theme, and a key that types ^.', effects: [{ type: 'open', page: 'options' }] },
    { label: '[H]elp', about: 'The rules and the keys.', effects: [{ type: 'open', page: 'help' }] },
    { label: '[Q]uit', about: 'Back to the station.', effects: [{ type: 'back' }] },
  ];
}

export function lobby({ library }: Context): Scene {
  const lessons = readLessons(library);
  return menuScene(({ profile }) => ({
    title: 'RegEx Express',
    intro: 'Write patterns that catch the right words and let the others by.',
    label: 'Booking office',
    items: itemsFor(profile, lessons),
    sideways: { label: 'difficulty', effects: (by) => changeDifficulty(profile, by) },
    help: RULES,
  }));
}
