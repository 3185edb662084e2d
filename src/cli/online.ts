import { InputError } from '../core/errors.ts';
import { loadRoomGames, type RoomGame } from '../online/games.ts';
import { parseAddress, parseInvite } from '../online/protocol/invite.ts';
import { SEATS } from '../online/protocol/limits.ts';
import { setupFromFlags } from '../online/protocol/setup.ts';
import type { Destination } from '../online/screens/room.ts';
import type { Arguments, Tools } from './command.ts';

function enter(room: Destination, { play }: Tools): Promise<void> {
  return play([{ type: 'open', page: 'online', options: { room: { ...room, fromCommand: true } } }]);
}

export async function hostRoom(
  { game, seats = SEATS.fewest, server, bind, port, ...flags }: Arguments,
  tools: Tools,
): Promise<void> {
  if (server !== undefined && (bind !== undefined || port !== undefined)) {
    throw new InputError('--bind and --port are for a server of your own: leave them out with --server.');
  }
  const games = await loadRoomGames(tools.games);
  const implied = games.find((each) => Object.keys(flags).some((name) => name in each.flags));
  const chosen = games.find(({ id }) => id === game) ?? implied ?? (games[0] as RoomGame);
  const setup = setupFromFlags(chosen, flags, tools.library);
  const address = server === undefined ? undefined : parseAddress(String(server));
  return enter(
    {
      kind: 'host',
      seats: Number(seats),
      setup,
      seed: tools.globals.seed,
      address,
      bind: bind as string | undefined,
      port: port as number | undefined,
    },
    tools,
  );
}

export function joinRoom({ invite }: Arguments, tools: Tools): Promise<void> {
  return enter({ kind: 'join', ...parseInvite(String(invite)) }, tools);
}
