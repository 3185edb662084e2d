import * as v from 'valibot';
import { defineGame, type Game } from '../../core/game.ts';
import { lessonList } from './course.ts';
import { lobby } from './pages/lobby.ts';
import { playScreen } from './pages/play.ts';
import { summaryScene } from './pages/summary.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { resumeSolving } from './solving/moves.ts';
import { isUntouched } from './solving/state.ts';
import { start } from './start.ts';
import { outcomeOf, type RegexOptions, type RegexState, snapshotSchema } from './state.ts';

export const regexGame: Game = defineGame<RegexState, RegexOptions, Progress>({
  progress: progressSchema,
  pages: {
    lobby,
    lessons: lessonList,
    sandbox: async (context, _, options) => (await import('./sandbox/screen.ts')).sandboxScene(context, options),
  },
  start,
  play: playScreen,
  outcomes: (game) => (game.solving.ending ? [outcomeOf(game)] : undefined),
  summary: summaryScene,
  learn,
  suspension: {
    // Parsing drops all that is not saved.
    snapshot: (game) => v.parse(snapshotSchema, game),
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
    abandon: (game) => (game.origin.kind === 'lesson' || isUntouched(game.solving) ? [] : [outcomeOf(game)]),
  },
  check: async (...file) => (await import('./check.ts')).checkPack(...file),
});
