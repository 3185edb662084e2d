import type { Effect } from '../../core/effects.ts';
import { InputError } from '../../core/errors.ts';
import { textField } from '../../core/form.ts';
import { menuScene } from '../../core/menu-screen.ts';
import { progressOf } from '../../core/profile.ts';
import type { Context, Scene } from '../../core/screen.ts';
import { setupFromFlags } from '../client/setup-from-flags.ts';
import { type Address, parseAddress, parseInvite } from '../protocol/invite.ts';
import { type Booking, bookingSchema, flagsOf, hostFields, serverField } from './booking.ts';
import { type BookingForm, bookingScene } from './booking-form.ts';
import { type Destination, roomScene } from './room.ts';
import { topTenScene } from './top-ten.ts';

/** The options of the `online` page. With none, it is the menu. */
export type OnlinePage = { form?: 'host' | 'join' | 'top'; room?: Destination; top?: { address?: Address } };

const open = (options: OnlinePage): Effect => ({ type: 'open', page: 'online', options });
const addressOf = ({ server }: Booking): Address | undefined =>
  server.trim() === '' ? undefined : parseAddress(server);

const HELP = [
  'One player hosts a room and reads out its invite, and the others join with it. There is no account and no central service: the game contacts only the address that you type.',
  'A room on your own machine reaches your local network. For friends further off, someone runs "riddle-express serve", and you name that server. The connection is not encrypted unless the address starts with https://.',
];

const FORMS: Record<NonNullable<OnlinePage['form']>, BookingForm> = {
  host: {
    title: 'Host',
    action: 'open the room',
    help: HELP,
    fields: hostFields,
    submit(booking, { library }) {
      const flags = flagsOf(booking);
      if (flags.text === '') throw new InputError('Type the path of a file to race on.');
      const setup = setupFromFlags(booking.game, flags, library);
      return open({ room: { kind: 'host', seats: booking.seats, setup, address: addressOf(booking) } });
    },
  },
  join: {
    title: 'Join',
    action: 'join',
    help: HELP,
    fields: (booking) => [
      textField(booking, 'invite', {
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
    fields: (booking) => [
      serverField(booking, 'Blank shows the games hosted on this machine. Or type the HOST:PORT of a server.'),
    ],
    submit: (booking) => open({ top: { address: addressOf(booking) } }),
  },
};

function menu(): Scene {
  return menuScene(() => ({
    title: 'Online',
    intro: 'Race, duel or chain with up to seven friends. No account needed.',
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

export function onlinePage({ request, context }: { request: { options?: OnlinePage }; context: Context }): Scene {
  const { form, room, top } = request.options ?? {};
  if (room) return roomScene(room, context);
  if (top) return topTenScene(top.address);
  if (!form) return menu();
  // An invite is good for one room, so an old one would only be in the way.
  return bookingScene(FORMS[form], { ...progressOf(context.profile, 'online', bookingSchema), invite: '' });
}
