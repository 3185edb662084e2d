import { type Editor, editorText } from '../../../ui/line-editor.ts';
import { body, inner, type Rect, rows, type Size } from '../../../ui/pane.ts';
import type { Boxes } from '../solving/state.ts';
import { type Row, rowsFrom } from './rows.ts';
import type { Scan, ScannedMatch } from './scan.ts';

export interface Sandbox extends Boxes {
  text: string;
  /** Absent where the text is pasted or typed, and so can be changed. */
  fileName?: string;
  focus: 'text' | 'editor' | 'replacement';
  /** Where the first row in sight starts. */
  top: number;
  /** The match in hand is the first in sight that starts here or later. */
  selectedFrom: number;
  /** The id of the latest request to the matcher. */
  asked: number;
  /** The last scan that finished. It stays lit while a later one runs, or cannot. */
  scan?: Scan;
  warning?: string;
  overlay?: 'reference' | 'explanation' | 'flags';
  /** How far an overlay is scrolled. */
  overlayTop: number;
}

export function showsReplacing({ focus, replacement }: Sandbox): boolean {
  return focus === 'replacement' || editorText(replacement) !== '';
}

export function focusedBox(sandbox: Sandbox): Editor | undefined {
  return sandbox.focus === 'text' ? undefined : sandbox[sandbox.focus];
}

export function areasOf(size: Size): Record<'text' | 'match' | 'upper' | 'input', Rect> {
  const [upper, input] = rows(body(size), ['rest', size.height < 30 ? 6 : 8]);
  const [text, match] = rows(upper, ['rest', size.height < 30 ? 4 : 5]);
  return { text, match, upper, input };
}

/** One column is kept free for the cursor. */
export function textSize(size: Size): Size {
  const { width, height } = inner(areasOf(size).text);
  return { width: width - 1, height };
}

export function rowsInSight({ text, top }: Sandbox, size: Size): Row[] {
  const { width, height } = textSize(size);
  return rowsFrom(text, top, width, height);
}

export function selectedMatch({ scan, selectedFrom }: Sandbox): ScannedMatch | undefined {
  return scan?.matches.find(({ range }) => range[0] >= selectedFrom) ?? scan?.matches[0];
}
