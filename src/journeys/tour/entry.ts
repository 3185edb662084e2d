import type { GameEntry, StationNotes } from '../../core/game.ts';
import { MOST_STARS, STATIONS, starsIn, tourProgress } from './progress.ts';

const tourNotes: StationNotes = {
  progressText: ({ profile }) =>
    profile.progress.tour && `★ ${starsIn(tourProgress(profile))} of ${STATIONS * MOST_STARS}`,
  carriages: ({ profile }) => tourProgress(profile).lines,
  next(_, { profile }) {
    const { length } = tourProgress(profile).passed;
    return { label: length < STATIONS ? `station ${length + 1}` : 'the map', options: {} };
  },
};

/** The Grand Tour, whose stations are played at these games. */
export function tourEntry(games: readonly GameEntry[]): GameEntry {
  return {
    id: 'tour',
    menuLabel: '[G]rand Tour',
    tab: 'Tour',
    blurb: 'Thirty stations, every game, and one mystery.',
    keepsLobby: true,
    startsInLobby: true,
    isJourney: true,
    flags: {
      station: { type: 'integer', min: 1, max: STATIONS, describe: 'Play this station, if you have reached it' },
    },
    load: async () => (await import('./game.ts')).loadTourGame(games),
    station: tourNotes,
    loadScoreSheet: async () => (await import('./score-sheet.ts')).tourSheet,
  };
}
