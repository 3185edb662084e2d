import { InputError } from '../../core/errors.ts';
import { defineGame, type Game } from '../../core/game.ts';
import { progressOf } from '../../core/profile.ts';
import type { Random } from '../../core/random.ts';
import { type Context, type Step, scene, step } from '../../core/screen.ts';
import { JUST_OPENED } from '../../core/settling.ts';
import { counted } from '../../core/text.ts';
import { dealCourse, kindsIn, type RaceOptions, settledOptions } from './deal.ts';
import { disqualification, outcomeOf } from './figures.ts';
import { lobby } from './lobby.ts';
import { parsePassages } from './passages.ts';
import { playScreen, type RaceState } from './play.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { COUNTDOWN_MS, finishTime, newRun } from './rules.ts';
import { summaryScreen } from './summary.ts';

function start(asked: RaceOptions, random: Random, { profile, library }: Context): Step<RaceState> {
  const known = progressOf(profile, 'race', progressSchema);
  const options = settledOptions(asked, known);
  const { course, progress } = dealCourse(options, known, random, library);
  const best = known.bests[course.mode];
  const state = { run: newRun(course), elapsedMs: -COUNTDOWN_MS, best, options: { ...options, course: undefined } };
  return progress ? step(state, { type: 'remember', game: 'race', progress }) : step(state);
}

/** A remembered file that has gone must not bar a command that never named it. */
function startOrFallBack(asked: RaceOptions, random: Random, context: Context): Step<RaceState> {
  try {
    return start(asked, random, context);
  } catch (error) {
    if (!(error instanceof InputError) || kindsIn(asked).length > 0) throw error;
    const { state, effects = [] } = start({ ...asked, passage: true }, random, context);
    return step(state, ...effects, { type: 'notice', text: 'Your own text cannot be read, so here is a passage.' });
  }
}

export const raceGame: Game = defineGame<RaceState, RaceOptions, Progress>({
  progress: progressSchema,
  pages: { lobby },
  start: startOrFallBack,
  play: playScreen,
  outcomes({ run, elapsedMs }) {
    const ms = finishTime(run, elapsedMs);
    return ms === undefined ? undefined : [outcomeOf(run, ms)].filter(({ details }) => !disqualification(details));
  },
  summary(race) {
    const { details } = outcomeOf(race.run, finishTime(race.run, race.elapsedMs) ?? race.elapsedMs);
    return scene(summaryScreen, { race, details, selected: 0, settling: JUST_OPENED });
  },
  learn,
  check(path, library) {
    const passages = parsePassages(library.userFile(path), path);
    return { summary: counted(passages.length, 'passage'), warnings: [], content: passages };
  },
});
