import { clamp, cycle, highest } from '../../../common/numbers.ts';
import { type Binding, type Context, type Step, step } from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys } from '../../../ui/keys.ts';
import { editorKeys } from '../../../ui/line-editor.ts';
import { moduleOf } from '../puzzle.ts';
import { flagKeys } from './flags.ts';
import { lastPageOf, layoutOf } from './layout.ts';
import { editWith, insert, recall, submit, switchFlag } from './moves.ts';
import { pickable } from './reference.ts';
import { focused, isWinning, type Solving } from './state.ts';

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
  const { hint, moreHints = [] } = state.challenge;
  if (!hint) return [];
  const bind = (label: string, changes: Partial<Solving>, isNew: boolean): Keys => {
    const next = { ...state, showsHint: true, overlay: undefined, page: 0, ...changes };
    return [{ keys: ['f2'], label, run: () => (isNew ? step(next, { type: 'save' }) : step(next)) }];
  };
  if (!state.hinted) return bind('hint', { hinted: true }, true);
  if (state.moreHints < moreHints.length) return bind('more', { moreHints: state.moreHints + 1 }, true);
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

function mainKeys(state: Solving, context: Context): Keys {
  return [
    {
      keys: ['enter'],
      label: isWinning(state) && !state.challenge.hidden ? 'finish' : 'try',
      run: () => submit({ ...state, overlay: undefined }),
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
export function solvingKeys(state: Solving, context: Context): Keys {
  const { overlay, challenge } = state;
  const close = (): Step<Solving> => showOverlay(state, undefined);
  if (overlay?.kind === 'picker') return pickerKeys(state, overlay.selected, context.settings.caretKey);
  if (overlay?.kind === 'flags') return flagKeys(challenge.switches ?? '', (flag) => switchFlag(state, flag), close);
  if (overlay?.kind === 'give-up') return giveUpKeys(() => step({ ...state, ending: 'gave-up' }), close);
  return mainKeys(state, context);
}
