import type { Binding, Step } from '../../../core/screen.ts';
import { bold, type Line, type Span, span } from '../../../ui/line.ts';
import { box, centredIn, type Rect, type TextPane } from '../../../ui/pane.ts';
import { FLAG_MEANINGS, flagsWhere } from '../answer.ts';

const stateOf = (flag: string, flags: string): Span => (flags.includes(flag) ? bold('on', 'good') : span('off', 'dim'));

/** For a box's label: each flag that is on or can be switched. */
export function flagsLabel(flags: string, switches: string): (string | Span)[] {
  const shown = [...flagsWhere((flag) => (flags + switches).includes(flag))];
  if (shown.length === 0) return [];
  const states = shown.flatMap((flag, index) => [index === 0 ? ' ' : ', ', bold(`${flag} `), stateOf(flag, flags)]);
  return [' · ', ...(switches ? [bold('F6 ', 'key')] : []), shown.length === 1 ? 'flag' : 'flags', ...states];
}

export function flagsPane(area: Rect, flags: string, switches: string): TextPane {
  const lines = [...switches].map(
    (flag): Line => [bold(`[${flag}] `, 'key'), (FLAG_MEANINGS[flag] ?? '').padEnd(36), stateOf(flag, flags)],
  );
  return box(centredIn(area, 48, lines.length + 4), "Press a flag's letter to switch it", ['', ...lines]);
}

export function flagKeys<State>(
  switches: string,
  toggle: (flag: string) => Step<State>,
  close: () => Step<State>,
): Binding<State>[] {
  return [
    ...[...switches].map((flag) => ({ keys: [flag], label: `flag ${flag}`, run: toggle })),
    { keys: ['escape', 'f6', 'enter'], label: 'close', run: close },
  ];
}
