import { clamp, cycle, highest, untilNextBeat } from '../../../common/numbers.ts';
import {
  type Binding,
  type Context,
  type Effect,
  type InputEvent,
  replyTo,
  type Screen,
  type ScreenEvent,
  type Step,
  step,
} from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys } from '../../../ui/keys.ts';
import { editorKeys } from '../../../ui/line-editor.ts';
import { MATCH } from '../matching.ts';
import { moduleOf } from '../puzzle.ts';
import { editWith, insert, recall, receiveReply, submit, switchFlag } from './moves.ts';
import { flagKeys, pickable, RULES } from './reference.ts';
import { answerOf, focused, isWinning, type Solving } from './state.ts';
import { lastPageOf, layoutOf, solvingView } from './view.ts';

const COMBINING_CIRCUMFLEX = '\u0302';
const LOOK_ALIKES = `\u02c6${COMBINING_CIRCUMFLEX}`;

function meant(character: string): string {
  if (LOOK_ALIKES.includes(character)) return '^';
  const [letter, accent, more] = character.normalize('NFD');
  return accent === COMBINING_CIRCUMFLEX && more === undefined ? `^${letter}` : character;
}

/** Gives back the ^ that a keyboard turned into an accent, unless one of the samples holds that accent. */
export function withCarets(event: InputEvent, texts: readonly string[], caretKey: string): InputEvent {
  if (!event.text) return event;
  if (event.type === 'key' && event.text === caretKey) return { ...event, text: '^' };
  const text = event.text.replace(/[^ -~]/gu, (character) =>
    meant(character) === character || texts.some((sample) => sample.includes(character)) ? character : meant(character),
  );
  return { ...event, text };
}

type Keys = Binding<Solving>[];

const showOverlay = (state: Solving, overlay: Solving['overlay']): Step<Solving> =>
  step({ ...state, overlay, page: 0 });

function pickerKeys(state: Solving, selected: number, caretKey: string): Keys {
  const entries = pickable(caretKey);
  const moved = (key: string): number => cycle(selected, key === 'left' ? -1 : 1, entries.length);
  const text = entries[selected]?.[0] ?? '';
  return [
    {
      keys: ['left', 'right'],
      label: 'select',
      run: (key) => showOverlay(state, { kind: 'picker', selected: moved(key) }),
    },
    { keys: ['enter'], label: 'insert', run: () => insert({ ...state, overlay: undefined }, { type: 'paste', text }) },
    { keys: ['escape', 'f4'], label: 'close', run: () => showOverlay(state, undefined) },
  ];
}

/** Each press takes one more hint. Once all are taken, it hides and shows them. */
function hintKeys(state: Solving): Keys {
  const { hints = [] } = state.challenge;
  if (hints.length === 0) return [];
  const count: Effect[] = state.lesson ? [{ type: 'hint', on: state.lesson }] : [];
  const bind = (label: string, changes: Partial<Solving>, isNew: boolean): Keys => {
    const next = { ...state, showsHint: true, overlay: undefined, page: 0, ...changes };
    return [{ keys: ['f2'], label, run: () => (isNew ? step(next, ...count, { type: 'save' }) : step(next)) }];
  };
  const { hintsTaken } = state;
  if (hintsTaken < hints.length) return bind(hintsTaken === 0 ? 'hint' : 'more', { hintsTaken: hintsTaken + 1 }, true);
  return bind(state.showsHint ? 'hide' : 'hint', { showsHint: !state.showsHint }, false);
}

function scroll(state: Solving, by: number, context: Context): Step<Solving> {
  const last = highest(layoutOf(state, context).panels.map(lastPageOf));
  return step({ ...state, page: clamp(Math.min(state.page, last) + by, 0, last) });
}

/** The quick reference and the explanation leave the input live. */
function overlayKey(state: Solving, kind: 'reference' | 'explanation', key: string, label: string): Binding<Solving> {
  return state.overlay?.kind === kind
    ? { keys: ['escape', key], label: 'close', run: () => showOverlay(state, undefined) }
    : { keys: [key], label, run: () => showOverlay(state, { kind }) };
}

function boxKeys(state: Solving): Keys {
  const { samples, given } = state.challenge;
  if (!moduleOf(samples.type).hasReplacement) return [];
  const run = (): Step<Solving> =>
    given
      ? step(state, { type: 'notice', text: `The ${given} is given here, and cannot be changed.` })
      : step({ ...state, focus: state.focus === 'editor' ? 'replacement' : 'editor' });
  return [{ keys: ['tab', 'shift-tab'], label: 'other box', quiet: given !== undefined, run }];
}

/** A lone flag is switched at once. */
function switchKeys(state: Solving): Keys {
  const { switches } = state.challenge;
  if (!switches) return [];
  const run = (): Step<Solving> =>
    switches.length === 1 ? switchFlag(state, switches) : showOverlay(state, { kind: 'flags' });
  return [{ keys: ['f6'], label: 'flags', run }];
}

/** Enter after a pattern moves to an empty Replace box, if the samples gain text that only it could give. */
function awaitsReplacement(state: Solving): boolean {
  const { samples, given } = state.challenge;
  if (samples.type !== 'replace' || given || state.focus !== 'editor') return false;
  const { pattern, replacement } = answerOf(state);
  return pattern !== '' && !replacement && !samples.pairs.every(([before, after]) => isLeftBy(before, after));
}

/** Whether deleting characters could turn one text into the other. */
function isLeftBy(before: string, after: string): boolean {
  let at = 0;
  for (const character of before) if (after.startsWith(character, at)) at += character.length;
  return at === after.length;
}

function mainKeys(state: Solving, context: Context): Keys {
  return [
    {
      keys: ['enter'],
      label: isWinning(state) && !state.challenge.hidden ? 'finish' : 'try',
      run: () =>
        awaitsReplacement(state) ? step({ ...state, focus: 'replacement' }) : submit({ ...state, overlay: undefined }),
    },
    ...boxKeys(state),
    ...hintKeys(state),
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => showOverlay(state, { kind: 'give-up' }) },
    overlayKey(state, 'reference', 'f3', 'syntax'),
    ...switchKeys(state),
    { keys: ['f4'], label: 'insert', run: () => showOverlay(state, { kind: 'picker', selected: 0 }) },
    overlayKey(state, 'explanation', 'f5', 'explain'),
    { keys: ['up', 'down'], label: 'history', run: (key) => recall(state, key === 'up' ? -1 : 1) },
    {
      keys: ['pageup', 'pagedown'],
      label: 'scroll a long lesson',
      quiet: true,
      run: (key) => scroll(state, key === 'pageup' ? -1 : 1, context),
    },
    ...editorKeys(focused(state), (editor, key) => editWith(state, editor, key)),
  ];
}

/** Esc is bound only to close what lies over the puzzle. Leaving is for the game that embeds this. */
function solvingKeys(state: Solving, context: Context): Keys {
  const { overlay, challenge } = state;
  const close = (): Step<Solving> => showOverlay(state, undefined);
  if (overlay?.kind === 'picker') return pickerKeys(state, overlay.selected, context.settings.caretKey);
  if (overlay?.kind === 'flags') return flagKeys(challenge.switches ?? '', (flag) => switchFlag(state, flag), close);
  if (overlay?.kind === 'give-up') return giveUpKeys(() => step({ ...state, ending: 'gave-up' }), close);
  return mainKeys(state, context);
}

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
  if (event.type === 'tick') return step({ ...state, ms: state.ms + event.ms });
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
  tickMs: ({ ms }: Solving): number => untilNextBeat(ms),
} satisfies Screen<Solving>;
