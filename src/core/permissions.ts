/** What a player may do besides playing. A local player may do all of it, and an SSH guest none. */
export const PERMISSIONS = ['read-files', 'run-programs', 'use-network', 'suspend', 'manage-players'] as const;

export type Permission = (typeof PERMISSIONS)[number];
