import { InputError } from '../../common/errors.ts';
import { highest, sum } from '../../common/numbers.ts';
import type { Reporter, Syllabus } from '../../core/report.ts';
import type { Result } from '../../core/result.ts';
import { readable } from '../../core/score-sheet.ts';
import { LAYOUT_NAMES, type LayoutName } from './choices.ts';
import { LAYOUTS } from './lessons/layout.ts';
import { planOf, titleOf } from './lessons/plan.ts';
import { type LessonDetails, lessonDetailsSchema, stepReached } from './lessons/standing.ts';
import { type Chapter, titleOf as chapterTitle, readChapters } from './shell-course/chapters.ts';
import { shellDetailsSchema } from './shell-course/standing.ts';

function runsOn(layout: LayoutName, results: readonly Result[]): LessonDetails[] {
  return readable({ details: lessonDetailsSchema }, results).flatMap(({ details }) =>
    details.lesson.layout === layout ? details : [],
  );
}

/** A lesson that a placement run skipped is done, with no tries. */
function typingSyllabus(layout: LayoutName): Syllabus {
  return {
    title: `Touch typing (${layout})`,
    bestIs: 'words per minute',
    itemsOf(results) {
      const runs = runsOn(layout, results);
      const reached = highest(runs.map(({ lesson }) => stepReached(lesson)));
      return planOf(LAYOUTS[layout]).lessons.map((planned) => {
        const own = runs.filter(({ lesson }) => lesson.step === planned.step && !lesson.placement);
        const best = own.length > 0 ? highest(own.map(({ wpm }) => wpm)) : null;
        return { title: titleOf(planned), done: planned.step < reached, best, tries: own.length, hints: 0 };
      });
    },
  };
}

function shellSyllabus(chapters: readonly Chapter[]): Syllabus {
  return {
    title: 'Shell course',
    bestIs: 'the most commands recalled',
    itemsOf(results) {
      const recalls = readable({ details: shellDetailsSchema }, results).map(({ details }) => details.shell);
      return chapters.map((chapter) => {
        const own = recalls.filter((recall) => recall.chapter === chapter.number);
        const best = own.length > 0 ? highest(own.map(({ recalled }) => recalled)) : null;
        return {
          title: chapterTitle(chapter),
          done: own.some(({ passed }) => passed),
          best,
          tries: own.length,
          hints: sum(own.map(({ hints }) => hints)),
        };
      });
    },
  };
}

export const raceReporter: Reporter = ({ pack, library, results }) => {
  if (pack !== undefined) throw new InputError('Type Race has no packs: it reports on its typing and shell courses.');
  const used = LAYOUT_NAMES.filter((layout) => runsOn(layout, results).length > 0);
  return [...(used.length > 0 ? used : [LAYOUT_NAMES[0]]).map(typingSyllabus), shellSyllabus(readChapters(library))];
};
