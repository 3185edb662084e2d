import { defineGame, type Game } from '../../core/game.ts';
import { counted } from '../../core/text.ts';
import { type Activity, activityScreen, type Started, withActivity } from './activity.ts';
import { kindsIn, type RaceOptions } from './options.ts';
import { parsePassages } from './passages.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { race } from './race.ts';
import { setupPage } from './setup-screen.ts';

/** By the flag that starts each. Any other flag starts a race. */
const COURSES: Record<string, Activity> = {};

export const raceGame: Game = defineGame<Started, RaceOptions, Progress>({
  progress: progressSchema,
  pages: { lobby: setupPage },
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
    const passages = parsePassages(library.userFile(path), path);
    return { summary: counted(passages.length, 'passage'), warnings: [], content: passages };
  },
});
