// A riddle's choices on screen, alone or in a room, and the keys that a click on one presses.
import type { Binding, Step } from '../../core/screen.ts';
import { bold, clickable, hanging, type Line } from '../../ui/line.ts';
import { labelsOf } from './answers.ts';

const keyFor = (index: number): string => `alt-${(index + 1) % 10}`;

/** `chosen` is marked. */
export function choiceLines(choices: readonly string[], width: number, chosen?: string): Line[] {
  const labels = labelsOf(choices);
  return choices.flatMap((choice, index) => {
    const label = bold(`${choice === chosen ? '>' : ' '} ${labels[index]}) `, 'key');
    const lines = hanging(label, choice, width, choice === chosen ? 'key' : 'plain');
    return lines.map((line) => clickable(line, [keyFor(index)]));
  });
}

export function choiceKeys<State>(
  choices: readonly string[] | undefined,
  choose: (choice: string) => Step<State>,
): Binding<State>[] {
  if (!choices) return [];
  const keys = choices.map((_, index) => keyFor(index));
  return [
    { keys, label: 'answer with that choice', quiet: true, run: (key) => choose(choices[keys.indexOf(key)] ?? '') },
  ];
}

/** What to do, in a sentence. */
export function choiceAdvice(choices: readonly string[], hasSeveralRight: boolean): string {
  const label = /\d/.test(labelsOf(choices)[0] ?? '') ? 'number' : 'letter';
  return `One try: type ${hasSeveralRight ? 'any one right' : 'a'} ${label} and press Enter, or click a choice.`;
}
