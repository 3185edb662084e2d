import { InputError } from '../../../common/errors.ts';
import { progressOf } from '../../../core/profile.ts';
import { step } from '../../../core/screen.ts';
import type { Activity } from '../activity.ts';
import { disqualification } from '../figures.ts';
import { progressSchema } from '../progress.ts';
import { readChapters } from './chapters.ts';
import { visitScreen } from './play.ts';
import { dueChapter } from './standing.ts';
import { visitSummary } from './summary.ts';
import { placeIn, type Visit, visitFrom, visitOutcome } from './visit.ts';

export const shellCourse: Activity<Visit> = {
  start(options, _, { profile, library }) {
    const { shellBests, shellPlaces } = progressOf(profile, 'race', progressSchema);
    const number = options.chapter ?? dueChapter(shellBests, shellPlaces);
    const chapter = readChapters(library)[number - 1];
    if (!chapter) throw new InputError(`The shell course has no chapter ${number}.`);
    const place = placeIn(chapter, shellPlaces);
    const visit = visitFrom(chapter, place);
    return place ? step(visit, { type: 'notice', text: 'Resumed where you stopped.' }) : step(visit);
  },
  play: visitScreen,
  outcomes: (visit) =>
    visit.isOver ? [visitOutcome(visit)].filter(({ details }) => !disqualification(details)) : undefined,
  summary: visitSummary,
};
