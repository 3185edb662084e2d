import { type Binding, mapBindings } from '../../../core/keys.ts';
import { cycle } from '../../../core/numbers.ts';
import { type Screen, type Step, step } from '../../../core/screen.ts';
import type { Journey } from '../journey.ts';
import { solvingScreen } from '../solving/screen.ts';
import type { Solving } from '../solving/state.ts';

function within(journey: Journey, { state: solving, effects }: Step<Solving>): Step<Journey> {
  return { state: { ...journey, solving }, effects };
}

function lessonKeys(journey: Journey): Binding<Journey>[] {
  const { origin, solving } = journey;
  if (origin.kind !== 'lesson' || origin.count === 1 || solving.held) return [];
  const run = (key: string): Step<Journey> => {
    const lesson = cycle(origin.number - 1, key === 'tab' ? 1 : -1, origin.count) + 1;
    return step(journey, { type: 'play', game: 'regex', options: { lesson, pack: origin.pack }, suspended: 'end' });
  };
  return [{ keys: ['tab', 'shift-tab'], label: 'next or previous lesson', quiet: true, run }];
}

export const playScreen: Screen<Journey> = {
  view: ({ solving }, context) => solvingScreen.view(solving, context),
  keys(journey, context) {
    const own = mapBindings(solvingScreen.keys(journey.solving, context), (next) => within(journey, next));
    if (journey.solving.overlay) return own;
    return [
      ...own,
      ...lessonKeys(journey),
      { keys: ['escape'], label: 'save, leave', run: () => step(journey, { type: 'back' }) },
    ];
  },
  update: (journey, event, context) => within(journey, solvingScreen.update(journey.solving, event, context)),
  help: ({ solving }) => solvingScreen.help(solving),
  tickMs: ({ solving }) => solvingScreen.tickMs(solving),
};
