import type { Effect } from '../../core/effects.ts';
import { textField } from '../../core/form.ts';
import type { GameEntry } from '../../core/game.ts';
import { menuScene } from '../../core/menu-screen.ts';
import type { Context, Scene } from '../../core/screen.ts';
import { loadRoomGames, type RoomGame } from '../games.ts';
import { type Address, parseAddress, parseInvite } from '../protocol/invite.ts';
import { setupFromFlags } from '../protocol/setup.ts';
import { formScene, type OnlineForm } from './form-screen.ts';
import { chosenGame, hostFields, type OnlineValues, serverField, storedValues } from './host-fields.ts';
import { type Destination, roomScene } from './room.ts';
import { topTenScene } from './top-ten.ts';

/** The options of the `online` page. With none, it is the menu. */
export type OnlinePage = { form?: 'host' | 'join' | 'top'; room?: Destination; top?: { address?: Address } };

const open = (options: OnlinePage): Effect => ({ type: 'open', page: 'online', options });
const addressOf = ({ server }: OnlineValues): Address | undefined =>
  server.trim() === '' ? undefined : parseAddress(server);

const HELP = [
  'One player hosts a room and reads out its invite, and the others join with it. There is no account and no central service: the game contacts only the address that you type.',
  'A room on your own machine reaches your local network. For friends further off, someone runs "riddle-express serve", and you name that server. The connection is not encrypted unless the address starts with https://.',
];

const formsFor = (games: readonly RoomGame[]): Record<NonNullable<OnlinePage['form']>, OnlineForm> => ({
  host: {
    title: 'Host',
    action: 'open the room',
    help: HELP,
    fields: (values) => hostFields(games, values),
    submit(values, { library }) {
      const game = chosenGame(games, values);
      const setup = setupFromFlags(game, values.options[game.id] ?? {}, library);
      return open({ room: { kind: 'host', seats: values.seats, setup, address: addressOf(values) } });
    },
  },
  join: {
    title: 'Join',
    action: 'join',
    help: HELP,
    fields: (values) => [
      textField(values, 'invite', {
        label: 'Invite',
        about: 'Type or paste what the host reads out. Capitals make no difference, and Ctrl-U clears the line.',
        placeholder: 'HOST:PORT/CODE',
        limit: 250,
      }),
    ],
    submit: ({ invite }) => open({ room: { kind: 'join', ...parseInvite(invite) } }),
  },
  top: {
    title: 'Top ten',
    action: 'show',
    help: HELP,
    fields: (values) => [
      serverField(values, 'Blank shows the games hosted on this machine. Or type the HOST:PORT of a server.'),
    ],
    submit: (values) => open({ top: { address: addressOf(values) } }),
  },
});

function menu(): Scene {
  return menuScene(() => ({
    title: 'Online',
    intro: 'Play with up to seven friends. No account needed.',
    label: 'Connecting services',
    items: [
      {
        label: '[H]ost a room',
        about: 'Choose a game, and get an invite to read out.',
        effects: [open({ form: 'host' })],
      },
      { label: '[J]oin a room', about: "Enter a friend's invite.", effects: [open({ form: 'join' })] },
      { label: '[T]op ten', about: "A server's best results.", effects: [open({ form: 'top' })] },
      { label: '[B]ack', about: 'Return to the station.', effects: [{ type: 'back' }] },
    ],
    help: HELP,
  }));
}

export async function onlinePage({
  request,
  games: entries,
  context,
}: {
  request: { options?: OnlinePage };
  games: readonly GameEntry[];
  context: Context;
}): Promise<Scene> {
  const { form, room, top } = request.options ?? {};
  if (!form && !room && !top) return menu();
  const games = await loadRoomGames(entries);
  if (room) return roomScene(games, room, context);
  if (!form) return topTenScene(games, top?.address);
  return formScene(formsFor(games)[form], storedValues(games, context.profile));
}
