import { InputError } from '../../../common/errors.ts';
import type { CourseReader } from '../../../core/course.ts';
import { progressOf } from '../../../core/profile.ts';
import type { Outcome } from '../../../core/result.ts';
import { readable } from '../../../core/score-sheet.ts';
import { type Context, type Step, step } from '../../../core/screen.ts';
import { disqualification } from '../figures.ts';
import type { RaceOptions } from '../options.ts';
import { progressSchema } from '../progress.ts';
import { readChapters, titleOf } from './chapters.ts';
import { dueChapter, isPass, shellDetailsSchema } from './standing.ts';
import { placeIn, type Visit, visitFrom, visitOutcome } from './visit.ts';

export function startChapter(options: RaceOptions, { profile, library }: Context): Step<Visit> {
  const { shellBests, shellPlaces } = progressOf(profile, 'race', progressSchema);
  const number = options.chapter ?? dueChapter(shellBests, shellPlaces);
  const chapter = readChapters(library)[number - 1];
  if (!chapter) throw new InputError(`The shell course has no chapter ${number}.`);
  const place = placeIn(chapter, shellPlaces);
  const visit = visitFrom(chapter, place);
  return place ? step(visit, { type: 'notice', text: 'Resumed where you stopped.' }) : step(visit);
}

export function chapterOutcomes(visit: Visit): Outcome[] | undefined {
  return visit.isOver ? [visitOutcome(visit)].filter(({ details }) => !disqualification(details)) : undefined;
}

export const shellCourses: CourseReader = ({ library }) => [
  {
    title: 'Shell course',
    items: readChapters(library).map((chapter) => ({
      id: `${chapter.number}`,
      number: chapter.number,
      title: titleOf(chapter),
    })),
    best: { meaning: 'the most commands recalled', is: 'highest' },
    triesIn: (results) =>
      readable({ details: shellDetailsSchema }, results).map(({ details, finishedAt: at }) => {
        const { chapter, passed, hints, recalled } = details.shell;
        return { item: `${chapter}`, at, done: passed, count: 1, hints, figure: recalled };
      }),
    progressOf(profile) {
      const bests = Object.entries(progressOf(profile, 'race', progressSchema).shellBests);
      return { done: new Set(bests.filter(([, best]) => isPass(best)).map(([chapter]) => chapter)) };
    },
    play: ({ number }) => ({ type: 'play', game: 'race', options: { chapter: number } }),
  },
];
