import { sameName } from '../../core/names.ts';
import type { Entrant, Results } from '../../core/online/match.ts';
import { truncate } from '../../core/text.ts';
import type { RoomGame } from '../games.ts';
import type { Setup } from '../protocol/setup.ts';

export interface Member extends Entrant {
  /** For the first game, or for a rematch. */
  ready: boolean;
  /** When their connection dropped. */
  awaySince?: number;
  wins: number;
}

export interface Room {
  /** Unique, and no secret: results are named after it. */
  id: string;
  game: RoomGame;
  setup: Setup;
  seats: number;
  /** In order of arrival. The first who is not away is the host. */
  members: readonly Member[];
  admitted: number;
  round: number;
  dealt: readonly string[];
  match?: { state: unknown; startsAt: number };
  results?: Results;
}

export function present({ members }: Room): Member[] {
  return members.filter(({ awaySince }) => awaySince === undefined);
}

export function hostOf(room: Room): Member | undefined {
  return present(room)[0] ?? room.members[0];
}

/** Tells equal names apart, with the number kept in sight wherever names are cut short. */
export function distinctName(name: string, { members }: Room): string {
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : `${truncate(name, 10)} (${number})`;
    if (!members.some((member) => sameName(member.name, candidate))) return candidate;
  }
}
