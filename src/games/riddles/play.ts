import { clamp } from '../../common/numbers.ts';
import { type Binding, type Context, type Screen, type Step, step } from '../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys } from '../../ui/keys.ts';
import { type Editor, editorKeys, editorText, editorWith, typing } from '../../ui/line-editor.ts';
import { inner, lastTop } from '../../ui/pane.ts';
import { allowanceText } from './modes.ts';
import { currentIndex, guess, type Quiz, type Refusal, tipsShown } from './rules.ts';
import { riddlePaneOf, riddlesView } from './view.ts';

export interface RiddlesState {
  quiz: Quiz;
  editor: Editor;
  refusal?: Refusal;
  /** The question "Give up this riddle?" is open. */
  givingUp?: boolean;
  /** The first line shown of a riddle too long for its pane. */
  top: number;
}

const GUESS_LENGTH = 60;

export const RULES = [
  'Each riddle has a one-word answer, and each one solved is a point. There is no timer. When your tries are gone, each retry brings a new tip. An empty Enter passes one attempt, and F8 gives up the riddle.',
  'Capitals, accents, spaces, "a" or "the", plurals, and digits for number words make no difference. A sort of the answer wins too, as oak does for tree. A close guess, a slip in spelling and a repeat cost nothing. The game never tells you an answer: unsolved riddles come round again.',
  'A game climbs from easy to hard: the stars are the grade. The book keeps the riddles that you solve. In a pack, an answer may have up to five words.',
];

export function openingState(quiz: Quiz): RiddlesState {
  return { quiz, editor: editorWith(), top: 0 };
}

function submit(state: RiddlesState): Step<RiddlesState> {
  const quiz = guess(state.quiz, editorText(state.editor));
  if (typeof quiz === 'string') return step({ ...state, editor: editorWith(), refusal: quiz });
  const round = quiz.rounds[currentIndex(quiz)];
  // In a long riddle, a new tip is scrolled into sight.
  const top = round && tipsShown(round, quiz.allowance).length > 0 ? Number.MAX_SAFE_INTEGER : 0;
  return step({ quiz, editor: editorWith(), top }, { type: 'save' });
}

/** Passes every attempt that the riddle in play has left. */
function givenUp(quiz: Quiz): Quiz {
  const next = guess(quiz, '');
  if (typeof next === 'string' || next === quiz) return quiz;
  return currentIndex(next) === currentIndex(quiz) ? givenUp(next) : next;
}

function scrollKeys(state: RiddlesState, { size }: Context): Binding<RiddlesState>[] {
  const { rect, lines } = riddlePaneOf(state, size);
  const last = lastTop(lines, rect);
  const by = (key: string): number => (key === 'up' ? -1 : 1) * (inner(rect).height >> 1);
  const run = (key: string): Step<RiddlesState> =>
    step({ ...state, top: clamp(Math.min(state.top, last) + by(key), 0, last) });
  return last > 0 ? [{ keys: ['up', 'down'], label: 'scroll', run }] : [];
}

function keys(state: RiddlesState, context: Context): Binding<RiddlesState>[] {
  if (state.givingUp) {
    return giveUpKeys<RiddlesState>(
      () => step(openingState(givenUp(state.quiz)), { type: 'save' }),
      () => step({ ...state, givingUp: false }),
    );
  }
  return [
    {
      keys: ['enter'],
      label: editorText(state.editor).trim() ? 'answer' : 'answer (empty: pass)',
      run: () => submit(state),
    },
    ...scrollKeys(state, context),
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => step({ ...state, givingUp: true }) },
    { keys: ['escape'], label: 'save and leave', run: () => step(state, { type: 'back' }) },
    ...editorKeys(state.editor, (editor) => step({ ...state, editor })),
  ];
}

export const playScreen: Screen<RiddlesState> = {
  view: riddlesView,
  keys,
  update: (state, event) => (state.givingUp ? step(state) : typing(state, event, GUESS_LENGTH)),
  help: ({ quiz }) => [`You have ${allowanceText(quiz.allowance)}. ${RULES[0]}`, ...RULES.slice(1)],
};
