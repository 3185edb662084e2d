import { counted } from '../../common/text.ts';
import { Findings, reportOf } from '../../content/faults.ts';
import { defineGame, type Game } from '../../core/game.ts';
import type { Screen } from '../../core/screen.ts';
import type { Attempt } from './lessons/attempt.ts';
import { lessonsPage } from './lessons/course.ts';
import { lessonOutcomes, lessonScreen, startLesson } from './lessons/play.ts';
import { lessonSummary } from './lessons/summary.ts';
import { lobby } from './lobby.ts';
import { kindsIn, type RaceOptions } from './options.ts';
import { readPassageFile } from './passages.ts';
import { playScreen, type RaceState, raceOutcomes, startRace } from './play.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { chapterOutcomes, startChapter } from './shell-course/course.ts';
import { chaptersPage } from './shell-course/page.ts';
import { visitScreen } from './shell-course/play.ts';
import { visitSummary } from './shell-course/summary.ts';
import type { Visit } from './shell-course/visit.ts';
import { raceSummary } from './summary.ts';
import { trendsPage } from './trends.ts';

/** A race, a typing lesson or a chapter of the shell course. */
type State = RaceState | Attempt | Visit;

const isLesson = (state: State): state is Attempt => 'plan' in state;
const isChapter = (state: State): state is Visit => 'chapter' in state;

function screenOf(state: State): Screen<State> {
  if (isLesson(state)) return lessonScreen;
  return isChapter(state) ? visitScreen : playScreen;
}

export const raceGame: Game = defineGame<State, RaceOptions, Progress>({
  progress: progressSchema,
  pages: { lobby, lessons: lessonsPage, shell: chaptersPage, progress: trendsPage },
  start(options, random, context) {
    const [kind] = kindsIn(options);
    if (kind === 'learn') return startLesson(options, random, context);
    return kind === 'shell' ? startChapter(options, context) : startRace(options, random, context);
  },
  play: {
    view: (state, context) => screenOf(state).view(state, context),
    keys: (state, context) => screenOf(state).keys(state, context),
    help: (state, context) => screenOf(state).help(state, context),
    tickMs: (state, context) => screenOf(state).tickMs?.(state, context),
    update: (state, event, context) => screenOf(state).update?.(state, event, context) ?? { state },
  },
  outcomes(state) {
    if (isLesson(state)) return lessonOutcomes(state);
    return isChapter(state) ? chapterOutcomes(state) : raceOutcomes(state);
  },
  summary(state, context) {
    if (isLesson(state)) return lessonSummary(state, context);
    return isChapter(state) ? visitSummary(state, context) : raceSummary(state);
  },
  learn,
  check(path, library) {
    const findings = new Findings();
    const { passages, readAs } = readPassageFile(library.userFile(path), path, findings);
    return reportOf(passages, `${counted(passages.length, 'passage')}, read as ${readAs}`, findings);
  },
});
