import { progressOf } from '../../../core/profile.ts';
import { type Binding, type Context, type Screen, type ScreenEvent, type Step, step } from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys } from '../../../ui/keys.ts';
import { editorKeys, editorText, editorWith, typing } from '../../../ui/line-editor.ts';
import { progressSchema, remember } from '../progress.ts';
import { typeKeys } from '../rules.ts';
import { typeEvent, typingKeys } from '../typing.ts';
import type { Command } from './chapters.ts';
import { faultIn } from './judge.ts';
import type { Answer } from './standing.ts';
import { visitView } from './view.ts';
import { dueCommand, lineStart, placeOf, stageOf, UNTRIED, type Visit } from './visit.ts';

export const SHELL_RULES = [
  'Type each command at the $ prompt and press Enter to see what it prints. Nothing is really run: the output is what bash prints on Linux. Parts that vary by machine are underlined, and a line beneath says so. Lines that start with # are remarks, not output.',
  'Then the chapter asks for its commands from their purpose alone. Other spacing, quotes and orders of options are accepted, and so are the usual other ways. Wrong tries cost nothing. Recall 7 of the 10 without being shown them to pass, and all 10 without a hint for a star.',
  'Leave whenever you like: your place is kept. Speed is timed only while you copy a command.',
];

const LONGEST_ANSWER = 200;
const HINTS = 2;

/** Stores the player's place, or drops it once the chapter is over. */
function keepPlace(visit: Visit, { profile }: Context): Step<Visit> {
  const { shellPlaces } = progressOf(profile, 'race', progressSchema);
  const others = shellPlaces.filter(({ chapter }) => chapter !== visit.chapter.number);
  return step(visit, ...remember({ shellPlaces: visit.isOver ? others : [...others, placeOf(visit)] }));
}

function copyKeys(visit: Visit, keys: readonly string[]): Step<Visit> {
  const { run } = typeKeys(visit.run, keys, visit.elapsedMs);
  // A command that has been entered cannot be deleted.
  return step(run.done < lineStart(visit.run) ? visit : { ...visit, run });
}

function enterCopy(visit: Visit, context: Context): Step<Visit> {
  const { target, done, wrong } = visit.run;
  if (wrong.length > 0) return step(visit, { type: 'notice', text: 'Backspace over the underlined mistake first.' });
  if (target[done] !== '\n') return step(visit, { type: 'notice', text: 'Type the whole command, then press Enter.' });
  return keepPlace(copyKeys(visit, ['\n']).state, context);
}

function enterAnswer(visit: Visit, command: Command, question: Answer, context: Context): Step<Visit> {
  const typed = editorText(visit.editor).trim();
  if (typed === '') return step(visit);
  const tried = { ...question, tries: question.tries + 1 };
  const fault = faultIn(typed, command);
  if (fault) return keepPlace({ ...visit, question: tried, verdict: { isRight: false, text: fault } }, context);
  const text = typed === command.command ? 'Right.' : "Yours works too. Above is the course's way, with its output.";
  const answers = [...visit.answers, tried];
  return keepPlace(
    { ...visit, answers, question: UNTRIED, editor: editorWith(), verdict: { isRight: true, text } },
    context,
  );
}

function recallKeys(visit: Visit, command: Command, question: Answer, context: Context): Binding<Visit>[] {
  const help = (change: Partial<Answer>): Step<Visit> =>
    keepPlace({ ...visit, isGivingUp: false, verdict: undefined, question: { ...question, ...change } }, context);
  if (visit.isGivingUp) {
    return giveUpKeys(
      () => help({ shown: true }),
      () => step({ ...visit, isGivingUp: false }),
      'show it',
    );
  }
  const hint = { keys: ['f2'], label: 'hint', run: () => help({ hints: question.hints + 1 }) };
  const giveUp = { keys: [GIVE_UP_KEY], label: 'give up this one', run: () => step({ ...visit, isGivingUp: true }) };
  return [
    { keys: ['enter'], label: 'answer', run: () => enterAnswer(visit, command, question, context) },
    ...(question.shown || question.hints >= HINTS ? [] : [hint]),
    ...(question.shown ? [] : [giveUp]),
    ...editorKeys(visit.editor, (editor) => step({ ...visit, editor })),
  ];
}

function stageKeys(visit: Visit, context: Context): Binding<Visit>[] {
  const { run, question } = visit;
  const command = dueCommand(visit);
  const onEnter = (label: string, change: Partial<Visit>): Binding<Visit>[] => [
    { keys: ['enter'], label, run: () => keepPlace({ ...visit, ...change }, context) },
  ];
  if (!command) return question ? onEnter('finish', { isOver: true }) : onEnter('begin', { question: UNTRIED });
  if (question) return recallKeys(visit, command, question, context);
  return [
    { keys: ['enter'], label: 'see what it prints', run: () => enterCopy(visit, context) },
    ...typingKeys(run, (keys) => copyKeys(visit, keys)).filter(({ keys }) => !keys.includes('enter')),
  ];
}

function update(visit: Visit, event: ScreenEvent): Step<Visit> {
  if (event.type === 'tick') return step({ ...visit, elapsedMs: visit.elapsedMs + event.ms });
  const stage = stageOf(visit);
  if (stage === 'copying') return typeEvent(visit, event, (keys) => copyKeys(visit, keys));
  if (stage !== 'recalling' || visit.isGivingUp) return step(visit);
  return typeEvent(visit, event, (keys) => typing(visit, { type: 'paste', text: keys.join('') }, LONGEST_ANSWER));
}

export const visitScreen: Screen<Visit> = {
  view: visitView,
  help: () => SHELL_RULES,
  keys: (visit, context) => [
    ...stageKeys(visit, context),
    ...(visit.isGivingUp
      ? []
      : [{ keys: ['escape'], label: 'save and leave', run: () => step(visit, { type: 'back' }) }]),
  ],
  tickMs: ({ run }) => (run.done > lineStart(run) || run.wrong.length > 0 ? 1000 : undefined),
  update,
};
