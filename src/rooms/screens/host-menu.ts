import {
  type Binding,
  type Context,
  type Effect,
  type ScreenEvent,
  type Step,
  step,
  withEffects,
} from '../../core/screen.ts';
import { type Form, formKeys, formTyping } from '../../ui/form.ts';
import { mapBindings } from '../../ui/keys.ts';
import { bold, divider, type Line, paragraph, selectable, span } from '../../ui/line.ts';
import { inColumns } from '../../ui/match-panes.ts';
import { type MenuItem, menuKeys, menuLine } from '../../ui/menu.ts';
import { body, box, centredIn, inner, type Pane, pageStart, positionKeys, type Size } from '../../ui/pane.ts';
import { send } from '../client/link.ts';
import type { RoomView } from '../protocol/server-messages.ts';
import { formPanes, withInputErrorShown } from './form-screen.ts';
import { flagsOf, gameFields, type OnlineValues, seatingOf, setupOf, valuesInRoom } from './host-fields.ts';
import { type HostOverlay, inviteOf, isHostOverlay, type Overlay, type RoomState } from './room-state.ts';

/** `changes` are made to the screen's state as the menu closes. */
type HostItem = MenuItem & { changes?: Partial<RoomState> };

const MENU_WIDTH = 60;
const REMOVE_COLUMNS = 3;
/** For someone who has taken the room over, or has started the game again. */
const FILE_UNKNOWN = 'A change drops the file now in use, unless you name it again.';

const showing = (state: RoomState, overlay: Overlay | undefined, ...effects: readonly Effect[]): Step<RoomState> =>
  step({ ...state, overlay }, ...effects);

export function hostMenuKey(state: RoomState, { you, host }: RoomView): Binding<RoomState>[] {
  if (you !== host) return [];
  return [{ keys: ['h'], label: 'host menu', run: () => showing(state, { kind: 'host', selected: 0 }) }];
}

/** Tells the room when the host's menu opens or closes, so that a ready class does not start a game under it. */
export function withChoosingTold(before: RoomState, next: Step<RoomState>): Step<RoomState> {
  const { overlay, connection, room } = next.state;
  const choosing = isHostOverlay(overlay);
  // A message may have been lost with the connection, or have come from a window that is now closed.
  const hasReturned = before.connection !== 'up' && connection === 'up' && room?.you === room?.host;
  if (choosing === (hasReturned ? room?.choosing : isHostOverlay(before.overlay))) return next;
  return withEffects(next, send({ type: 'choosing', choosing }));
}

function itemsOf(state: RoomState, room: RoomView, { profile }: Context): HostItem[] {
  const change: HostItem = {
    label: '[C]hange the game',
    about: 'Choose another game, other options or computer players. Everyone stays in the room.',
    effects: room.ownContent && !state.choice ? [{ type: 'notice', text: FILE_UNKNOWN }] : [],
    changes: {
      overlay: {
        kind: 'change',
        form: { values: valuesInRoom(state.games, profile, room, state.choice), selected: 0 },
      },
    },
  };
  const remove: HostItem = {
    label: '[R]emove a player',
    about: 'Lock the room as well, or they can come back.',
    effects: [],
    changes: { overlay: { kind: 'remove', selected: 0 } },
  };
  const lock: HostItem = {
    label: room.locked ? 'Un[l]ock the room' : '[L]ock the room',
    about: 'Nobody new can enter a locked room. A player who drops can still come back.',
    effects: [send({ type: 'lock', locked: !room.locked })],
  };
  const end: HostItem = {
    label: '[E]nd the evening',
    about: 'Shows everyone the podium. The next game begins a new count of points.',
    effects: [send({ type: 'podium' })],
  };
  const save: HostItem = {
    label: '[S]ave the results',
    about: "Every game's places, scores and points, as CSV for a spreadsheet.",
    effects: [send({ type: 'history' })],
    changes: { csv: '', byQuestion: false },
  };
  const saveQuestions: HostItem = {
    label: 'Save them [q]uestion by question',
    about: 'What each player answered to each riddle, with their name, as CSV.',
    effects: [send({ type: 'history', questions: true })],
    changes: { csv: '', byQuestion: true },
  };
  return room.play ? [remove, lock] : [change, remove, lock, ...(room.round > 0 ? [end, save, saveQuestions] : [])];
}

function removable({ members, watchers, you }: RoomView): { id: number; name: string }[] {
  return [...members, ...watchers].filter(({ id }) => id !== you);
}

