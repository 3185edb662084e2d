import type { GameEntry } from '../../core/game.ts';
import type { Context, Scene } from '../../core/screen.ts';
import { menuScene } from '../../ui/menu.ts';
import { loadRoomGames, roomEntries, SEATS } from '../entry.ts';
import { formScene } from './form-screen.ts';
import { formFor, nameForm, ONLINE_HELP, type OnlinePage, openOnline } from './forms.ts';
import { storedValues } from './host-fields.ts';
import { openRoomsScene } from './open-rooms.ts';
import { roomScene } from './room.ts';
import { topTenScene } from './top-ten.ts';

interface PageInput {
  request: { options?: OnlinePage };
  games: readonly GameEntry[];
  context: Context;
}

function menu(): Scene {
  return menuScene(() => ({
    title: 'Online',
    intro: `Play a friend, the computer or a class of ${SEATS.most}. No account needed.`,
    label: 'Connecting services',
    items: [
      {
        label: '[H]ost a room',
        about: 'Choose a game, and get an invite to read out.',
        effects: [openOnline({ form: 'host' })],
      },
      {
        label: '[J]oin a room',
        about: "Enter a friend's invite, to play or to watch.",
        effects: [openOnline({ form: 'join' })],
      },
      { label: '[T]op ten', about: "A server's best results.", effects: [openOnline({ form: 'top' })] },
      { label: '[B]ack', about: 'Return to the station.', effects: [{ type: 'back' }] },
    ],
    help: ONLINE_HELP,
  }));
}

async function pageFor({ request, games: entries, context }: PageInput, isGuest: boolean): Promise<Scene> {
  const { form, room, top } = request.options ?? {};
  if (top) return topTenScene(roomEntries(entries), top.address);
  if (room && context.player.id === '') return formScene(nameForm(room), { name: '' });
  if (room) return roomScene(await loadRoomGames(entries), room, isGuest, context);
  if (!form) return isGuest ? openRoomsScene(roomEntries(entries), context) : menu();
  const games = await loadRoomGames(entries);
  return formScene(formFor(form, games, isGuest), storedValues(games, context.profile));
}

export const onlinePage = (input: PageInput): Promise<Scene> => pageFor(input, false);

/** For someone logged in to a server, whose `online` service is `guestOnlineService`. */
export const guestOnlinePage = (input: PageInput): Promise<Scene> => pageFor(input, true);
