import { untilNextBeat } from '../../../common/numbers.ts';
import {
  type Binding,
  type Context,
  type InputEvent,
  replyTo,
  type Screen,
  type ScreenEvent,
  type Step,
  step,
} from '../../../core/screen.ts';
import { MATCH } from '../matching.ts';
import { moduleOf } from '../puzzle.ts';
import { RULES } from '../wording.ts';
import { withCarets } from './caret.ts';
import { solvingKeys } from './keys.ts';
import { insert, receiveReply, requestMatches } from './moves.ts';
import type { Solving } from './state.ts';
import { solvingView } from './view.ts';

/** How soon after the first frame the matcher is started. */
const WARM_UP_MS = 20;

function hold(state: Solving, events: readonly InputEvent[]): Solving {
  return { ...state, held: [...(state.held ?? []), ...events] };
}

function keys(state: Solving, context: Context): Binding<Solving>[] {
  const bindings = solvingKeys(state, context);
  if (!state.held) return bindings;
  return bindings.map((binding) => ({ ...binding, run: (name) => step(hold(state, [{ type: 'key', name }])) }));
}

function type(state: Solving, event: InputEvent, { settings }: Context): Step<Solving> {
  if (!event.text || state.overlay?.kind === 'give-up' || state.overlay?.kind === 'flags') return step(state);
  const overlay = state.overlay?.kind === 'picker' ? undefined : state.overlay;
  const { samples } = state.challenge;
  return insert({ ...state, overlay }, withCarets(event, moduleOf(samples.type).texts(samples), settings.caretKey));
}

/** Plays the keys that waited behind an Enter, until another Enter has to wait or the puzzle ends. */
function replay(first: Step<Solving>, events: readonly InputEvent[], context: Context): Step<Solving> {
  let { state } = first;
  const effects = [...(first.effects ?? [])];
  for (const [index, event] of events.entries()) {
    if (state.held || state.ending) return { state: hold(state, events.slice(index)), effects };
    const name = event.type === 'key' ? event.name : '';
    const binding = solvingKeys(state, context).find((candidate) => candidate.keys.includes(name));
    const next = binding ? binding.run(name) : type(state, event, context);
    state = next.state;
    effects.push(...(next.effects ?? []));
  }
  return { state, effects };
}

function update(state: Solving, event: ScreenEvent, context: Context): Step<Solving> {
  if (state.ending) return step(state);
  if (event.type === 'tick') {
    const later = { ...state, ms: state.ms + event.ms };
    return state.asked === 0 ? requestMatches(later) : step(later);
  }
  if (event.type !== 'reply') return state.held ? step(hold(state, [event])) : type(state, event, context);
  const reply = replyTo(MATCH, state.asked, event);
  return reply ? replay(receiveReply(state, reply), state.held ?? [], context) : step(state);
}

/** The screen for solving any one puzzle. It is over once `ending` is set. */
export const solvingScreen = {
  view: solvingView,
  keys,
  update,
  help: ({ challenge: { samples } }: Solving): string[] => [
    `${moduleOf(samples.type).task} ${moduleOf(samples.type).legend}`,
    ...RULES,
  ],
  tickMs: ({ ms, asked }: Solving): number => (asked === 0 ? WARM_UP_MS : untilNextBeat(ms)),
} satisfies Screen<Solving>;
