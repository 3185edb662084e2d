import { plainText } from '../../common/text.ts';
import { type Binding, type Effect, type ScreenEvent, type Step, step } from '../../core/screen.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import { isAscii, withPlainForms } from './plain-forms.ts';
import { BACKSPACE, DELETE_WORD, isCode, type Run } from './rules.ts';

/** The character that is due, if a keyboard that suits the rest of the text may lack it. */
function rareDueKey({ target, done }: Run): string | undefined {
  const due = target[done] ?? '';
  if (isAscii(due)) return undefined;
  const isTextsOwnAlphabet = /[\p{L}\p{M}]/u.test(due) && target.filter((key) => key > '~').length > target.length / 2;
  return isTextsOwnAlphabet ? undefined : due;
}

/** The last two letters were both right but for their case. One alone is a slip of Shift. */
function seemsCapsLocked({ keystrokes }: Run): boolean {
  const letters = keystrokes
    .slice(-8)
    .filter(({ key }) => key.toLowerCase() !== key.toUpperCase())
    .slice(-2);
  return (
    letters.length === 2 &&
    letters.every(({ key, due }) => key !== due && key.toLowerCase() === due?.toLowerCase()) &&
    letters.some(({ key }) => key !== key.toLowerCase())
  );
}

/** One line on what may keep the player from typing the text, if anything does. */
export function keyboardTrouble(run: Run): Line | undefined {
  if (seemsCapsLocked(run)) return [bold('Caps Lock seems to be on', 'warn')];
  const rare = rareDueKey(run);
  return rare && [span(`No ${rare} on your keyboard? The Right arrow types it`, 'warn')];
}

/** Applies keys, as the rules know them, to a screen's state. */
type ApplyKeys<State> = (keys: readonly string[]) => Step<State>;

/** The keys of a race in progress, solo or online. Other special keys type nothing. */
export function typingKeys<State>(run: Run, applyKeys: ApplyKeys<State>): Binding<State>[] {
  const { raceText, wrong, composing } = run;
  const rare = rareDueKey(run);
  const erasing = [...wrong, ...composing].map(() => BACKSPACE);
  return [
    {
      keys: ['enter'],
      label: isCode(raceText) ? 'end the line' : 'type a space',
      quiet: !isCode(raceText),
      run: () => applyKeys(['\n']),
    },
    { keys: ['backspace'], label: 'delete', quiet: true, run: () => applyKeys([BACKSPACE]) },
    {
      keys: ['ctrl-w', 'alt-backspace'],
      label: 'delete word',
      quiet: raceText.errors === 'stop',
      run: () => applyKeys([DELETE_WORD]),
    },
    ...(rare ? [{ keys: ['right'], label: `type ${rare}`, run: () => applyKeys([...erasing, rare]) }] : []),
  ];
}

export function typeEvent<State>(state: State, event: ScreenEvent, applyKeys: ApplyKeys<State>): Step<State> {
  if (event.type === 'paste' || (event.type === 'key' && event.burst))
    return step(state, { type: 'notice', text: 'Pasted text is ignored: no riding without a ticket.' });
  if (event.type !== 'key' || !event.text) return step(state);
  return applyKeys([...withPlainForms(plainText(event.text))]);
}

/** A key that throws away the run on screen. */
export interface Exit {
  key: string;
  label: string;
  effect: Effect;
  solo?: boolean;
}

export interface Discardable {
  run: Run;
  /** Pressed, and not yet confirmed. Typing on clears it. */
  exit?: Exit;
}

export const LEAVE: Exit = { key: 'escape', label: 'leave', effect: { type: 'back' } };

/** Once typing has begun, an exit asks first. No letter answers, as the next key may be part of the text. */
export function withExits<State extends Discardable>(
  state: State,
  typing: readonly Binding<State>[],
  exits: readonly Exit[],
): Binding<State>[] {
  const { run, exit: asked } = state;
  const take = ({ effect }: Exit): Step<State> => step({ ...state, exit: undefined }, effect);
  if (!asked) {
    const ask = (exit: Exit): Step<State> => (run.keystrokes.length === 0 ? take(exit) : step({ ...state, exit }));
    return [
      ...typing,
      ...exits.map((exit) => ({ keys: [exit.key], label: exit.label, solo: exit.solo, run: () => ask(exit) })),
    ];
  }
  return [
    { keys: ['enter'], label: asked.label, run: () => take(asked) },
    ...typing.filter(({ keys }) => !keys.includes('enter')),
    { keys: ['escape'], label: 'carry on', run: () => step({ ...state, exit: undefined }) },
  ];
}

export const DISCARD_QUESTION: Line = [
  bold('Discard this run?', 'warn'),
  ' Enter discards it. Esc, or typing on, carries on.',
];
