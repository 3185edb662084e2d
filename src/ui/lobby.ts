import type * as v from 'valibot';
import { cycle, highest } from '../common/numbers.ts';
import { counted } from '../common/text.ts';
import { progressOf } from '../core/profile.ts';
import {
  type Binding,
  type Context,
  type Effect,
  type Scene,
  type Screen,
  type Step,
  scene,
  step,
} from '../core/screen.ts';
import { type Field, fieldKeys, fieldLine, formTyping, selectionKeys } from './form.ts';
import { arrowsBetween, clickable, type Line } from './line.ts';
import type { Editor } from './line-editor.ts';
import { hotkeyOf, MENU_TEXT_WIDTH, type MenuItem, menuFrame, menuLine, withoutBrackets } from './menu.ts';

/** A setting, whose label may hold a hotkey in brackets. Enter on it starts the game, or does `starts` if it has that. */
export type Setting<Values> = Field<Values> & { starts?: readonly Effect[] };

type Row<Values> = MenuItem | Setting<Values>;

/** One row, or a row and those that it calls for, such as the path that "a file of your own" needs. */
type Choice<Values> = Row<Values> | readonly Row<Values>[];

/** What a game offers before play. `Values` is its progress, which its settings change. */
export interface Lobby<Values> {
  /** The header line and the banner. */
  title: string;
  /** Up to three lines under the banner. */
  intro: readonly Line[];
  /** The label of the box. */
  label: string;
  start: MenuItem;
  choices: readonly [Choice<Values>?, Choice<Values>?, Choice<Values>?];
  /** Shown after M. Their hotkeys work from the first view too. */
  more: readonly Row<Values>[];
  help: string[];
}

interface LobbyState {
  showsMore: boolean;
  /** Start is row 0 in both views. */
  selected: number;
  editor?: Editor;
}

/** The lobby as it stands at one key or one paint. */
interface Shown<Values> {
  lobby: Lobby<Values>;
  values: Values;
  state: LobbyState;
  rows: Row<Values>[];
  remember(changes: Partial<Values>): Effect[];
}

const FIRST_VIEW: LobbyState = { showsMore: false, selected: 0 };
const MORE_VIEW: LobbyState = { showsMore: true, selected: 1 };
const NAMED_BESIDE_MORE = 3;
const MORE_LABEL = '[M]ore';

const isSetting = <Values>(row: Row<Values> | undefined): row is Setting<Values> => row !== undefined && 'kind' in row;

function moreItem<Values>(more: readonly Row<Values>[]): MenuItem {
  const labels = more.map(({ label }) => label.trim());
  const named = labels.slice(0, NAMED_BESIDE_MORE).map(withoutBrackets).join(', ');
  const others = labels.length - NAMED_BESIDE_MORE;
  const note = others > 0 ? `${named} and ${counted(others, 'other')}` : named;
  return { label: MORE_LABEL, note, about: `${labels.join(', ')}.`, effects: [] };
}

function rowsOf<Values>({ start, choices, more }: Lobby<Values>, showsMore: boolean): Row<Values>[] {
  if (showsMore) return [start, ...more];
  return [start, ...choices.flatMap((choice) => choice ?? []), ...(more.length > 0 ? [moreItem(more)] : [])];
}

/** After a game or a page the lobby is back on Start, which may by then have become Resume. */
function choose<Values>({ lobby, state }: Shown<Values>, row: Row<Values>): Step<LobbyState> {
  if (row.label === MORE_LABEL) return step(MORE_VIEW);
  const effects = isSetting(row) ? row.starts : row.effects;
  // The selection stays on a setting, so that a path which cannot be read can be corrected.
  if (!effects) return step(state, ...lobby.start.effects);
  return step(effects.every(({ type }) => type === 'notice') ? state : FIRST_VIEW, ...effects);
}

/** Changes a setting and selects it, in whichever view holds it, so that the change is seen. */
function turn<Values>({ lobby, remember }: Shown<Values>, row: Row<Values>, by: number): Step<LobbyState> {
  const showsMore = lobby.more.includes(row);
  const changes = isSetting(row) && row.kind === 'choice' ? row.turn(by) : {};
  return step({ showsMore, selected: rowsOf(lobby, showsMore).indexOf(row) }, ...remember(changes));
}

