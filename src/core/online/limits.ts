export const MESSAGE_BYTES = 200_000;
/** How long a seat is kept for a player whose connection has dropped. */
export const RETURN_WITHIN_MS = 30_000;
/** A room with more seats than this sends leaner messages, and has denser screens. */
export const SMALL_ROOM = 8;
export const COMPUTER_LEVELS = ['easy', 'normal', 'hard'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];
