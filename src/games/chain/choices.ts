// The values of the game's flags. They load at every start, with the entry, so this file imports nothing.

export const LIST_NAMES = [
  'names',
  'names-tr',
  'words',
  'countries',
  'cities',
  'animals',
  'food',
  'jobs',
  'house',
] as const;
export type ListName = (typeof LIST_NAMES)[number];

/** For each turn in a room, unless the host says otherwise. */
export const ROOM_TURN_SECONDS = 20;
