import { isAscii } from '../plain-forms.ts';
import { isCapital, isSmallLetter, keyNameOf, type Layout, strokeAt, strokesOf } from './layout.ts';

/** What a lesson adds: one character, or a Shift key with its capitals. */
export interface CourseKey {
  name: string;
  characters: readonly string[];
}

type Stage = 'home row' | 'top row' | 'bottom row' | 'capitals' | 'digits' | 'symbols';

export interface Lesson {
  /** From 1. Results hold it, so a layout's lessons must keep their order. */
  step: number;
  stage: Stage;
  /** None in the review that follows the last lesson. */
  keys: readonly CourseKey[];
}

/** Rows and columns, in the order of teaching. One reach up comes early, as most home rows are short of vowels. */
// biome-ignore format: one lesson to each pair
const BY_POSITION: readonly (readonly [Stage, ...(readonly [row: number, column: number])[]])[] = [
  ['home row', [2, 4], [2, 7]],
  ['home row', [2, 3], [2, 8]],
  ['home row', [2, 2], [2, 9]],
  ['home row', [2, 1], [2, 10]],
  ['home row', [1, 3], [1, 8]],
  ['home row', [2, 5], [2, 6]],
  ['top row', [1, 4], [1, 7]],
  ['top row', [1, 5], [1, 6]],
  ['top row', [1, 2], [1, 9]],
  ['top row', [1, 1], [1, 10]],
  ['bottom row', [3, 4], [3, 7]],
  ['bottom row', [3, 3], [3, 8]],
  ['bottom row', [3, 5], [3, 6]],
  ['bottom row', [3, 2], [3, 9]],
  ['bottom row', [3, 1], [3, 10]],
];

const DIGITS = ['47', '38', '29', '10', '56'];
/** Every symbol of ASCII, the most used in a shell first. */
const SYMBOLS = ['.,', '-/', `'"`, '_*', '|>', '$~', ':;', '!?', '()', '=+', '&#', '[]', '{}', '<\\', '@%', '^`'];

function inPairs(characters: readonly string[]): string[][] {
  return characters.flatMap((_, index) => (index % 2 === 0 ? [characters.slice(index, index + 2)] : []));
}

function allLessons(layout: Layout): Lesson[] {
  const lessons: Lesson[] = [];
  const taught = new Set<string>();
  const add = (stage: Stage, characters: readonly string[]): void => {
    const fresh = characters.filter((character) => !taught.has(character));
    const names = [...new Set(fresh.map((character) => keyNameOf(layout, character)))];
    const keys = names.map((name) => ({ name, characters: fresh.filter((each) => keyNameOf(layout, each) === name) }));
    if (keys.length > 0) lessons.push({ step: lessons.length + 1, stage, keys });
    for (const character of fresh) taught.add(character);
  };
  const strokes = [...strokesOf(layout).values()];
  for (const [stage, ...positions] of BY_POSITION)
    add(
      stage,
      positions.flatMap(([row, column]) => strokeAt(layout, { row, column })?.character ?? []),
    );
  const otherLetters = strokes
    .filter(({ character, level }) => level === 'plain' && isSmallLetter(character) && !taught.has(character))
    .sort((one, other) => other.row - one.row)
    .map(({ character }) => character);
  for (const pair of inPairs(otherLetters)) add('bottom row', pair);
  add('capitals', strokes.map(({ character }) => character).filter(isCapital));
  for (const pair of DIGITS) add('digits', [...pair]);
  for (const pair of SYMBOLS) add('symbols', [...pair]);
  return lessons;
}

export interface LessonPlan {
  layout: Layout;
  lessons: readonly Lesson[];
  review: Lesson;
  /** The steps that a placement run has passed, beyond the one that the player is to learn next. */
  passedAhead: readonly number[];
}

/** With `ascii`, keys that the screen cannot show are left out, and lessons keep their numbers. */
export function planOf(layout: Layout, ascii = false, passedAhead: readonly number[] = []): LessonPlan {
  const all = allLessons(layout);
  const shown = ({ name, characters }: CourseKey): CourseKey[] =>
    isAscii(name) ? [{ name, characters: characters.filter(isAscii) }] : [];
  const lessons = ascii ? all.map((lesson) => ({ ...lesson, keys: lesson.keys.flatMap(shown) })) : all;
  return {
    layout,
    lessons: lessons.filter(({ keys }) => keys.length > 0),
    review: { step: all.length + 1, stage: 'symbols', keys: [] },
    passedAhead,
  };
}

export function lessonAt({ lessons, review }: LessonPlan, step: number): Lesson {
  return lessons.find((lesson) => lesson.step >= step) ?? review;
}

/** The first lesson from `step` on that has not been passed ahead. */
export function lessonToLearn({ lessons, review, passedAhead }: LessonPlan, step: number): Lesson {
  return lessons.find((lesson) => lesson.step >= step && !passedAhead.includes(lesson.step)) ?? review;
}

/** The keys of every lesson up to and including `step`, and of those passed ahead. */
export function keysTaught({ lessons, passedAhead }: LessonPlan, step: number): CourseKey[] {
  return lessons
    .filter((lesson) => lesson.step <= step || passedAhead.includes(lesson.step))
    .flatMap(({ keys }) => keys);
}

/** Such as "e and i". */
export function subjectOf({ stage, keys }: Lesson): string {
  if (keys.length === 0) return 'your weakest keys';
  return stage === 'capitals' ? 'capitals' : keys.map(({ name }) => name).join(' and ');
}

export function titleOf(lesson: Lesson): string {
  return `${lesson.keys.length === 0 ? 'Review' : `Lesson ${lesson.step}`}: ${subjectOf(lesson)}`;
}
