export const MESSAGE_BYTES = 200_000;
/** How long a seat is kept for a player whose connection has dropped. */
export const RETURN_WITHIN_MS = 30_000;
