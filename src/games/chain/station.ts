import type { StationNotes } from '../../core/game.ts';

export const chainNotes: StationNotes = {
  standing({ profile }) {
    const { list, level } = profile.progress.chain ?? {};
    return list || level ? `${list ?? 'names'} · ${level ?? 'normal'}` : undefined;
  },
  next: ({ first: _, ...options }) => ({ label: 'a new chain', options }),
};
