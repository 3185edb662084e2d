import { counted } from '../../common/text.ts';
import { type DailyStop, defineDailyStop, STOP_PENALTY, STOP_POINTS } from '../../core/game.ts';
import { wouldHaveWorked } from './answers.ts';
import { chainGame } from './game.ts';
import type { ChainDetails } from './score-sheet.ts';
import type { PlayState } from './screens/play-state.ts';
import { linkText, quoted } from './screens/wording.ts';
import type { ChainOptions } from './setup.ts';
import { type ChainState, LIVES } from './state.ts';

const ANSWERS = 5;
const TURN_SECONDS = 20;
const POINTS_PER_ANSWER_IF_LOST = 25;
const SUGGESTIONS = 3;

const OPTIONS: ChainOptions = {
  list: 'words',
  lang: 'en',
  letters: 1,
  from: 'end',
  chance: 100,
  restricted: true,
  level: 'normal',
  timer: TURN_SECONDS,
  voice: false,
  players: 'human,computer',
  answersToWin: ANSWERS,
};

export const chainStop: DailyStop = defineDailyStop<ChainDetails>({
  game: chainGame,
  station: 'Long Link',
  summary: 'a short chain',
  task: () =>
    `Give ${ANSWERS} ordinary English words, each beginning with the last letter of the computer's word. A timer allows ${TURN_SECONDS} seconds for each.`,
  scoring: `Each life lost costs ${STOP_PENALTY}.`,
  passMark: STOP_POINTS - STOP_PENALTY * (LIVES - 1),
  start: ({ random }, context) => chainGame.start(OPTIONS, random, context),
  score({ details: { won, answers, livesLost } }, state) {
    if (!won) {
      const remark = `The chain broke after ${counted(answers, 'answer')}. ${explainLoss(state as PlayState)}`;
      return { points: POINTS_PER_ANSWER_IF_LOST * answers, remark: remark.trimEnd() };
    }
    return {
      points: STOP_POINTS - STOP_PENALTY * livesLost,
      remark: `The chain held, with ${livesLost === 0 ? 'no life' : counted(livesLost, 'life', 'lives')} lost.`,
    };
  },
});

function lastMistake({ history, link, lang }: ChainState): string[] {
  const mistake = history.at(-2);
  if (mistake?.kind === 'timeout') return ['Time ran out.'];
  if (mistake?.kind === 'repeat') return [`${quoted(mistake.word)} had been used.`];
  return mistake?.kind === 'wrong-link' ? [`${quoted(mistake.word)} does not begin with ${linkText(link, lang)}.`] : [];
}

/** What cost the last life, and what would have saved it. Empty unless the game ended that way. */
function explainLoss({ chain, lexicon }: PlayState): string {
  if (chain.history.at(-1)?.kind !== 'out-of-lives') return '';
  const words = wouldHaveWorked(chain, lexicon, SUGGESTIONS);
  return [...lastMistake(chain), ...(words.length > 0 ? [`Would have worked: ${words.join(', ')}.`] : [])].join(' ');
}
