import * as v from 'valibot';
import type { Effect } from '../../core/effects.ts';
import type { TopEntry } from '../../core/ports.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import { type Step, step } from '../../core/screen.ts';
import { JUST_OPENED, type Settling } from '../../core/settling.ts';
import type { OnlineReply } from '../client/requests.ts';
import type { RoomView } from '../protocol/server-messages.ts';
import { chainTable } from './chain-table.ts';
import { raceTable } from './race-table.ts';
import { regexTable } from './regex-table.ts';
import type { Live, Table } from './table.ts';

/** One stay in one room. */
export interface Visit {
  /** The server's address, as an invite shows it. */
  server: string;
  code?: string;
  /** The server runs inside this game, and ends with the visit. */
  ownServer: boolean;
  /** Opened by `host` or `join`, which end with an error if no seat is had. */
  fromCommand: boolean;
  line: 'up' | 'lost' | 'mending';
  /** Its `play.elapsedMs` runs on between the server's messages. */
  room?: RoomView;
  /** The table's own state, while a game is on. */
  local?: unknown;
  recorded?: string;
  settling: Settling;
  topTen?: readonly TopEntry[];
  leaving?: boolean;
}

const TOKENS_KEPT = 4;

/** Lets a player who restarts the game reclaim their seat. Several are kept, as two terminals may share a profile. */
const ticketsSchema = v.object({
  tickets: v.fallback(v.array(v.object({ invite: v.string(), token: v.string() })), []),
});

export function ticketsOf(profile: Profile): { invite: string; token: string }[] {
  return progressOf(profile, 'online', ticketsSchema).tickets;
}

export function tableOf({ room }: Visit): { table: Table; live: Live } | undefined {
  if (!room?.play) return undefined;
  const table = { race: raceTable, regex: regexTable, chain: chainTable }[room.play.match.game] as Table;
  return { table, live: { room, ...room.play } };
}

export function withLocal(visit: Visit, { state: local, effects }: Step<unknown>): Step<Visit> {
  return { state: { ...visit, local }, effects };
}

function entered(before: Visit, room: RoomView): Step<Visit> {
  const { result } = room;
  const record: Effect[] = [];
  if (result && result.id !== before.recorded) {
    const { game, ...outcome } = result.outcome;
    record.push({ type: 'record', game, id: `online-${result.id}`, outcome });
  }
  const ended = Boolean(before.room?.play) && !room.play;
  const visit: Visit = {
    ...before,
    room,
    line: 'up',
    recorded: result?.id,
    settling: ended ? JUST_OPENED : before.settling,
  };
  const now = tableOf(visit);
  if (!now) return step({ ...visit, local: undefined }, ...record);
  const isNew = before.room?.round !== room.round || before.room.play?.match.game !== now.live.match.game;
  const local = isNew
    ? now.table.open(now.live)
    : before.line === 'up'
      ? step(visit.local)
      : now.table.resend(visit.local, now.live);
  return step({ ...visit, local: local.state, topTen: undefined }, ...record, ...(local.effects ?? []));
}

export function afterReply(visit: Visit, reply: OnlineReply, profile: Profile): Step<Visit> {
  const { room } = visit;
  switch (reply.type) {
    case 'hosting':
      return step({ ...visit, server: reply.address });
    case 'seated': {
      const others = ticketsOf(profile).filter(({ token }) => token !== reply.token);
      const tickets = [...others, { invite: `${visit.server}/${reply.code}`, token: reply.token }].slice(-TOKENS_KEPT);
      return step(
        { ...visit, code: reply.code, line: 'mending' },
        { type: 'remember', game: 'online', progress: { tickets } },
      );
    }
    case 'room':
      return entered(visit, reply.room);
    case 'progress':
      return step(
        room?.play && room.round === reply.round
          ? { ...visit, room: { ...room, play: { ...room.play, lanes: reply.lanes } } }
          : visit,
      );
    case 'top':
      return step(room?.play ? visit : { ...visit, topTen: reply.entries });
    case 'refused': {
      const now = tableOf(visit);
      return now
        ? withLocal(visit, now.table.refused(visit.local, reply))
        : step(visit, { type: 'notice', text: reply.message });
    }
    case 'lost':
      return step({ ...visit, line: 'lost' });
    case 'failed':
      if (visit.fromCommand && !room)
        return step(visit, {
          type: 'quit',
          failure: { message: reply.message, wrongUsage: reply.reason === 'bad-setup' },
        });
      return step(visit, { type: 'back' }, { type: 'notice', text: reply.message });
  }
}
