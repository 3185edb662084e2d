import * as v from 'valibot';
import { Findings } from '../../content/faults.ts';
import { defineGame, type Game, type Suspension } from '../../core/game.ts';
import { andThen } from '../../core/screen.ts';
import { book } from './book.ts';
import { dealGame, type RiddlesOptions } from './deal.ts';
import { lobby } from './lobby.ts';
import { packRules, packSummary, packWarnings, readPack, withMissingTips } from './packs/pack.ts';
import { boarding, playScreen } from './play.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { currentIndex, outcomeOf, setupOf, soloGameSchema } from './rules.ts';
import { summaryOf } from './summary.ts';
import type { PlayState } from './view.ts';

export const suspension: Suspension<PlayState> = {
  snapshot: ({ game }) => game,
  restore: (snapshot, context) => boarding(v.parse(soloGameSchema, snapshot), 'resume', context),
  label({ game }) {
    const count = game.rounds.length;
    return game.rounds.at(-1)?.extra ? `riddle ${count}` : `${currentIndex(game) + 1 || count} of ${count}`;
  },
  options: ({ game }) => setupOf(game),
  abandon: ({ game }) => [outcomeOf(game)],
};

export const riddlesGame: Game = defineGame<PlayState, RiddlesOptions, Progress>({
  progress: progressSchema,
  pages: { lobby, book },
  start: (options, random, context) =>
    andThen(dealGame(options, random, context), (game) => boarding(game, 'start', context)),
  play: playScreen,
  outcomes: ({ game }) => (currentIndex(game) < 0 && !game.showsSolved ? [outcomeOf(game)] : undefined),
  summary: ({ game }, context) => summaryOf(game, context),
  learn,
  suspension,
  check(path, library) {
    const findings = new Findings();
    const pack = readPack(library.userFile(path), path, findings);
    const warnings = [...findings.warnings, ...packWarnings(pack.riddles)];
    return {
      summary: packSummary(pack),
      warnings,
      notes: packRules(pack),
      needsMending: pack.leftOut + pack.doubtful > 0,
      isGuess: pack.isGuess,
      get content() {
        return pack.riddles.map(withMissingTips);
      },
    };
  },
});
