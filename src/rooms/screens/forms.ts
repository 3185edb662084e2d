import { InputError } from '../../common/errors.ts';
import { givenName, NAME_LENGTH } from '../../common/names.ts';
import type { Effect } from '../../core/screen.ts';
import { choiceField, type Field, textField } from '../../ui/form.ts';
import type { RoomGame } from '../entry.ts';
import { type Address, canonicalCode, parseAddress, parseInvite, withJoinCode } from '../protocol/invite.ts';
import type { OnlineForm } from './form-screen.ts';
import { flagsOf, gameFields, type OnlineValues, seatingOf, setupOf } from './host-fields.ts';
import type { Destination } from './room-state.ts';

/** The options of the `online` page. With none, it is the menu. */
export type OnlinePage = { form?: 'host' | 'join' | 'top'; room?: Destination; top?: { address?: Address } };

export const openOnline = (options: OnlinePage): Effect => ({ type: 'open', page: 'online', options });

export const ONLINE_HELP = [
  'One player hosts a room and reads out its invite, and the others join with it. Computer players can fill seats, so you can also play alone. There is no account and no central service: the game contacts only the address that you type.',
  'A room on your own machine reaches your local network. For friends further off, someone runs "riddle-express serve", and you name that server. Connections to other machines are encrypted, and the four groups of symbols in an address prove which server it is.',
];

export const GUEST_HELP = [
  'Everyone on this server sees its open rooms here, and enters one with its number. A private room is not listed: its host gives you its code.',
  'Host a room to choose the game yourself. Computer players can fill seats, so you can also play alone.',
];

const addressOf = ({ server, joinCode }: OnlineValues): Address | undefined =>
  server.trim() === '' ? undefined : withJoinCode(parseAddress(server), joinCode);
const remember = ({ invite: _, watch: __, joinCode: ___, ...progress }: OnlineValues): Effect => ({
  type: 'remember',
  game: 'online',
  progress,
});

function serverField(values: OnlineValues, about: string): Field<OnlineValues> {
  return textField(values, 'server', { label: 'Server', about, placeholder: 'this machine', limit: 200 });
}

function joinCodeField(values: OnlineValues): Field<OnlineValues> {
  const about = "A class's server asks for its join code. Other servers need none.";
  return textField(values, 'joinCode', { label: 'Join code', about, placeholder: 'none', limit: 200 });
}

/** The row for a join code appears once a server is named. */
const joinCodeFields = (values: OnlineValues): Field<OnlineValues>[] =>
  values.server.trim() === '' ? [] : [joinCodeField(values)];

function watchField(values: OnlineValues, about: string): Field<OnlineValues> {
  return choiceField(values, 'watch', {
    label: 'You',
    about,
    choices: [
      [false, 'play'],
      [true, 'watch'],
    ],
  });
}

function hostForm(games: readonly RoomGame[], isGuest: boolean): OnlineForm<OnlineValues> {
  const listed = (values: OnlineValues): Field<OnlineValues> =>
    choiceField(values, 'listed', {
      label: 'Room',
      about: 'Everyone logged in to the server sees an open room. A private one needs its code.',
      choices: [
        [true, 'open'],
        [false, 'private'],
      ],
    });
  return {
    title: 'Host',
    action: 'open the room',
    help: isGuest ? GUEST_HELP : ONLINE_HELP,
    fields: (values, context) => [
      ...gameFields(games, values, context),
      watchField(values, 'A host who watches takes no seat, and has a view fit for a projector.'),
      ...(isGuest
        ? []
        : [
            serverField(
              values,
              'Blank runs a server inside your game, for your local network. Or type the address of a shared one.',
            ),
          ]),
      ...(isGuest || values.server.trim() !== '' ? [listed(values)] : []),
      ...(isGuest ? [] : joinCodeFields(values)),
    ],
    submit(values, { library }) {
      const { watch, listed } = values;
      const [setup, address] = [setupOf(games, values, library), isGuest ? undefined : addressOf(values)];
      return [
        remember(values),
        openOnline({
          room: {
            kind: 'host',
            seating: seatingOf(values),
            setup,
            flags: flagsOf(games, values),
            watch,
            listed,
            address,
          },
        }),
      ];
    },
  };
}

function joinForm(isGuest: boolean): OnlineForm<OnlineValues> {
  return {
    title: 'Join',
    action: 'join',
    help: isGuest ? GUEST_HELP : ONLINE_HELP,
    fields: (values) => [
      textField(values, 'invite', {
        label: isGuest ? 'Code' : 'Invite',
        about: 'Type or paste what the host reads out. Capitals make no difference, and Ctrl-U clears the line.',
        placeholder: isGuest ? 'ten letters and digits' : 'HOST:PORT/XXXX-XXXX-XXXX-XXXX/CODE',
        limit: 250,
      }),
      watchField(values, 'A watcher takes no seat.'),
      ...(isGuest ? [] : [joinCodeField(values)]),
    ],
    submit({ invite, watch, joinCode }) {
      if (!isGuest) {
        const { address, code } = parseInvite(invite);
        return [openOnline({ room: { kind: 'join', watch, address: withJoinCode(address, joinCode), code } })];
      }
      const code = invite.trim().split('/').at(-1) ?? '';
      if (!/^[a-z\d -]{1,30}$/i.test(code)) throw new InputError("Type the room's code, such as KMQ42-XHT79.");
      return [openOnline({ room: { kind: 'join', watch, code: canonicalCode(code) } })];
    },
  };
}

const topForm: OnlineForm<OnlineValues> = {
  title: 'Top ten',
  action: 'show',
  help: ONLINE_HELP,
  fields: (values) => [
    serverField(values, 'Blank shows the games hosted on this machine. Or type the address of a server.'),
    ...joinCodeFields(values),
  ],
  submit: (values) => [remember(values), openOnline({ top: { address: addressOf(values) } })],
};

export function formFor(
  name: NonNullable<OnlinePage['form']>,
  games: readonly RoomGame[],
  isGuest: boolean,
): OnlineForm<OnlineValues> {
  return name === 'host' ? hostForm(games, isGuest) : name === 'join' ? joinForm(isGuest) : topForm;
}

/** For someone who joins a room before they have a player. */
export function nameForm(room: Destination): OnlineForm<{ name: string }> {
  return {
    title: 'Join',
    action: 'join',
    help: ONLINE_HELP,
    fields: (values) => [
      textField(values, 'name', {
        label: 'Your name',
        about: 'What shall the others call you?',
        placeholder: 'type it, then press Enter',
        limit: NAME_LENGTH,
      }),
    ],
    submit: ({ name }) => [
      { type: 'switch-player', name: givenName(name) ?? name },
      { type: 'back' },
      openOnline({ room }),
    ],
  };
}
