import type { StationNotes } from '../../core/game.ts';

export const riddlesNotes: StationNotes = {
  progressText({ profile }) {
    const met = Object.values(profile.progress.riddles?.met ?? {});
    return met.length > 0 ? `${met.filter((each) => Array.isArray(each) && each[1]).length} solved` : undefined;
  },
};
