import type { KeyEvent } from '../core/screen.ts';
import { ESC } from './input-splitter.ts';

/** The bits of a sequence's modifier parameter, less one. */
const [SHIFT, ALT, CTRL, META] = [1, 2, 4, 8];

const CONTROLS: Record<string, string> = {
  '\b': 'backspace',
  '\t': 'tab',
  '\n': 'enter',
  '\r': 'enter',
  [ESC]: 'escape',
  '\x7f': 'backspace',
};

/** By the last character of a CSI or SS3 sequence. */
const BY_LETTER: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'shift-tab',
};

/** By the number in `CSI number ~`. */
const BY_NUMBER: Record<string, string> = {
  ...{ 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end' },
  ...Object.fromEntries([11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, index) => [code, `f${index + 1}`])),
};

/** Keys that do what another does, so that no screen has to list both. macOS sends Alt-B for Option-Left. */
const SYNONYMS: Record<string, string> = { 'ctrl-backspace': 'ctrl-w', 'alt-b': 'alt-left', 'alt-f': 'alt-right' };

/** The key that a character or a whole escape sequence stands for, if it is a known one. */
export function keyFor(token: string): KeyEvent | undefined {
  if (token === ESC || !token.startsWith(ESC)) return characterKey(token, 0);
  const tail = token.slice(1);
  if (tail.startsWith(ESC)) return namedKey(BY_LETTER[tail.slice(-1)], ALT);
  if (tail.length === 1) return characterKey(tail, ALT);
  if (/^\[\[[A-E]$/.test(tail)) return namedKey(`f${'ABCDE'.indexOf(tail.slice(-1)) + 1}`, 0);
  // In application mode a keypad key sends the character that it types, plus 64.
  if (/^O[IMj-y]$/.test(tail)) return characterKey(String.fromCharCode(tail.charCodeAt(1) - 64), 0);
  if (tail === 'OX') return characterKey('=', 0);
  // rxvt's Ctrl-Right and Ctrl-Left.
  if (/^O[cd]$/.test(tail)) return namedKey(BY_LETTER[tail.slice(-1).toUpperCase()], CTRL);

  const [, modifier, letter] = /^(?:\[(?:1;)?|O(?:1;)?)(\d{0,3})([A-Z])$/.exec(tail) ?? [];
  if (letter) return namedKey(BY_LETTER[letter], modifierBits(modifier));
  const [, first = '', second, third, last] = /^\[(\d+)(?:;(\d+))?(?:;(\d+))?([~u])$/.exec(tail) ?? [];
  // xterm's modifyOtherKeys and the `CSI u` form both give a character's code.
  const code = last === 'u' ? first : first === '27' ? third : undefined;
  if (code === undefined) return namedKey(BY_NUMBER[first], modifierBits(second));
  return Number(code) < 128 ? characterKey(String.fromCharCode(Number(code)), modifierBits(second)) : undefined;
}

function modifierBits(parameter: string | undefined): number {
  return Math.max(0, Number(parameter || 1) - 1);
}

function characterKey(character: string, modifiers: number): KeyEvent | undefined {
  if (/\p{Cc}/u.test(character)) {
    const code = character.charCodeAt(0);
    if (CONTROLS[character]) return namedKey(CONTROLS[character], modifiers);
    return code >= 1 && code <= 26 ? namedKey(String.fromCharCode(96 + code), CTRL) : undefined;
  }
  const name = character.toLowerCase();
  if (modifiers & (ALT | CTRL | META)) return namedKey(name, modifiers);
  return { type: 'key', name, text: modifiers & SHIFT ? character.toUpperCase() : character };
}

function namedKey(key: string | undefined, modifiers: number): KeyEvent | undefined {
  if (!key) return undefined;
  const shift = modifiers & SHIFT && key === 'tab' ? 'shift-' : '';
  const name = (modifiers & CTRL ? 'ctrl-' : modifiers & (ALT | META) ? 'alt-' : shift) + key;
  return { type: 'key', name: SYNONYMS[name] ?? name };
}
