import { plainText } from '../../common/text.ts';
import { type Binding, type ScreenEvent, type Step, step } from '../../core/screen.ts';
import { rareDueKey } from './keyboard-trouble.ts';
import { withPlainForms } from './plain-forms.ts';
import { isCode } from './race-text.ts';
import { BACKSPACE, DELETE_WORD, type Run } from './rules.ts';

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
