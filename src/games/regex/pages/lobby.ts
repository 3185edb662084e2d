import { cycle } from '../../../common/numbers.ts';
import type { Profile } from '../../../core/profile.ts';
import type { Context, Scene } from '../../../core/screen.ts';
import { nextItem, progressText } from '../../../course/progress.ts';
import { choiceField } from '../../../ui/form.ts';
import { type Lobby, lobbyScene, type Setting } from '../../../ui/lobby.ts';
import type { MenuItem } from '../../../ui/menu.ts';
import { resumeItem, scoresItem } from '../../../ui/menu.ts';
import { lessonCourse } from '../course.ts';
import type { Lesson } from '../lessons.ts';
import { HARDEST, type Progress, progressSchema } from '../progress.ts';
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

/** Resumes a waiting puzzle, or else goes on with the tutorial, and after that deals a new puzzle. */
function startItem(profile: Profile, lessons: readonly Lesson[], newGame: MenuItem): MenuItem {
  const suspended = profile.suspended.regex;
  if (suspended) return resumeItem('regex', suspended, 'Your puzzle is waiting just as you left it.');
  const course = lessonCourse(lessons);
  const lesson = nextItem(course.items, course.progressOf(profile));
  if (!lesson) return { ...newGame, label: 'Start' };
  return {
    label: 'Start',
    note: `lesson ${lesson.number}, ${lesson.title}`,
    about: "The tutorial's next lesson. Know your patterns already? Press N.",
    effects: [course.play(lesson, profile)],
  };
}

function difficultySetting({ difficulty }: Progress): Setting<Progress> {
  return {
    kind: 'choice',
    label: '[D]ifficulty',
    about: `Level ${difficulty} of ${HARDEST} brings ${LEVELS[difficulty - 1]}.`,
    shown: `${difficulty}`,
    turn: (by) => ({ difficulty: cycle(difficulty - 1, by, HARDEST) + 1, halfway: false }),
  };
}

const PAGES: readonly MenuItem[] = [
  scoresItem('regex', 'Past puzzles, charted.'),
  { label: 'Opt[i]ons', about: 'The theme, and a key that types ^.', effects: [{ type: 'open', page: 'options' }] },
  { label: '[H]elp', about: 'The rules and the keys.', effects: [{ type: 'open', page: 'help' }] },
  { label: '[Q]uit', about: 'Back to the station.', effects: [{ type: 'back' }] },
];

function lobbyOf(progress: Progress, profile: Profile, lessons: readonly Lesson[]): Lobby<Progress> {
  const type = puzzleTypes.find((each) => each === progress.type);
  const newGame: MenuItem = {
    label: '[N]ew Game',
    note: `a fresh puzzle: ${type ? moduleOf(type).name : 'a mix of types'}`,
    about: 'Endless fresh puzzles, which grow harder as you solve them.',
    effects: [playEffect({ type, difficulty: progress.difficulty }, profile)],
  };
  const tutorial: MenuItem = {
    label: '[T]utorial',
    note: progressText(lessonCourse(lessons), profile),
    about: `${lessons.length} short lessons, from a single letter to real work. You need know nothing to begin.`,
    effects: [{ type: 'visit', game: 'regex', page: 'lessons' }],
  };
  const sandbox: MenuItem = {
    label: 'Sand[b]ox',
    about: 'Paste a text of your own, and try patterns and replacements on it. Nothing is scored.',
    effects: [{ type: 'visit', game: 'regex', page: 'sandbox' }],
  };
  const typeSetting = choiceField<Progress, 'type'>({ ...progress, type: type ?? '' }, 'type', {
    label: 'T[y]pe',
    about: 'The type of puzzle that New Game deals. Replacing and catching parts are dealt only when chosen here.',
    choices: [['', 'a mix'], ...puzzleTypes.map((each) => [each, moduleOf(each).name] as const)],
  });
  return {
    title: 'RegEx Express',
    intro: ['Write patterns that catch the right words and let the others by.'],
    label: 'Booking office',
    start: startItem(profile, lessons, newGame),
    choices: [tutorial, newGame, { ...difficultySetting(progress), starts: newGame.effects }],
    more: [sandbox, { ...typeSetting, starts: newGame.effects }, ...PAGES],
    help: RULES,
  };
}

export function lobby({ library }: Context): Scene {
  const lessons = readLessons(library);
  return lobbyScene('regex', progressSchema, (progress, { profile }) => lobbyOf(progress, profile, lessons));
}
