import { cycle } from '../../../common/numbers.ts';
import { pad } from '../../../common/text.ts';
import type { Profile } from '../../../core/profile.ts';
import { type Context, type Scene, type Screen, type Step, scene, step } from '../../../core/screen.ts';
import { bold, LEFT_RIGHT, type Line, paragraph, selectable, span, spread } from '../../../ui/line.ts';
import { body, box, columns, inner, pageStart, positionKeys, rows } from '../../../ui/pane.ts';
import { lengthOf } from '../answer.ts';
import { nextLessonIndex } from '../course.ts';
import type { Lesson } from '../lessons.ts';
import { type Progress, regexProgress } from '../progress.ts';
import { readLessons } from '../start.ts';
import { playEffect, suspendedPuzzle } from '../state.ts';
import { RULES } from '../wording.ts';

interface LessonList {
  lessons: readonly Lesson[];
  selected: number;
  /** A lesson was opened from here, and the player may have gone on to others since. */
  away?: boolean;
}

type Best = Progress['best'];

const HELP =
  'Any lesson can be opened, in any order, and left at no cost. A ✓ marks one that is done, and a ★ one that is done at par or better. Inside a lesson, Ctrl-N skips to the next.';

function selectedIn({ lessons, selected, away }: LessonList, profile: Profile): number {
  if (!away) return selected;
  const origin = suspendedPuzzle(profile)?.origin;
  const latest = origin?.kind === 'lesson' ? origin.id : regexProgress(profile).lastLesson;
  const index = lessons.findIndex(({ id }) => id === latest);
  return index < 0 ? selected : index;
}

function chaptersOf(lessons: readonly Lesson[]): (string | undefined)[] {
  return [...new Set(lessons.map(({ chapter }) => chapter))];
}

function doneText(lessons: readonly Lesson[], best: Best, between: string): string {
  return `${lessons.filter(({ id }) => best[id] !== undefined).length}${between}${lessons.length}`;
}

const pointer = (here: boolean): string => (here ? '> ' : '  ');

function chapterLines(lessons: readonly Lesson[], current: Lesson, best: Best, width: number): Line[] {
  return chaptersOf(lessons).map((name) => {
    const here = name === current.chapter;
    const own = lessons.filter(({ chapter }) => chapter === name);
    const title = [bold(pointer(here), 'key'), span(name ?? '', here ? 'title' : 'plain', { bold: here })];
    return spread(title, [span(doneText(own, best, '/'), 'dim')], width);
  });
}

function lessonLine(lesson: Lesson, number: number, length: number | undefined, here: boolean): Line {
  const par = lengthOf({ pattern: lesson.par, replacement: lesson.replacement });
  const mark = length === undefined ? span(' ', 'dim') : length <= par ? bold('★', 'key') : bold('✓', 'good');
  return [
    bold(pointer(here), 'key'),
    mark,
    span(`${String(number).padStart(3)}  ${pad(lesson.title, 21)}`, 'plain', { bold: here }),
    span(pad(length === undefined ? '' : `best ${length}`, 9), 'accent'),
    span(`par ${par}`, 'dim'),
  ];
}

const listScreen: Screen<LessonList> = {
  help: () => [HELP, ...RULES],
  keys(list, { profile }) {
    const { lessons } = list;
    const selected = selectedIn(list, profile);
    const moveTo = (index: number): Step<LessonList> => step({ lessons, selected: index });
    const turn = (key: string): Step<LessonList> => {
      const chapters = chaptersOf(lessons);
      const next = cycle(chapters.indexOf(lessons[selected]?.chapter), key === 'left' ? -1 : 1, chapters.length);
      return moveTo(lessons.findIndex(({ chapter }) => chapter === chapters[next]));
    };
    const open = (): Step<LessonList> =>
      step({ lessons, selected, away: true }, playEffect({ lesson: selected + 1 }, profile));
    return [
      { keys: ['enter'], label: 'open', run: open },
      ...positionKeys('lesson', { position: selected, last: lessons.length - 1, page: 10 }, moveTo),
      { keys: ['left', 'right'], label: 'chapter', run: turn },
    ];
  },
  view(list, { size, profile, settings }) {
    const { lessons } = list;
    const { best } = regexProgress(profile);
    const current = lessons[selectedIn(list, profile)] as Lesson;
    const [top, bottom] = rows(body(size), ['rest', 5]);
    const [left, right] = columns(top, [30, 'rest']);
    const own = lessons.filter(({ chapter }) => chapter === current.chapter);
    const lines = own.map((lesson) =>
      lessonLine(lesson, lessons.indexOf(lesson) + 1, best[lesson.id], lesson === current),
    );
    const { height } = inner(right);
    const first = pageStart(own.indexOf(current), height);
    const chapters = chapterLines(lessons, current, best, inner(left).width);
    const firstChapter = Math.max(0, chaptersOf(lessons).indexOf(current.chapter) + 1 - height);
    return {
      title: 'REGEX EXPRESS · Tutorial',
      status: [`${doneText(lessons, best, ' of ')} done`, '✓ solved', '★ at par'].join(settings.ascii ? ', ' : ' · '),
      panes: [
        box(
          left,
          'Chapters',
          selectable(chapters, chaptersOf(lessons).indexOf(current.chapter), LEFT_RIGHT).slice(
            firstChapter,
            firstChapter + height,
          ),
        ),
        box(right, current.chapter ?? 'Lessons', selectable(lines, own.indexOf(current)).slice(first, first + height)),
        box(bottom, current.title, paragraph(current.description, inner(bottom).width)),
      ],
    };
  },
};

export function lessonList({ library, profile }: Context): Scene {
  const lessons = readLessons(library);
  return scene(listScreen, { lessons, selected: nextLessonIndex(profile, lessons) ?? 0 });
}
