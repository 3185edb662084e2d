import { bold, type Line, span } from '../../ui/line.ts';
import { isAscii } from './plain-forms.ts';
import type { Run } from './rules.ts';

/** The character that is due, if a keyboard that suits the rest of the text may lack it. */
export function rareDueKey({ target, done }: Run): string | undefined {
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