function hotkeys<Values>(shown: Shown<Values>): Binding<LobbyState>[] {
  const { lobby, state } = shown;
  const rows = [...rowsOf(lobby, false), ...lobby.more].filter(({ label }) => hotkeyOf(label) !== '');
  return rows.map((row) => {
    const keys = [hotkeyOf(row.label)];
    if (row.label === MORE_LABEL)
      return {
        keys,
        label: state.showsMore ? 'less' : 'more',
        run: () => step(state.showsMore ? FIRST_VIEW : MORE_VIEW),
      };
    return {
      keys,
      label: withoutBrackets(row.label),
      quiet: true,
      run: () => (isSetting(row) ? turn(shown, row, 1) : choose(shown, row)),
    };
  });
}

/** While no setting is selected, ← and → change the first one of the first view. */
function changeKeys<Values>(shown: Shown<Values>, row: Row<Values>): Binding<LobbyState>[] {
  const { lobby, values, state, remember } = shown;
  if (isSetting(row)) return fieldKeys(row, { ...state, values }, remember);
  const first = rowsOf(lobby, false).find(isSetting);
  if (!first || state.showsMore) return [];
  const label = withoutBrackets(first.label).toLowerCase();
  return [{ keys: ['left', 'right'], label, run: (key) => turn(shown, first, key === 'left' ? -1 : 1) }];
}

function keysOf<Values>(shown: Shown<Values>): Binding<LobbyState>[] {
  const { state, rows } = shown;
  const row = rows[state.selected] as Row<Values>;
  const isTyping = isSetting(row) && row.kind === 'text';
  const move = (by: number): Step<LobbyState> =>
    step({ showsMore: state.showsMore, selected: cycle(state.selected, by, rows.length) });
  return [
    {
      keys: ['enter'],
      label: state.selected === 0 || isSetting(row) ? 'start' : 'choose',
      run: () => choose(shown, row),
    },
    ...selectionKeys(move),
    ...changeKeys(shown, row),
    ...(isTyping ? [] : hotkeys(shown)),
    ...(state.showsMore ? [{ keys: ['escape'], label: 'back', run: () => step(FIRST_VIEW) }] : []),
  ];
}

function linesOf<Values>({ rows, state }: Shown<Values>): Line[] {
  const labelWidth = highest(rows.filter((row) => isSetting(row) || row.note).map(({ label }) => label.length)) + 1;
  return rows.map((row, index) => {
    const selected = index === state.selected;
    const arrows = arrowsBetween(state.selected, index);
    if (isSetting(row))
      return clickable(fieldLine(row, { selected, editor: state.editor }, labelWidth, MENU_TEXT_WIDTH), arrows);
    // A click moves the selection first, because a row that takes text would type a hotkey.
    return menuLine({ ...row, label: row.label.padEnd(labelWidth) }, selected, MENU_TEXT_WIDTH, [...arrows, 'enter']);
  });
}

/** The screen that opens every game. It holds no values of its own: it reads them from the profile, and writes them there. */
export function lobbyScene<Values extends object>(
  game: string,
  progressSchema: v.GenericSchema<unknown, Values>,
  lobbyFor: (values: Values, context: Context) => Lobby<Values>,
): Scene {
  const remember = (progress: Partial<Values>): Effect[] => [{ type: 'remember', game, progress }];
  function shownAt({ showsMore, selected, editor }: LobbyState, context: Context): Shown<Values> {
    const values = progressOf(context.profile, game, progressSchema);
    const lobby = lobbyFor(values, context);
    const rows = rowsOf(lobby, showsMore);
    return {
      lobby,
      values,
      rows,
      remember,
      state: { showsMore, editor, selected: Math.min(selected, rows.length - 1) },
    };
  }
  const screen: Screen<LobbyState> = {
    help: (state, context) => shownAt(state, context).lobby.help,
    keys: (state, context) => keysOf(shownAt(state, context)),
    update(stored, event, context) {
      const { rows, values, state } = shownAt(stored, context);
      const settings = rows.map((row) => (isSetting(row) ? row : undefined));
      return formTyping(settings, { ...state, values }, event, remember);
    },
    view(stored, context) {
      const shown = shownAt(stored, context);
      const { lobby, rows, state } = shown;
      const label = state.showsMore ? `${lobby.label} · More` : lobby.label;
      const about = rows[state.selected]?.about;
      return menuFrame({ ...lobby, label, lines: linesOf(shown), selected: state.selected, about }, context.size);
    },
  };
  return scene(screen, FIRST_VIEW);
}
