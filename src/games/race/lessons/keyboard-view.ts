import { type Line, type Span, span, type Tone } from '../../../core/line.ts';
import { isAscii } from '../composing.ts';
import {
  type Finger,
  fingerAt,
  isCapital,
  type Layout,
  type Position,
  shiftFor,
  strokeAt,
  strokesAt,
  strokesOf,
} from './layout.ts';

/** How far each row is set in, as on a real keyboard. */
const STAGGER = [0, 2, 3, 5];
const FIRST_RIGHT_COLUMN = 6;
export const KEYBOARD_WIDTH = 60;

/** One row of keys. `draw` gives three columns for each. */
export function keyRow(layout: Layout, row: number, draw: (position: Position) => Span): Span[] {
  const keys = [...(layout.plain[row] ?? '')].flatMap((listed, column) => [
    { text: column === FIRST_RIGHT_COLUMN ? '   ' : ' ' },
    listed === ' ' ? { text: '   ' } : draw({ row, column }),
  ]);
  return [{ text: ' '.repeat(STAGGER[row] ?? 0) }, ...keys];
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

export interface KeyboardState {
  layout: Layout;
  /** The characters that have been taught. */
  open: ReadonlySet<string>;
  next: string | undefined;
  ascii: boolean;
}

const marked = (text: string): Span => span(`[${text}]`, 'plain', { bold: true, inverse: true });

/** Five rows. Open keys are bold, in capitals and in their finger's colour; what to press next is in brackets. */
export function keyboardLines({ layout, open, next, ascii }: KeyboardState, width: number): Line[] {
  const wanted = strokesOf(layout).get(next ?? '');
  const draw = (position: Position): Span => {
    const [plain, shifted] = [strokeAt(layout, position)?.character, strokeAt(layout, position, 'shift')?.character];
    const capital = shifted && isCapital(shifted) ? shifted : undefined;
    if (wanted?.row === position.row && wanted.column === position.column)
      return marked((wanted.level === 'plain' && (!ascii || isAscii(capital ?? '')) && capital) || wanted.character);
    const taught = strokesAt(layout, position).find(({ character }) => open.has(character));
    if (!taught) return span(` ${keyCap(plain, ascii)} `, 'dim');
    const cap = capital && open.has(plain ?? '') && (!ascii || isAscii(capital)) ? capital : taught.character;
    return span(` ${cap} `, FINGER_COLOURS[fingerAt(position).name], { bold: true });
  };
  const wide = (text: string, isWanted: boolean): Span => (isWanted ? marked(text) : span(` ${text} `, 'dim'));
  const shift = (name: string): Span => wide('Shift', wanted?.level === 'shift' && shiftFor(wanted) === name);
  const margin = ' '.repeat(Math.max(0, (width - KEYBOARD_WIDTH - 12) >> 1));
  const upperRows = [0, 1, 2].map((row) => [margin, '       ', ...keyRow(layout, row, draw)]);
  return [
    ...upperRows,
    [margin, shift('left Shift'), ...keyRow(layout, 3, draw), ' ', shift('right Shift')],
    [
      margin,
      ' '.repeat(25),
      wide('        space        ', next === ' '),
      ' ',
      layout.altGr ? wide('AltGr', wanted?.level === 'altGr') : '',
    ],
  ];
}
