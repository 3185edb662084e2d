import type { MouseEvent } from '../core/ports.ts';
import type { InputEvent, KeyEvent } from '../core/screen.ts';
import { ESC, InputSplitter, type Token } from './input-splitter.ts';

type TerminalEvent = InputEvent | MouseEvent;

const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];
/** A paste ends after this long a silence, in case its end marker never comes. */
const PASTE_WAIT_MS = 500;
/** More than any input takes, so that the input can still refuse it as too long. */
const PASTE_KEPT = 10_000;
/** More than a fast typist's keys that a slow line holds back for a second. */
const BURST_CHARACTERS = 24;

/**
 * Turns a terminal's input into keys, pastes and clicks, and returns a function that stops it. The decoders of Node and blessed
 * are not used, as both type out parts of sequences that they do not know.
 */
export function listenToKeys(
  input: NodeJS.ReadableStream,
  slowLink: boolean,
  deliver: (event: TerminalEvent) => void,
): () => void {
  let pasted: string | undefined;
  let pasteTimer: NodeJS.Timeout | undefined;
  let afterReturn = false;

  const endPaste = (): InputEvent[] => {
    const text = pasted;
    pasted = undefined;
    return text ? [{ type: 'paste', text }] : [];
  };
  const eventsFor = ({ text, late }: Token): TerminalEvent[] => {
    const endsCrLf = afterReturn && text === '\n';
    afterReturn = text === '\r';
    if (text === PASTE_START || text === PASTE_END) {
      const ended = endPaste();
      if (text === PASTE_START) pasted = '';
      return ended;
    }
    if (pasted !== undefined) {
      if (pasted.length < PASTE_KEPT && !text.startsWith(ESC)) pasted += text;
      return [];
    }
    // A late key is dropped, as the Esc before it may have changed the screen that it was meant for.
    const key = late || endsCrLf ? undefined : (keyFor(text) ?? mouseEventFor(text));
    return key ? [key] : [];
  };

  const splitter = new InputSplitter(slowLink, (tokens) => {
    for (const event of withBurstMarked(tokens.flatMap(eventsFor))) deliver(event);
    clearTimeout(pasteTimer);
    if (pasted !== undefined) pasteTimer = setTimeout(() => endPaste().forEach(deliver), PASTE_WAIT_MS).unref();
  });
  const onRead = (chunk: Buffer): void => splitter.read(chunk);
  input.on('data', onRead);
  return () => {
    input.off('data', onRead);
    splitter.stop();
    clearTimeout(pasteTimer);
  };
}

/** Marks the characters of a read that holds more than anyone types at once. */
function withBurstMarked(events: readonly TerminalEvent[]): TerminalEvent[] {
  const isCharacter = (event: TerminalEvent): boolean => event.type === 'key' && Boolean(event.text);
  const isBurst = events.filter(isCharacter).length >= BURST_CHARACTERS;
  return events.map((event) => (isBurst && isCharacter(event) ? { ...event, burst: true } : event));
}

/** Mouse presses and the wheel, in the SGR form where the terminal has it. Movement is not asked for. */
export const [MOUSE_ON, MOUSE_OFF] = ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'];

const MOUSE_ACTIONS: Record<number, MouseEvent['action']> = { 0: 'click', 64: 'wheel-up', 65: 'wheel-down' };
/** The oldest form adds this to each number, to make it a printable byte. */
const BYTE_OFFSET = 32;

function mouseNumbers(report: string): number[] | undefined {
  if (/^.\[M...$/s.test(report)) return [3, 4, 5].map((at) => report.charCodeAt(at) - BYTE_OFFSET);
  return /^.\[<(\d+);(\d+);(\d+)M$/.exec(report)?.slice(1).map(Number);
}

/** Nothing for a release, another button, a press with a modifier key, or any other sequence. */
function mouseEventFor(sequence: string): MouseEvent | undefined {
  const [button = -1, column = 0, row = 0] = mouseNumbers(sequence) ?? [];
  const action = MOUSE_ACTIONS[button];
  return action && { type: 'mouse', action, x: column - 1, y: row - 1 };
}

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
function keyFor(token: string): KeyEvent | undefined {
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
