import { counted } from '../../common/text.ts';
import { type DailySeed, type DailyStop, defineDailyStop, STOP_PENALTY, STOP_POINTS } from '../../core/game.ts';
import type { RegexDetails } from './details.ts';
import { ownEscapesNote } from './explain/syntax.ts';
import { regexGame } from './game.ts';
import { moduleOf, type PuzzleType } from './puzzle.ts';
import type { RegexState } from './state.ts';

/** Monday to Sunday. */
const TYPES: readonly PuzzleType[] = ['search', 'full', 'replace', 'select', 'extract', 'full', 'search'];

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