function confirmChange(state: RoomState, { values }: Form<OnlineValues>, { library }: Context): Step<RoomState> {
  return withInputErrorShown(state, () => {
    const setup = setupOf(state.games, values, library);
    return showing(
      { ...state, choice: { game: setup.game, flags: flagsOf(state.games, values) } },
      undefined,
      { type: 'remember', game: 'online', progress: { options: values.options } },
      send({ type: 'setup', setup, ...seatingOf(values) }),
    );
  });
}

const withForm = (state: RoomState, { state: form, effects = [] }: Step<Form<OnlineValues>>): Step<RoomState> =>
  showing(state, { kind: 'change', form }, ...effects);

export function hostOverlayKeys(
  state: RoomState,
  room: RoomView,
  overlay: HostOverlay,
  context: Context,
): Binding<RoomState>[] {
  const back: Binding<RoomState> = { keys: ['escape'], label: 'back', run: () => showing(state, undefined) };
  if (overlay.kind === 'change') {
    const fields = gameFields(state.games, overlay.form.values, context);
    return [
      { keys: ['enter'], label: 'change the game', run: () => confirmChange(state, overlay.form, context) },
      ...mapBindings(formKeys(fields, overlay.form), (next) => withForm(state, next)),
      back,
    ];
  }
  if (overlay.kind === 'remove') {
    const others = removable(room);
    const chosen = others[Math.min(overlay.selected, others.length - 1)];
    const range = { position: overlay.selected, last: others.length - 1, page: 10 };
    const remove = chosen
      ? [
          {
            keys: ['enter'],
            label: 'remove',
            run: () => showing(state, undefined, send({ type: 'remove', id: chosen.id })),
          },
        ]
      : [];
    return [
      ...remove,
      ...positionKeys('select', range, (selected) => showing(state, { kind: 'remove', selected })),
      back,
    ];
  }
  const items = itemsOf(state, room, context);
  const select = ({ state: next }: Step<typeof overlay>): Step<RoomState> => showing(state, next);
  const choose = ({ state: { selected }, effects = [] }: Step<typeof overlay>): Step<RoomState> =>
    step({ ...state, overlay: undefined, ...items[selected]?.changes }, ...effects);
  const bindings = menuKeys(items, overlay).flatMap((binding) =>
    mapBindings([binding], binding.keys.includes('up') ? select : choose),
  );
  return [...bindings, back];
}

export function typeInHostOverlay(
  state: RoomState,
  overlay: HostOverlay,
  event: ScreenEvent,
  context: Context,
): Step<RoomState> {
  if (overlay.kind !== 'change') return step(state);
  return withForm(state, formTyping(gameFields(state.games, overlay.form.values, context), overlay.form, event));
}

function removePane(room: RoomView, selected: number, size: Size): Pane {
  const others = removable(room);
  const { width, height } = inner(body(size));
  const chosen = Math.min(selected, others.length - 1);
  const first = pageStart(chosen, height * REMOVE_COLUMNS);
  const names = others.map(
    ({ name }, index): Line => (index === chosen ? [bold('> ', 'key'), bold(name)] : `  ${name}`),
  );
  const lines = selectable(names, chosen).slice(first, first + height * REMOVE_COLUMNS);
  const shown =
    lines.length > 0
      ? inColumns(lines, Math.ceil(lines.length / height), width)
      : [[span('Nobody else is here.', 'dim')]];
  return box(body(size), 'Remove whom?', shown);
}

/** `beneath` is what the overlay lies over. */
export function hostOverlayPanes(
  state: RoomState,
  room: RoomView,
  overlay: HostOverlay,
  beneath: Pane[],
  context: Context,
): Pane[] {
  const { size } = context;
  if (overlay.kind === 'change')
    return formPanes('Next game', gameFields(state.games, overlay.form.values, context), overlay.form, size);
  if (overlay.kind === 'remove') return [removePane(room, overlay.selected, size)];
  const items = itemsOf(state, room, context);
  // No game's own screen shows it, and a latecomer needs it.
  const invite = room.play ? [...paragraph(`Invite: ${inviteOf(state)}`, MENU_WIDTH - 4, 'accent'), ''] : [];
  const rect = centredIn(body(size), MENU_WIDTH, invite.length + items.length + 5);
  const { width } = inner(rect);
  const about = paragraph(items[overlay.selected]?.about ?? '', width, 'dim');
  return [
    ...beneath,
    box(rect, 'Host menu', [
      ...invite,
      ...items.map((item, index) => menuLine(item, index === overlay.selected, width)),
      divider(width),
      ...about,
    ]),
  ];
}
