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
import { raceSummary } from './summary.ts';
import { trendsPage } from './trends.ts';

/** A race or a typing lesson. */
type State = RaceState | Attempt;

const isLesson = (state: State): state is Attempt => 'plan' in state;

function screenOf(state: State): Screen<State> {
  return isLesson(state) ? lessonScreen : playScreen;
}

export const raceGame: Game = defineGame<State, RaceOptions, Progress>({
  progress: progressSchema,
  pages: { lobby, lessons: lessonsPage, progress: trendsPage },
  start(options, random, context) {
    const [kind] = kindsIn(options);
    if (kind === 'learn') return startLesson(options, random, context);
    return startRace(options, random, context);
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
    return raceOutcomes(state);
  },
  summary(state, context) {
    if (isLesson(state)) return lessonSummary(state, context);
    return raceSummary(state);
  },
  learn,
  check(path, library) {
    const findings = new Findings();
    const { passages, readAs } = readPassageFile(library.userFile(path), path, findings);
    return reportOf(passages, `${counted(passages.length, 'passage')}, read as ${readAs}`, findings);
  },
});
