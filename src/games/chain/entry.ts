import type { GameEntry, StationNotes } from '../../core/game.ts';
import { LIST_NAMES, ROOM_TURN_SECONDS } from './choices.ts';

const chainNotes: StationNotes = {
  progressText({ profile }) {
    const { list, level } = profile.progress.chain ?? {};
    return list || level ? `${list ?? 'names'} · ${level ?? 'normal'}` : undefined;
  },
  next: ({ first: _, ...options }) => ({ label: 'a new chain', options }),
};

export const chainEntry: GameEntry = {
  id: 'chain',
  menuLabel: '[L]ast Letter',
  tab: 'Chain',
  blurb: 'A word chain, typed or spoken: mind the last letter.',
  keepsLobby: true,
  flags: {
    list: {
      type: 'file',
      names: LIST_NAMES,
      describe: 'A built-in word list, or a file of words: plain text, CSV or JSON',
      room: { label: 'Word list', about: 'The words that count.', initial: 'names' },
    },
    column: {
      type: 'string',
      describe: 'Which column of your file holds the words: its heading or number, or all',
      room: {},
    },
    lang: {
      type: 'choice',
      choices: ['en', 'tr'],
      describe: "The language of your file's words",
      room: { initial: 'en' },
    },
    letters: {
      type: 'integer',
      min: 1,
      max: 3,
      describe: 'How many letters carry over',
      room: { label: 'Link length', initial: 1 },
    },
    from: {
      type: 'choice',
      choices: ['end', 'start'],
      describe: 'Which end of a word gives the link',
      room: { label: 'Link from', initial: 'end' },
    },
    chance: {
      type: 'integer',
      min: 0,
      max: 100,
      names: ['level'],
      describe: 'How often the computer finds an answer: in per cent, or by level',
    },
    restricted: {
      type: 'boolean',
      describe: '--no-restricted lets a word be used twice',
      room: { label: 'Restricted', about: 'When on, no word may be used twice.', initial: true },
    },
    level: { type: 'choice', choices: ['easy', 'normal', 'hard'], describe: "The computer's skill" },
    timer: { type: 'integer', min: 0, max: 3600, describe: 'Seconds for a turn; 0 is off' },
    players: { type: 'string', describe: 'Two to four of human, computer and auto, joined by commas' },
    first: { type: 'string', describe: 'The opening word', room: {} },
    voice: { type: 'boolean', describe: 'Hear the words, and speak yours' },
  },
  online: {
    title: 'Last Letter',
    order: 3,
    flags: {
      timer: {
        type: 'integer',
        min: 0,
        max: 3600,
        describe: 'Seconds for a turn, or for a riddle; a room always has a timer',
        room: {
          label: 'Turn timer',
          about: 'Seconds for a turn. Running out costs a life.',
          initial: ROOM_TURN_SECONDS,
          steps: [10, 15, 20, 30, 45, 60],
        },
      },
    },
    load: async () => (await import('./online/game.ts')).chainOnline,
  },
  load: async () => (await import('./game.ts')).chainGame,
  station: chainNotes,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).chainSheet,
  dailyStop: { title: 'Chain', position: 3, load: async () => (await import('./stop.ts')).chainStop },
  tourStop: async () => (await import('./stop.ts')).chainTourStop,
};
