// A chain as a stop of the Daily Express, and as a station of the Grand Tour.
import { clamp, sum } from '../../common/numbers.ts';
import { counted } from '../../common/text.ts';
import {
  type DailyStop,
  defineDailyStop,
  defineTourStop,
  STOP_PENALTY,
  STOP_POINTS,
  type StopGame,
  type Suspension,
} from '../../core/game.ts';
import { type Binding, type Step, step } from '../../core/screen.ts';
import { editorText, editorWith } from '../../ui/line-editor.ts';
import { wouldHaveWorked } from './answers.ts';
import { chainGame } from './game.ts';
import { FAMILIARITY, type Lexicon } from './lexicon.ts';
import { loadLexicon } from './lists.ts';
import { entryFor, startChain } from './rules.ts';
import { type ChainDetails, letterCount } from './score-sheet.ts';
import { type PlayState, playStateFrom } from './screens/play-state.ts';
import { linkText, quoted } from './screens/wording.ts';
import type { ChainOptions, LocalSetup } from './setup.ts';
import { keyOf } from './spelling.ts';
import { type ChainState, LIVES } from './state.ts';

const ANSWERS = 5;
const TURN_SECONDS = 20;
const POINTS_PER_ANSWER_IF_LOST = 25;
const POINTS_FOR_HOLDING = 150;
/** Letters beyond the first figure earn the rest of the points, and the second figure earns them all. */
const [FREE_LETTERS, FULL_LETTERS] = [25, 45];
const SUGGESTIONS = 3;

const OPTIONS: LocalSetup = {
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
  companions: [],
  answersToWin: ANSWERS,
};

/** The words that the player has given. */
const answersOf = ({ history }: ChainState): string[] =>
  history.flatMap((entry) => (entry.kind === 'played' && entry.seat === 0 ? entry.word : []));

const lettersOf = (chain: ChainState): number => sum(answersOf(chain).map(letterCount));

