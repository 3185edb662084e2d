import type { OnlineGame } from './protocol/fields.ts';

/** The flags of each game that mean something in a room, where there is no computer and no drill. */
export const ROOM_FLAGS: Readonly<Record<OnlineGame, readonly string[]>> = {
  race: ['passage', 'text', 'time', 'words', 'punctuation', 'numbers'],
  regex: ['difficulty', 'type', 'lesson', 'pack'],
  chain: ['list', 'lang', 'letters', 'from', 'restricted', 'timer', 'first'],
};
