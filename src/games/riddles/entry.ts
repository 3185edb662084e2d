import type { GameEntry, StationNotes } from '../../core/game.ts';
import { KINDS, MODES, MOST_QUESTIONS, QUIZ_SECONDS } from './choices.ts';

const riddlesNotes: StationNotes = {
  progressText({ profile }) {
    const met = Object.values(profile.progress.riddles?.met ?? {});
    return met.length > 0 ? `${met.filter((each) => Array.isArray(each) && each[1]).length} solved` : undefined;
  },
};

export const riddlesEntry: GameEntry = {
  id: 'riddles',
  menuLabel: '[R]iddles',
  tab: 'Riddles',
  blurb: 'Five riddles, each with a one-word answer.',
  flags: {
    mode: { type: 'choice', choices: MODES, describe: 'How many tries and retries' },
    grade: {
      type: 'integer',
      min: 1,
      max: 3,
      describe: 'Only riddles of this grade; 3 is the hardest',
      room: { label: 'Grade', unset: 'any' },
    },
    kind: {
      type: 'choice',
      choices: KINDS,
      describe: 'Only riddles of this kind',
      room: { label: 'Kind', unset: 'any' },
    },
    unsolved: { type: 'boolean', describe: 'Only riddles that you have met and not solved' },
    pack: {
      type: 'file',
      describe: 'Your own riddles: a table, JSON, GIFT, Aiken, flash cards or quiz lines',
      room: { label: 'Own pack' },
    },
    all: { type: 'boolean', describe: 'Play every riddle of the pack, in order' },
  },
  online: {
    title: 'Riddles',
    order: 4,
    flags: {
      timer: {
        type: 'integer',
        min: 5,
        max: 600,
        describe: 'Seconds for each riddle',
        room: { label: 'Timer', initial: QUIZ_SECONDS, steps: [15, 20, 30, 40, 60, 90, 120] },
      },
      questions: {
        type: 'integer',
        min: 1,
        max: MOST_QUESTIONS,
        describe: 'How many riddles a quiz has',
        room: { label: 'Questions', initial: 5, steps: [3, 5, 10, 15, 20, 25, 30, 40, 50, MOST_QUESTIONS] },
      },
      paced: {
        type: 'boolean',
        describe: 'After each riddle, show the answers given and wait for the host',
        room: { label: 'Paced', initial: false },
      },
    },
    load: async () => (await import('./online/game.ts')).riddlesOnline,
  },
  load: async () => (await import('./game.ts')).riddlesGame,
  station: riddlesNotes,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).riddlesSheet,
  syllabus: { id: 'riddles', takesPacks: true, load: async () => (await import('./syllabus.ts')).riddleSyllabus },
  dailyStop: { title: 'Riddle', position: 1, load: async () => (await import('./stop.ts')).riddlesStop },
  tourStop: async () => (await import('./stop.ts')).riddlesTourStop,
};
