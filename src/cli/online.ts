import { InputError } from '../common/errors.ts';
import { counted } from '../common/text.ts';
import type { ComputerLevel } from '../core/online.ts';
import { loadRoomGames, type RoomGame, SEATS } from '../rooms/entry.ts';
import type { Seating } from '../rooms/protocol/client-messages.ts';
import { parseAddress, parseInvite, withJoinCode } from '../rooms/protocol/invite.ts';
import { setupFromFlags } from '../rooms/protocol/setup.ts';
import type { Destination } from '../rooms/screens/room-state.ts';
import type { Arguments, Tools } from './command.ts';

function enter(room: Destination, { play }: Tools): Promise<void> {
  const opening = { type: 'open', page: 'online', options: { room: { ...room, fromCommand: true } } } as const;
  return play([opening], undefined, { asksForName: room.kind === 'join' });
}

function seatingFrom({ seats, computers = 0, level = 'normal', watch }: Arguments): Seating {
  const wanted = Number(computers) + Number(!watch);
  const count = Number(seats ?? Math.min(SEATS.most, Math.max(SEATS.fewest, wanted)));
  if (count >= wanted) return { seats: count, computers: Number(computers), level: level as ComputerLevel };
  throw new InputError(
    `${count} seats are too few for ${counted(Number(computers), 'computer')}${watch ? '' : ' and you'}.`,
  );
}

export async function hostRoom(args: Arguments, tools: Tools): Promise<void> {
  const {
    game,
    seats: _,
    computers: __,
    level: ___,
    watch,
    private: isPrivate,
    server,
    bind,
    port,
    'join-code': joinCode,
    ...flags
  } = args;
  if (server !== undefined && (bind !== undefined || port !== undefined)) {
    throw new InputError('--bind and --port are for a server of your own: leave them out with --server.');
  }
  if (server === undefined && joinCode !== undefined) throw new InputError('--join-code goes with --server.');
  const games = await loadRoomGames(tools.games);
  const implied = games.find((each) => Object.keys(flags).some((name) => name in each.flags));
  const chosen = games.find(({ id }) => id === game) ?? implied ?? (games[0] as RoomGame);
  return enter(
    {
      kind: 'host',
      seating: seatingFrom(args),
      setup: setupFromFlags(chosen, flags, tools.library),
      flags,
      watch: watch === true,
      listed: !isPrivate,
      seed: tools.globals.seed,
      address: server === undefined ? undefined : withJoinCode(parseAddress(String(server)), joinCode),
      bind: bind as string | undefined,
      port: port as number | undefined,
    },
    tools,
  );
}

export function joinRoom({ invite, watch, 'join-code': joinCode }: Arguments, tools: Tools): Promise<void> {
  const { address, code } = parseInvite(String(invite));
  return enter({ kind: 'join', watch: watch === true, address: withJoinCode(address, joinCode), code }, tools);
}