export const chainStop: DailyStop = defineDailyStop<ChainDetails>({
  game: chainGame,
  station: 'Long Link',
  summary: 'a short chain',
  task: () =>
    `Give ${ANSWERS} ordinary English words, each beginning with the last letter of the computer's word. A timer allows ${TURN_SECONDS} seconds for each.`,
  scoring: `${FULL_LETTERS} letters earn them all; a life costs ${STOP_PENALTY}.`,
  passMark: POINTS_FOR_HOLDING - STOP_PENALTY * (LIVES - 1),
  start: ({ random }, context) => chainGame.start(OPTIONS, random, context),
  score({ details: { won, answers, livesLost } }, state) {
    if (!won) {
      const remark = `The chain broke after ${counted(answers, 'answer')}. ${explainLoss(state as PlayState)}`;
      return { points: POINTS_PER_ANSWER_IF_LOST * answers, remark: remark.trimEnd() };
    }
    const letters = lettersOf((state as PlayState).chain);
    const share = clamp((letters - FREE_LETTERS) / (FULL_LETTERS - FREE_LETTERS), 0, 1);
    return {
      points: POINTS_FOR_HOLDING + share * (STOP_POINTS - POINTS_FOR_HOLDING) - STOP_PENALTY * livesLost,
      remark: `The chain held, with ${letters} letters and ${livesLost === 0 ? 'no life' : counted(livesLost, 'life', 'lives')} lost.`,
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

interface ChainSetup {
  options: ChainOptions;
  /** A pattern that every word must match, and what is said of one that does not. */
  only?: [pattern: string, refusal: string];
  /** A pattern that the computer's words match. */
  theirs?: string;
  /** Each of the player's words must be longer than their last. */
  grows?: boolean;
  /** Its stars are for different last letters. */
  countsEndings?: boolean;
}

function twisted(lexicon: Lexicon, { only, theirs }: ChainSetup): Lexicon {
  if (!only && !theirs) return lexicon;
  const [allowed, preferred] = [new RegExp(only?.[0] ?? ''), new RegExp(theirs ?? '')];
  const lines = lexicon.lines.flatMap((line) => {
    const key = line.slice(1).replace(/\t.*/, '');
    if (!allowed.test(key)) return [];
    // A person may play an accepted word, and the computer never does.
    return preferred.test(key) ? line : FAMILIARITY.accepted + line.slice(1);
  });
  return { ...lexicon, lines: lines.sort() };
}

/** Why the word in the input is turned away, at no cost. */
function refusalOf({ chain, lexicon, editor }: PlayState, { only, grows }: ChainSetup): string | undefined {
  const typed = editorText(editor).trim();
  if (typed === '') return undefined;
  if (only && !new RegExp(only[0]).test(keyOf(typed, chain.lang))) return only[1];
  const entry = entryFor(chain, lexicon, typed)?.entry;
  if (!entry) return undefined;
  const last = letterCount(answersOf(chain).at(-1) ?? '');
  return grows && letterCount(entry.word) <= last
    ? `It must be longer than your last, which had ${last} letters.`
    : undefined;
}

const { play, outcomes } = chainGame as StopGame<PlayState>;
const suspension = chainGame.suspension as Suspension<PlayState>;

const endingsOf = (chain: ChainState): string[] => [...new Set(answersOf(chain).map((word) => word.slice(-1)))];

function figuresOf(chain: ChainState): Record<'won' | 'answers' | 'letters' | 'endings' | 'livesLost', number> {
  const answers = answersOf(chain);
  return {
    won: Number(chain.outcome?.winners.includes(0) ?? false),
    answers: answers.length,
    letters: lettersOf(chain),
    endings: endingsOf(chain).length,
    livesLost: LIVES - (chain.seats[0]?.lives ?? 0),
  };
}

function tallyOf(chain: ChainState, { countsEndings }: ChainSetup): string {
  const { answers, letters } = figuresOf(chain);
  const endings = endingsOf(chain);
  const figure = countsEndings
    ? `${counted(endings.length, 'ending')} (${endings.join('').toUpperCase()})`.replace(' ()', '')
    : counted(letters, 'letter');
  return `${counted(answers, 'word')}, ${figure}`;
}

export const chainTourStop = defineTourStop<ChainSetup, PlayState>((twist, host) => {
  const checked = (state: PlayState, binding: Binding<PlayState>): Binding<PlayState> => {
    if (binding.label !== 'play') return binding;
    const run = (key: string): Step<PlayState> => {
      const refusal = refusalOf(state, twist);
      if (!refusal) return binding.run(key);
      const suggestions = { words: [editorText(state.editor)], heard: false };
      return step({ ...state, editor: editorWith(), suggestions, remark: `${refusal} No life lost: try another.` });
    };
    return { ...binding, run };
  };
  return {
    game: {
      outcomes,
      play: {
        ...play,
        view: (state, context) => ({ ...play.view(state, context), status: tallyOf(state.chain, twist) }),
        keys: (state, context) => play.keys(state, context).map((binding) => checked(state, binding)),
      },
      suspension: {
        ...suspension,
        restore(snapshot, context) {
          const { state } = suspension.restore(snapshot, context);
          return step({ ...state, lexicon: twisted(state.lexicon, twist) });
        },
      },
    },
    start(random, { library, player }) {
      const setup: LocalSetup = { ...OPTIONS, timer: 0, level: 'easy', answersToWin: undefined, ...twist.options };
      const lexicon = twisted(loadLexicon(setup.list, setup.lang, library), twist);
      const seats = [
        { name: player.name, kind: 'human' },
        { name: host, kind: 'computer' },
      ] as const;
      const chain = startChain({ ...setup, goesOn: setup.answersToWin !== undefined }, seats, lexicon, random);
      return step(playStateFrom({ chain, lexicon, setup, companions: [null, null], turnMs: 0 }));
    },
    judge({ chain }) {
      const figures = figuresOf(chain);
      const ending = figures.won ? `${counted(figures.livesLost, 'life', 'lives')} lost` : 'then it broke';
      return { figures, remark: `${tallyOf(chain, twist)}; ${ending}.` };
    },
  };
});
