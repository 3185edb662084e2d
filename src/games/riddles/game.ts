import * as v from 'valibot';
import { Findings } from '../../core/faults.ts';
import { defineGame, type Game } from '../../core/game.ts';
import { progressOf } from '../../core/profile.ts';
import { scene, step } from '../../core/screen.ts';
import { counted } from '../../core/text.ts';
import { builtInRiddles } from './built-in.ts';
import { lobby } from './lobby.ts';
import type { Mode } from './modes.ts';
import { packWarnings, parsePack } from './pack.ts';
import { openingState, playScreen, type RiddlesState } from './play.ts';
import { deal, learn, type Progress, progressSchema } from './progress.ts';
import { currentIndex, newQuiz, outcomeOf, quizSchema } from './rules.ts';
import { summaryScreen } from './summary.ts';

export interface RiddlesOptions {
  mode?: Mode;
  pack?: string;
}

const RIDDLES_IN_A_GAME = 5;

export const riddlesGame: Game = defineGame<RiddlesState, RiddlesOptions, Progress>({
  progress: progressSchema,
  pages: { lobby },
  start({ mode: askedMode, pack }, random, { profile, library }) {
    const progress = progressOf(profile, 'riddles', progressSchema);
    const mode = askedMode ?? progress.mode;
    const riddles = pack === undefined ? builtInRiddles(library) : parsePack(library.userFile(pack), pack);
    return step(openingState(newQuiz(deal(riddles, progress, RIDDLES_IN_A_GAME, random), mode, pack)));
  },
  play: playScreen,
  outcomes: ({ quiz }) => (currentIndex(quiz) < 0 ? [outcomeOf(quiz)] : undefined),
  summary: ({ quiz }) => scene(summaryScreen, { quiz, selected: 0 }),
  learn,
  suspension: {
    snapshot: ({ quiz }) => quiz,
    restore: (snapshot) => step(openingState(v.parse(quizSchema, snapshot))),
    label: ({ quiz }) => `${currentIndex(quiz) + 1 || quiz.rounds.length} of ${quiz.rounds.length}`,
    options: ({ quiz: { mode, pack } }) => ({ mode, pack }),
    abandon: ({ quiz }) => [outcomeOf(quiz)],
  },
  check(path, library) {
    const findings = new Findings();
    const riddles = parsePack(library.userFile(path), path, findings);
    return {
      summary: counted(riddles.length, 'riddle'),
      warnings: [...findings.warnings, ...packWarnings(riddles)],
      content: riddles,
    };
  },
});
