import { GIVE_UP_KEY, giveUpKeys } from '../../../core/give-up.ts';
import type { Binding } from '../../../core/keys.ts';
import { editorKeys } from '../../../core/line-editor.ts';
import { clamp, cycle, highest } from '../../../core/numbers.ts';
import { type Context, type Step, step } from '../../../core/screen.ts';
import { lastPageOf, layoutOf } from './layout.ts';
import { editWith, insert, recall, submit } from './moves.ts';
import { pickable } from './reference.ts';
import { isWinning, type Solving } from './state.ts';

type Keys = Binding<Solving>[];

const showOverlay = (state: Solving, overlay: Solving['overlay']): Step<Solving> => step({ ...state, overlay });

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

function hintKeys(state: Solving): Keys {
  if (!state.challenge.hint) return [];
  const next = { ...state, hinted: true, showsHint: !state.showsHint, overlay: undefined, page: 0 };
  const run = (): Step<Solving> => (state.hinted ? step(next) : step(next, { type: 'save' }));
  return [{ keys: ['f2'], label: state.showsHint ? 'hide' : 'hint', run }];
}

function scroll(state: Solving, by: number, context: Context): Step<Solving> {
  const last = highest(layoutOf(state, context).panels.map(lastPageOf));
  return step({ ...state, page: clamp(Math.min(state.page, last) + by, 0, last) });
}

/** The quick reference leaves the input live, so that one can copy from it. */
function referenceKeys(state: Solving): Keys {
  return state.overlay
    ? [{ keys: ['escape', 'f3'], label: 'close', run: () => showOverlay(state, undefined) }]
    : [{ keys: ['f3'], label: 'syntax', run: () => showOverlay(state, { kind: 'reference' }) }];
}

function mainKeys(state: Solving, context: Context): Keys {
  return [
    {
      keys: ['enter'],
      label: isWinning(state) ? 'finish' : 'try',
      run: () => submit({ ...state, overlay: undefined }),
    },
    ...hintKeys(state),
    ...referenceKeys(state),
    { keys: ['f4'], label: 'insert', run: () => showOverlay(state, { kind: 'picker', selected: 0 }) },
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => showOverlay(state, { kind: 'give-up' }) },
    { keys: ['up', 'down'], label: 'history', run: (key) => recall(state, key === 'up' ? -1 : 1) },
    {
      keys: ['pageup', 'pagedown'],
      label: 'scroll a long lesson',
      quiet: true,
      run: (key) => scroll(state, key === 'pageup' ? -1 : 1, context),
    },
    ...editorKeys(state.editor, (editor, key) => editWith(state, editor, key)),
  ];
}

/** Esc is bound only to close what lies over the puzzle. Leaving is for the game that embeds this. */
export function solvingKeys(state: Solving, context: Context): Keys {
  const { overlay } = state;
  if (overlay?.kind === 'picker') return pickerKeys(state, overlay.selected, context.settings.caretKey);
  if (overlay?.kind === 'give-up') {
    return giveUpKeys(
      () => step({ ...state, ending: 'gave-up' }),
      () => showOverlay(state, undefined),
    );
  }
  return mainKeys(state, context);
}
