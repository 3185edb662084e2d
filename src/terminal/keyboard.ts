import type { MouseEvent } from '../core/ports.ts';
import type { InputEvent } from '../core/screen.ts';
import { ESC, InputSplitter, type Token } from './input-splitter.ts';
import { keyFor } from './key-names.ts';
import { mouseEventFor } from './mouse-reports.ts';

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
