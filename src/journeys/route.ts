// What every journey does at a stop: it runs that stop's game inside its own screen, and takes over when the game ends.
import type { StopGame } from '../core/game.ts';
import { newProfile } from '../core/profile.ts';
import type { Outcome } from '../core/result.ts';
import { type Context, type Effect, type Screen, type Step, step } from '../core/screen.ts';
import { mapBindings } from '../ui/keys.ts';

/** A stop's game, while it is being played. */
export interface ActiveGame {
  state: unknown;
  /** The services it has used, to be cancelled when it ends. */
  services: readonly string[];
}

/** A game ends with no outcome when it refuses to record the play. It is forfeited by leaving, if it cannot be suspended. */
type StopEnding = { outcome: Outcome | undefined; state: unknown } | 'forfeited';

interface Route<Journey> {
  /** The game of the stop that the journey is at. */
  gameOf(journey: Journey): StopGame;
  /** The journey once that game is over. */
  after(journey: Journey, ending: StopEnding, context: Context): Journey;
}

/** A screen for the time that a stop's game is in play, and the ways into and out of it. */
interface StopRunner<Journey> extends Required<Omit<Screen<Journey>, 'neverPauses'>> {
  /** Takes a step of the stop's game, such as its first, and ends the stop if the game is over. */
  apply(journey: Journey, move: (context: Context) => Step<unknown>, context: Context): Step<Journey>;
  /** Goes from a stop in play to `next`. */
  end(journey: Journey, next: Journey): Step<Journey>;
}

/** A stop's game may not change progress, record results or start another game. */
const ALLOWED_EFFECTS: readonly Effect['type'][] = ['save', 'back', 'notice', 'ask', 'cancel'];

/** Hides the player's profile from a stop's game, so that everyone meets the same. */
function withBlankProfile(context: Context): Context {
  return { ...context, profile: newProfile(context.player.name) };
}

export function stopRunner<Journey extends { active?: ActiveGame }>({
  gameOf,
  after,
}: Route<Journey>): StopRunner<Journey> {
  const end = ({ active }: Journey, next: Journey): Step<Journey> => {
    const cancels = (active?.services ?? []).map((service): Effect => ({ type: 'cancel', service }));
    return step(next, ...cancels, { type: 'save' });
  };
  const applied = (journey: Journey, { state, effects = [] }: Step<unknown>, context: Context): Step<Journey> => {
    const game = gameOf(journey);
    const outcomes = game.outcomes(state);
    if (outcomes) return end(journey, after(journey, { outcome: outcomes[0], state }, context));
    if (!game.suspension && effects.some(({ type }) => type === 'back')) {
      return end(journey, after(journey, 'forfeited', context));
    }
    const asked = effects.flatMap((effect) => (effect.type === 'ask' ? effect.service : []));
    const services = [...new Set([...(journey.active?.services ?? []), ...asked])];
    return step(
      { ...journey, active: { state, services } },
      ...effects.filter(({ type }) => ALLOWED_EFFECTS.includes(type)),
    );
  };
  return {
    end,
    apply: (journey, move, context) => applied(journey, move(withBlankProfile(context)), context),
    view: (journey, context) => gameOf(journey).play.view(journey.active?.state, withBlankProfile(context)),
    help: (journey, context) => gameOf(journey).play.help(journey.active?.state, withBlankProfile(context)),
    tickMs: (journey, context) => gameOf(journey).play.tickMs?.(journey.active?.state, withBlankProfile(context)),
    keys(journey, context) {
      const { play, suspension } = gameOf(journey);
      const own = play
        .keys(journey.active?.state, withBlankProfile(context))
        .filter(({ solo }) => !solo)
        .map((binding) =>
          !suspension && binding.keys.includes('escape') ? { ...binding, label: 'forfeit' } : binding,
        );
      return mapBindings(own, (move) => applied(journey, move, context));
    },
    update(journey, event, context) {
      const move = gameOf(journey).play.update?.(journey.active?.state, event, withBlankProfile(context));
      return move ? applied(journey, move, context) : step(journey);
    },
  };
}
