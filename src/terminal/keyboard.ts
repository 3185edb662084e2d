import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { KeyEvent } from '../core/keys.ts';
import type { InputEvent } from '../core/screen.ts';

const ESCAPE_WAIT_MS = 50;
/** A paste whose end marker never comes must not swallow the keyboard. */
const PASTE_WAIT_MS = 500;
/** More than any input takes, so that the input can still refuse it as too long. */
const PASTE_KEPT = 10_000;
/** More than a fast typist's keys that a slow line holds back for a second. */
const BURST_CHARACTERS = 24;

/** Reads keys with Node's own decoder: blessed's fires Enter twice, splits arrows and drops paste markers. */
export function listenToKeys(input: NodeJS.ReadableStream, deliver: (event: InputEvent) => void): () => void {
  let pasted: string | undefined;
  let pasteTimer: NodeJS.Timeout | undefined;
  let afterReturn = false;
  let burst = false;

  const endPaste = (): void => {
    clearTimeout(pasteTimer);
    if (pasted) deliver({ type: 'paste', text: pasted });
    pasted = undefined;
  };
  const onKey = (_: string | undefined, key: Key): void => {
    if (key.name === 'paste-start') {
      endPaste();
      pasted = '';
      pasteTimer = setTimeout(endPaste, PASTE_WAIT_MS).unref();
    } else if (key.name === 'paste-end') endPaste();
    else if (pasted !== undefined) {
      if (pasted.length < PASTE_KEPT) pasted += key.sequence ?? '';
      pasteTimer?.refresh();
    } else if (!(afterReturn && key.sequence === '\n')) {
      for (const event of eventsFor(key)) deliver(burst && event.text ? { ...event, burst } : event);
    }
    afterReturn = key.sequence === '\r';
  };

  const onRead = (chunk: Buffer): void => {
    burst = chunk.toString().replace(/\p{Cc}/gu, '').length >= BURST_CHARACTERS;
  };

  input.on('data', onRead);
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  input.on('keypress', onKey);
  return () => {
    clearTimeout(pasteTimer);
    input.off('keypress', onKey).off('data', onRead);
  };
}

const named = (name: string): KeyEvent => ({ type: 'key', name });

function eventsFor({ sequence = '', name, ctrl, meta, shift }: Key): KeyEvent[] {
  // Esc pressed twice in quick succession arrives as one sequence.
  if (name === 'escape') return [...sequence].map(() => named('escape'));
  if (/^[^\p{Cc}]+$/u.test(sequence)) return [{ type: 'key', name: sequence.toLowerCase(), text: sequence }];
  // No one means Alt-Ctrl-C: it is Esc with the next key hard on its heels.
  const code = sequence.charCodeAt(1);
  if ((ctrl || !name) && sequence.length === 2 && code >= 1 && code <= 26) {
    return [named('escape'), named(`ctrl-${String.fromCharCode(96 + code)}`)];
  }
  if (!name || name === 'undefined') return [named('unknown')];
  const plain = name === 'return' ? 'enter' : name;
  return [named(`${ctrl ? 'ctrl-' : meta ? 'alt-' : shift && name === 'tab' ? 'shift-' : ''}${plain}`)];
}
