import { type Line, type Span, span, type Tone } from '../../../ui/line.ts';
import { isAscii } from '../plain-forms.ts';
import {
  type Finger,
  fingerAt,
  isCapital,
  isSmallLetter,
  type Layout,
  type Position,
  shiftFor,
  strokeAt,
  strokesAt,
  strokesOf,
} from './layout.ts';
import { keysTaught, type Plan } from './plan.ts';

/** How far each row is set in, as on a real keyboard. */
const STAGGER = [0, 2, 3, 5];
const FIRST_RIGHT_COLUMN = 6;
export const KEYBOARD_WIDTH = 60;

/** One row of keys. `draw` gives three columns for each. Gaps join the spans, as every span costs time to paint. */
export function keyRow(layout: Layout, row: number, draw: (position: Position) => Span): Span[] {
  const spans: Span[] = [{ text: ' '.repeat(STAGGER[row] ?? 0) }];
  for (const [column, listed] of [...(layout.plain[row] ?? '')].entries()) {
    const gap = column === FIRST_RIGHT_COLUMN ? '   ' : ' ';
    const key = listed === ' ' ? { text: '   ' } : draw({ row, column });
    spans.push(...(key.inverse ? [{ text: gap }, key] : [{ ...key, text: gap + key.text }]));
  }
  return spans;
}

/** In ASCII, a letter's stand-in would name another key. */
export function keyCap(character: string | undefined, ascii: boolean): string {
  return character === undefined || (ascii && !isAscii(character)) ? '?' : character;
}

const FINGER_COLOURS: Record<Finger['name'], Tone> = {
  little: 'magenta',
  ring: 'blue',
  middle: 'green',
  index: 'gold',
};

/** A keyboard with no key marked. It is drawn once for a run, since a frame follows every key. */
export interface Keyboard {
  layout: Layout;
  /** By row and column. */
  keys: readonly (readonly Span[])[];
  rows: readonly (readonly Span[])[];
}

/** Keys taught up to `step` are bold, in capitals and in their finger's colour. */
export function keyboardAt(plan: Plan, step: number, ascii: boolean): Keyboard {
  const { layout } = plan;
  const open = new Set(keysTaught(plan, step).flatMap(({ characters }) => characters));
  const draw = (position: Position): Span => {
    const taught = strokesAt(layout, position).find(({ character }) => open.has(character));
    if (!taught) return span(` ${keyCap(strokeAt(layout, position)?.character, ascii)} `, 'dim');
    const shifted = strokeAt(layout, position, 'shift')?.character ?? '';
    const cap = isCapital(shifted) && (!ascii || isAscii(shifted)) ? shifted : taught.character;
    return span(` ${cap} `, FINGER_COLOURS[fingerAt(position).name], { bold: true });
  };
  return {
    layout,
    keys: layout.plain.map((listed, row) => [...listed].map((_, column) => draw({ row, column }))),
    rows: layout.plain.map((_, row) => keyRow(layout, row, draw)),
  };
}

const marked = (text: string): Span => span(`[${text}]`, 'plain', { bold: true, inverse: true });

/** Five rows, with what to press for `next` in brackets. */
export function keyboardLines({ layout, keys, rows }: Keyboard, next: string | undefined, width: number): Line[] {
  const wanted = strokesOf(layout).get(next ?? '');
  const draw = ({ row, column }: Position): Span => {
    const key = keys[row]?.[column] ?? { text: '' };
    if (column !== wanted?.column) return key;
    return marked(isSmallLetter(wanted.character) ? key.text.trim() : wanted.character);
  };
  const rowAt = (row: number): readonly Span[] => (row === wanted?.row ? keyRow(layout, row, draw) : (rows[row] ?? []));
  const wide = (text: string, isWanted: boolean): Span => (isWanted ? marked(text) : span(` ${text} `, 'dim'));
  const shift = (name: string): Span => wide('Shift', wanted?.level === 'shift' && shiftFor(wanted) === name);
  const margin = ' '.repeat(Math.max(0, (width - KEYBOARD_WIDTH - 12) >> 1));
  const upperRows = [0, 1, 2].map((row) => [margin, '       ', ...rowAt(row)]);
  return [
    ...upperRows,
    [margin, shift('left Shift'), ...rowAt(3), ' ', shift('right Shift')],
    [
      margin,
      ' '.repeat(25),
      wide('        space        ', next === ' '),
      ' ',
      layout.altGr ? wide('AltGr', wanted?.level === 'altGr') : '',
    ],
  ];
}
