import { disassemble } from 'es-hangul';
import { withoutAccents } from '../../common/text.ts';
import { isAscii } from './plain-forms.ts';
import { BACKSPACE, isGap, press, type Run } from './rules.ts';

/** More characters than an input method holds open at once. */
const LOOK_AHEAD = 12;

/** Nobody types a key, deletes it and types another in this time. */
const CORRECTION_MS = 15;

/** Letters, accents and Hangul's jamo, one by one, however they were joined. */
const partsOf = (text: string): string => disassemble(text.normalize('NFC')).normalize('NFKD');

/** Whether more keys, or an input method's corrections, could turn `typed` into the start of `wanted`. */
function leadsTo(typed: string, wanted: string): boolean {
  const accents = partsOf(typed).match(/\p{M}/gu) ?? [];
  return (
    partsOf(withoutAccents(wanted)).startsWith(partsOf(withoutAccents(typed))) &&
    accents.every((accent) => partsOf(wanted).includes(accent))
  );
}

interface Composed {
  composing: string;
  /** The keys for the rules to judge. */
  ready: string[];
}

/** Splits off the start of `typed` that now spells whole characters of `wanted`. */
function completed(typed: string, wanted: readonly string[]): Composed {
  const ready: string[] = [];
  let composing = '';
  for (const part of typed) {
    composing += part;
    const due = wanted[ready.length] ?? '';
    if (partsOf(composing) !== partsOf(due)) continue;
    ready.push(due);
    composing = '';
  }
  return { composing: composing.normalize('NFC'), ready };
}

function compose({ target, done, wrong, composing }: Run, key: string): Composed {
  const due = target[done] ?? '';
  if (composing === '' && (key === due || wrong.length > 0 || isAscii(due))) return { composing, ready: [key] };
  if (key === BACKSPACE && composing !== '') return { composing: [...composing].slice(0, -1).join(''), ready: [] };
  const [typed, wanted] = [composing + key, target.slice(done, done + LOOK_AHEAD)];
  if (!isGap(key) && leadsTo(typed, wanted.join(''))) return completed(typed, wanted);
  return { composing: '', ready: [...typed.normalize('NFC')] };
}

/**
 * The run just before `key` is pressed. An input method may show a key as it was pressed, and replace it at once with
 * the right character. That is no mistake of the player's.
 */
export function withoutCorrections(run: Run, key: string, at: number, withinMs = CORRECTION_MS): Run {
  if (run.wrong.length > 0 || key !== run.target[run.done] || isAscii(key)) return run;
  const { keystrokes } = run;
  const kept = keystrokes.findLastIndex((stroke) => stroke.mark === 'right' || at - stroke.at > withinMs) + 1;
  return kept === keystrokes.length ? run : { ...run, keystrokes: keystrokes.slice(0, kept) };
}

/**
 * Presses keys as a keyboard sends them. A character that arrives in parts, such as `e` and then an accent, is held
 * until it is whole. `pressed` holds what the rules were given, which is all that a server needs.
 */
export function typeKeys(before: Run, keys: readonly string[], at: number): { run: Run; pressed: string[] } {
  const pressed: string[] = [];
  let run = before;
  for (const key of keys) {
    run = withoutCorrections(run, key, at);
    const { composing, ready } = compose(run, key);
    if (composing !== run.composing) run = { ...run, composing };
    for (const whole of ready) run = press(run, whole, at);
    pressed.push(...ready);
  }
  return { run, pressed };
}
