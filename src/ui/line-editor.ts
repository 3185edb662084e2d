import { displayWidth, graphemes, plainText, takeColumns } from '../common/text.ts';
import { type Binding, type Effect, type ScreenEvent, type Step, step } from '../core/screen.ts';
import { bold, type Line } from './line.ts';

/** The text on each side of the cursor. */
export interface Editor {
  before: string;
  after: string;
}

export function editorWith(text = ''): Editor {
  return { before: text, after: '' };
}

export function editorText({ before, after }: Editor): string {
  return before + after;
}

const lastOf = (text: string): string => graphemes(text).at(-1) ?? '';
const firstOf = (text: string): string => graphemes(text)[0] ?? '';
const lastWordOf = (text: string): string => /\S*\s*$/.exec(text)?.[0] ?? '';
const firstWordOf = (text: string): string => /^\s*\S*/.exec(text)?.[0] ?? '';

function deleteBack({ before, after }: Editor, part: string): Editor {
  return { before: before.slice(0, before.length - part.length), after };
}

function moveBack(editor: Editor, part: string): Editor {
  return { before: deleteBack(editor, part).before, after: part + editor.after };
}

function moveForward({ before, after }: Editor, part: string): Editor {
  return { before: before + part, after: after.slice(part.length) };
}

/** The editing keys of every input. `change` also gets the key, for games that count them. */
export function editorKeys<State>(
  editor: Editor,
  change: (editor: Editor, key: string) => Step<State>,
): Binding<State>[] {
  const { before, after } = editor;
  const bind = (keys: string[], label: string, edit: (key: string) => Editor): Binding<State> => ({
    keys,
    label,
    quiet: true,
    run: (key) => change(edit(key), key),
  });
  return [
    bind(['left', 'right'], 'move the cursor', (key) =>
      key === 'left' ? moveBack(editor, lastOf(before)) : moveForward(editor, firstOf(after)),
    ),
    bind(['ctrl-left', 'ctrl-right', 'alt-left', 'alt-right'], 'move by a word', (key) =>
      key.endsWith('left') ? moveBack(editor, lastWordOf(before)) : moveForward(editor, firstWordOf(after)),
    ),
    bind(['home', 'ctrl-a'], 'go to the start', () => moveBack(editor, before)),
    bind(['end', 'ctrl-e'], 'go to the end', () => moveForward(editor, after)),
    bind(['backspace', 'delete'], 'delete a character', (key) =>
      key === 'delete' ? { before, after: after.slice(firstOf(after).length) } : deleteBack(editor, lastOf(before)),
    ),
    bind(['ctrl-w', 'alt-backspace'], 'delete a word', () => deleteBack(editor, lastWordOf(before))),
    bind(['ctrl-u'], 'delete to the start', () => deleteBack(editor, before)),
  ];
}

export function noRoomNotice(limit: number): Effect {
  return { type: 'notice', text: `There is room for ${limit} characters here, and no more.` };
}

/** Inserts typed or pasted text. Any other event changes nothing, and text past the limit is refused whole. */
export function typeInto(editor: Editor, event: ScreenEvent, limit: number): Step<Editor> {
  if ((event.type !== 'key' && event.type !== 'paste') || !event.text) return step(editor);
  const text = plainText(event.text.replace(/[\r\n]+$/, ''));
  if (editorText(editor).length + text.length > limit) return step(editor, noRoomNotice(limit));
  return step({ before: editor.before + text, after: editor.after });
}

/** `typeInto` for a screen whose state has an `editor`. */
export function typing<State extends { editor: Editor }>(state: State, event: ScreenEvent, limit: number): Step<State> {
  const typed = typeInto(state.editor, event, limit);
  return { state: { ...state, editor: typed.state }, effects: typed.effects };
}

/** A prompt, the text and the cursor, scrolled so that the cursor is in sight. */
export function editorLine({ before, after }: Editor, width: number): Line {
  const room = width - 3;
  const shown = graphemes(before);
  for (let used = displayWidth(before); used > room; ) used -= displayWidth(shown.shift() ?? ' ');
  const start = shown.join('');
  const end = takeColumns(after, room + 1 - displayWidth(start));
  return [bold(start === before ? '> ' : '< ', 'key'), start, { text: end, cursor: true }];
}
