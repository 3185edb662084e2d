import type { RoomGame } from '../games.ts';

/** What rooms have gained since the first release. A game names its own additions. */
export const FEATURES = {
  largeRooms: 'large-rooms',
  watching: 'watching',
  computers: 'computers',
  hostControls: 'host-controls',
} as const;

/** What a client or a server with these games says at the handshake. */
export function understood(games: readonly RoomGame[]): string[] {
  return [...Object.values(FEATURES), ...games.flatMap(({ id, features = [] }) => [id, ...features])];
}

export function needsOf({ id, setup: rules }: RoomGame, setup: object): readonly string[] {
  return rules.needs?.(setup) ?? [id];
}
