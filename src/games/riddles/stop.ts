// Riddles as a stop of the Daily Express, and as a station of the Grand Tour.
import * as v from 'valibot';
import { counted } from '../../common/text.ts';
import {
  type DailyStop,
  defineDailyStop,
  defineTourStop,
  STOP_PENALTY,
  STOP_POINTS,
  type StopGame,
} from '../../core/game.ts';
import { type Screen, type Step, step } from '../../core/screen.ts';
import { bold } from '../../ui/line.ts';
import { box } from '../../ui/pane.ts';
import { suspension } from './game.ts';
import { playScreen, stateOf } from './play.ts';
import type { RiddlesDetails } from './progress.ts';
import { builtInRiddles, type Riddle } from './riddle.ts';
import { currentIndex, isSolved, newGame, newRound, outcomeOf, type SoloGame, soloGameSchema } from './rules.ts';
import { layoutOf, type PlayState, playView } from './view.ts';

const asStop = (game: SoloGame): Step<PlayState> => step({ ...stateOf(game), isStop: true });

/** A stop ends with its last guess, because the journey shows the verdict. */
const stopGame: StopGame<PlayState> = {
  play: playScreen,
  outcomes: ({ game }) => (currentIndex(game) < 0 ? [outcomeOf(game)] : undefined),
  suspension: { ...suspension, restore: (snapshot) => asStop(v.parse(soloGameSchema, snapshot)) },
};

export const riddlesStop: DailyStop = defineDailyStop<RiddlesDetails>({
  game: stopGame as StopGame,
  station: 'Sphinx Halt',
  summary: 'a riddle',
  task: () => 'One riddle, with a one-word answer.',
  scoring: `Each miss costs ${STOP_PENALTY}.`,
  start({ rotate }, { library }) {
    const riddles = builtInRiddles(library);
    return asStop(newGame([newRound(rotate(riddles)[0] as Riddle)], { mode: 'recommended' }));
  },
  score({ details }) {
    const [riddle] = details.riddles;
    if (!riddle?.solved) return { points: 0, remark: 'The riddle keeps its secret.' };
    const misses = riddle.tries + riddle.retries - 1;
    const remark = misses === 0 ? 'Solved at the first try!' : `Solved after ${counted(misses, 'miss', 'misses')}.`;
    return { points: STOP_POINTS - STOP_PENALTY * misses, remark };
  },
});

const countSolved = ({ rounds }: SoloGame): number => rounds.filter(isSolved).length;

/** A station counts solved riddles, so no points are shown. */
const stationScreen: Screen<PlayState> = {
  ...playScreen,
  view(state, context) {
    const { game } = state;
    const { panes } = playView(state, context);
    if (!game.showsSolved) return { panes };
    const { right, input } = layoutOf(state, context.size);
    const solved = countSolved(game);
    const next =
      solved < game.rounds.length ? 'The next is worth another. Missing it loses you nothing.' : 'That was the last.';
    const stars = box(right, 'Stars', ['', [bold('★ '.repeat(solved), 'gold')]]);
    return { panes: [...panes.slice(0, 1), stars, box(input, '', [[bold('A star! ', 'good'), next]])] };
  },
  help: () => [
    'Each riddle has a one-word answer. You have two tries, and then two retries that each bring a tip. F2 takes the next tip at once. The first riddle that gets away ends the visit, and you keep the stars that you have.',
  ],
};

type Written = Omit<Riddle, 'also' | 'close'> & Partial<Riddle>;

export const riddlesTourStop = defineTourStop<{ riddles: Written[] }, PlayState>(({ riddles }) => ({
  game: {
    ...stopGame,
    play: stationScreen,
    outcomes: ({ game }) =>
      game.showsSolved || currentIndex(game) === countSolved(game) ? undefined : [outcomeOf(game)],
  },
  start: () =>
    asStop(
      newGame(
        riddles.map((riddle) => newRound({ also: [], close: [], ...riddle })),
        { mode: 'recommended' },
      ),
    ),
  judge: ({ game }) => ({
    figures: { solved: countSolved(game) },
    remark: `${countSolved(game)} of ${counted(game.rounds.length, 'riddle')} solved.`,
  }),
}));
