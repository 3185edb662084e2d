// A regex puzzle as a stop of the Daily Express, and as a station of the Grand Tour.
import { counted } from '../../common/text.ts';
import {
  type DailySeed,
  type DailyStop,
  defineDailyStop,
  defineTourStop,
  STOP_PENALTY,
  STOP_POINTS,
  type StopGame,
} from '../../core/game.ts';
import { step } from '../../core/screen.ts';
import { withoutGiveUp } from '../../ui/keys.ts';
import { lessonChallenge } from './challenge.ts';
import type { RegexDetails } from './details.ts';
import { ownEscapesNote } from './explain/syntax.ts';
import { regexGame } from './game.ts';
import type { Lesson } from './lessons.ts';
import { regexProgress } from './progress.ts';
import { moduleOf, type PuzzleType } from './puzzle.ts';
import { startSolving } from './solving/moves.ts';
import { figuresOf } from './solving/state.ts';
import type { RegexState } from './state.ts';
import { FIRST_DIFFICULTY } from './station.ts';

/** Monday to Sunday. */
const TYPES: readonly PuzzleType[] = ['search', 'full', 'replace', 'select', 'extract', 'full', 'search'];

/** Half the tutorial. */
const BEGINNER_LESSONS = 60;

const levelOf = ({ weekday }: DailySeed): number => weekday + 1;
const typeOf = ({ weekday }: DailySeed): PuzzleType => TYPES[weekday] as PuzzleType;

function parText(state: unknown): string {
  const { par, replacement } = (state as RegexState).origin;
  const note = ownEscapesNote(par);
  return `Par was ${par}${replacement === undefined ? '' : ` with ${replacement}`}${note ? ` (${note})` : ''}`;
}

export const regexStop: DailyStop = defineDailyStop<RegexDetails>({
  game: regexGame,
  station: 'Caret Cross',
  summary: 'a regex puzzle',
  rule: 'The regex grows harder from Monday to Sunday, and a gentler one is on offer for fewer points.',
  task: (seed) => `One regex puzzle, at level ${levelOf(seed)}: ${moduleOf(typeOf(seed)).name}.`,
  scoring: `Par earns them all; a hint costs ${STOP_PENALTY}.`,
  start: (seed, context) => regexGame.start({ difficulty: levelOf(seed), type: typeOf(seed) }, seed.random, context),
  gentler: {
    isOffered: (seed) => levelOf(seed) > 1,
    suits(profile) {
      const { best, difficulty } = regexProgress(profile);
      return Object.keys(best).length < BEGINNER_LESSONS && difficulty <= FIRST_DIFFICULTY;
    },
    start: (seed, context) => regexGame.start({ difficulty: 1, type: 'search' }, seed.random, context),
  },
  afterSkip: parText,
  score({ details: { solution, length, par, hints } }, state) {
    if (solution === '') return { points: 0, remark: `Not solved. ${parText(state)}` };
    return {
      points: Math.max(STOP_PENALTY, STOP_POINTS * Math.min(1, par / length) - (hints > 0 ? STOP_PENALTY : 0)),
      remark: `Solved in ${counted(length, 'character')}${hints > 0 ? ', with a hint' : ''}, against ${par}. ${parText(state)}`,
    };
  },
});

interface RegexSetup {
  lesson: Lesson;
  /** A pattern for the characters that cannot be typed. */
  jammed?: string;
}

const { play, outcomes, suspension } = regexGame as StopGame<RegexState>;

export const regexTourStop = defineTourStop<RegexSetup, RegexState>(({ lesson, jammed }) => ({
  game: {
    outcomes,
    suspension,
    play: {
      ...play,
      // Giving up would show par, which is what the third star is for.
      keys: (state, context) => withoutGiveUp(play.keys(state, context)),
      update(state, event, context) {
        const isJammed = jammed && 'text' in event && new RegExp(jammed).test(event.text ?? '');
        if (isJammed) return step(state, { type: 'notice', text: 'Clunk. That key is jammed.' });
        return play.update?.(state, event, context) ?? step(state);
      },
      help: () => [
        `${moduleOf(lesson.type).task} ${moduleOf(lesson.type).legend}`,
        'Hints are free here, and the last is a whole answer. F3 lists the syntax.',
      ],
    },
  },
  start() {
    const { state: solving, effects } = startSolving(lessonChallenge(lesson));
    return { state: { origin: { kind: 'dealt', par: '', key: '', difficulty: 1 }, solving }, effects };
  },
  judge({ solving }) {
    const { length } = figuresOf(solving);
    return {
      figures: { solved: Number(solving.ending === 'solved'), length },
      remark: `Solved in ${counted(length, 'character')}.`,
    };
  },
}));
