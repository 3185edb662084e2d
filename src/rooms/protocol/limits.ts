export const SEATS = { fewest: 2, most: 40 } as const;
export const MOST_WATCHERS = 100;
/** How many games' results a room keeps, and how many names in an evening's totals. */
export const GAMES_KEPT = 100;
export const TOTALS_KEPT = 200;
export const DEFAULT_PORT = 4468;
