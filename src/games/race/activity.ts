import type { Game } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import type { Screen, Step } from '../../core/screen.ts';
import { mapBindings } from '../../ui/keys.ts';
import type { RaceDetails } from './details.ts';
import type { RaceOptions } from './options.ts';

/** One of the things that Type Race can start: a race, a typing lesson or a chapter of the shell course. */
export type Activity<State = unknown> = Pick<Game<State, RaceOptions>, 'start' | 'play' | 'outcomes' | 'summary'>;

/** What a course adds to the score sheet. Its details are those of a race, with a field of its own. */
export interface CourseSheet<Details extends RaceDetails = RaceDetails>
  extends Pick<ScoreSheet<Details>, 'details' | 'stamps'> {
  /** Stands above the figures of a race in Scores, in at most 40 columns. */
  heading(result: Result<Details>): string;
}

/** The state of the game: the activity that was started, and its own state. */
export interface Started {
  activity: Activity;
  state: unknown;
}

export function withActivity(activity: Activity, { state, effects }: Step<unknown>): Step<Started> {
  return { state: { activity, state }, effects };
}

/** Hands everything to the screen of the activity that was started. */
export const activityScreen: Screen<Started> = {
  view: ({ activity, state }, context) => activity.play.view(state, context),
  help: ({ activity, state }, context) => activity.play.help(state, context),
  tickMs: ({ activity, state }, context) => activity.play.tickMs?.(state, context),
  keys: ({ activity, state }, context) =>
    mapBindings(activity.play.keys(state, context), (next) => withActivity(activity, next)),
  update: ({ activity, state }, event, context) =>
    withActivity(activity, activity.play.update?.(state, event, context) ?? { state }),
};
