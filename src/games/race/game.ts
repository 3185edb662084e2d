import { counted } from '../../common/text.ts';
import { Findings } from '../../content/faults.ts';
import { defineGame, type Game } from '../../core/game.ts';
import { type Activity, activityScreen, type Started, withActivity } from './activity.ts';
import { typingCourse } from './lessons/course.ts';
import { lessonsPage } from './lessons/page.ts';
import { kindsIn, type RaceOptions } from './options.ts';
import { readPassageFile } from './passages.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { race } from './race.ts';
import { setupPage } from './setup-screen.ts';
import { shellCourse } from './shell-course/course.ts';
import { chaptersPage } from './shell-course/page.ts';
import { trendsPage } from './trends/page.ts';

/** By the flag that starts each. Any other flag starts a race. */
const COURSES: Record<string, Activity> = { learn: typingCourse, shell: shellCourse };

export const raceGame: Game = defineGame<Started, RaceOptions, Progress>({
  progress: progressSchema,
  pages: { lobby: setupPage, lessons: lessonsPage, shell: chaptersPage, progress: trendsPage },
  start(options, random, context) {
    const [kind = ''] = kindsIn(options);
    const activity: Activity = COURSES[kind] ?? race;
    return withActivity(activity, activity.start(options, random, context));
  },
  play: activityScreen,
  outcomes: ({ activity, state }) => activity.outcomes(state),
  summary: ({ activity, state }, context) => activity.summary(state, context),
  learn,
  check(path, library) {
    const findings = new Findings();
    const { passages, readAs } = readPassageFile(library.userFile(path), path, findings);
    return {
      summary: `${counted(passages.length, 'passage')}, read as ${readAs}`,
      warnings: findings.warnings,
      content: passages,
    };
  },
});
