import { cycle } from '../../../common/numbers.ts';
import { type Binding, type Screen, type Step, step } from '../../../core/screen.ts';
import { mapBindings } from '../../../ui/keys.ts';
import { moduleOf } from '../puzzle.ts';
import { solvingScreen } from '../solving/screen.ts';
import type { Solving } from '../solving/state.ts';
import type { RegexState } from '../state.ts';

function withSolving(game: RegexState, { state: solving, effects }: Step<Solving>): Step<RegexState> {
  return { state: { ...game, solving }, effects };
}

function lessonKeys(game: RegexState): Binding<RegexState>[] {
  const { origin, solving } = game;
  if (origin.kind !== 'lesson' || origin.count === 1 || solving.held) return [];
  const run = (key: string): Step<RegexState> => {
    const lesson = cycle(origin.number - 1, key === 'shift-tab' ? -1 : 1, origin.count) + 1;
    return step(game, { type: 'play', game: 'regex', options: { lesson, pack: origin.pack }, suspended: 'end' });
  };
  // Where there are two boxes, Tab moves between them.
  if (moduleOf(solving.challenge.samples.type).hasReplacement) {
    return [{ keys: ['ctrl-n'], label: 'next lesson', quiet: true, run }];
  }
  return [
    { keys: ['tab', 'ctrl-n'], label: 'next lesson', quiet: true, run },
    { keys: ['shift-tab'], label: 'previous lesson', quiet: true, run },
  ];
}

export const playScreen: Screen<RegexState> = {
  view: ({ solving }, context) => solvingScreen.view(solving, context),
  keys(game, context) {
    const own = mapBindings(solvingScreen.keys(game.solving, context), (next) => withSolving(game, next));
    if (game.solving.overlay) return own;
    return [
      ...own,
      ...lessonKeys(game),
      { keys: ['escape'], label: 'save, leave', run: () => step(game, { type: 'back' }) },
    ];
  },
  update: (game, event, context) => withSolving(game, solvingScreen.update(game.solving, event, context)),
  help: ({ solving }) => solvingScreen.help(solving),
  tickMs: ({ solving }) => solvingScreen.tickMs(solving),
};
