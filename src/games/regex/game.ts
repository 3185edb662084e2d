import * as v from 'valibot';
import { defineGame, type Game } from '../../core/game.ts';
import { checkPack } from './check.ts';
import { type Journey, outcomeOf, type RegexOptions, snapshotSchema } from './journey.ts';
import { lessonList } from './pages/lesson-list.ts';
import { lobby } from './pages/lobby.ts';
import { playScreen } from './pages/play.ts';
import { summaryScene } from './pages/summary.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { resumeSolving } from './solving/moves.ts';
import { isUntouched } from './solving/state.ts';
import { start } from './start.ts';

export const regexGame: Game = defineGame<Journey, RegexOptions, Progress>({
  progress: progressSchema,
  pages: { lobby, lessons: lessonList },
  start,
  play: playScreen,
  outcomes: (journey) => (journey.solving.ending ? [outcomeOf(journey)] : undefined),
  summary: summaryScene,
  learn,
  suspension: {
    // Parsing drops all that is not saved.
    snapshot: (journey) => v.parse(snapshotSchema, journey),
    restore(snapshot) {
      const { origin, solving } = v.parse(snapshotSchema, snapshot);
      const { state, effects } = resumeSolving(solving);
      return { state: { origin, solving: state }, effects };
    },
    label: ({ origin }) => (origin.kind === 'lesson' ? `lesson ${origin.number}` : `level ${origin.difficulty}`),
    options: ({ origin, solving }) =>
      origin.kind === 'lesson'
        ? { lesson: origin.number, pack: origin.pack }
        : { difficulty: origin.difficulty, type: solving.challenge.samples.type },
    abandon: (journey) =>
      journey.origin.kind === 'lesson' || isUntouched(journey.solving) ? [] : [outcomeOf(journey)],
  },
  check: checkPack,
});
