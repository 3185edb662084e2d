import * as v from 'valibot';
import { Findings } from '../../content/faults.ts';
import { defineGame, type Game } from '../../core/game.ts';
import { step } from '../../core/screen.ts';
import { book } from './book.ts';
import { lobby } from './lobby.ts';
import { packSummary, packWarnings, readPack, withMissingTips } from './packs/pack.ts';
import { openingState, playScreen, type RiddlesState } from './play.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { currentIndex, outcomeOf, quizSchema, setupOf } from './rules.ts';
import { type RiddlesOptions, start } from './start.ts';
import { summaryOf } from './summary.ts';

export const riddlesGame: Game = defineGame<RiddlesState, RiddlesOptions, Progress>({
  progress: progressSchema,
  pages: { lobby, book },
  start,
  play: playScreen,
  outcomes: ({ quiz }) => (currentIndex(quiz) < 0 ? [outcomeOf(quiz)] : undefined),
  summary: ({ quiz }, context) => summaryOf(quiz, context),
  learn,
  suspension: {
    snapshot: ({ quiz }) => quiz,
    restore: (snapshot) => step(openingState(v.parse(quizSchema, snapshot))),
    label: ({ quiz }) => `${currentIndex(quiz) + 1 || quiz.rounds.length} of ${quiz.rounds.length}`,
    options: ({ quiz }) => setupOf(quiz),
    abandon: ({ quiz }) => [outcomeOf(quiz)],
  },
  check(path, library) {
    const findings = new Findings();
    const pack = readPack(library.userFile(path), path, findings);
    const warnings = [...findings.warnings, ...packWarnings(pack.riddles)];
    return {
      summary: packSummary(pack),
      warnings,
      needsMending: pack.leftOut + pack.doubtful > 0,
      isGuess: pack.isGuess,
      get content() {
        return pack.riddles.map(withMissingTips);
      },
    };
  },
});
