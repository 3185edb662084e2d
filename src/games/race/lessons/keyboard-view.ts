import { capitalised } from '../../../common/text.ts';
import { type Line, type Span, span, type Tone } from '../../../ui/line.ts';
import { isAscii } from '../plain-forms.ts';
import {
  type Finger,
  fingerAt,
  HOME_ROW,
  isCapital,
  isSmallLetter,
  type Layout,
  type Position,
  type Stroke,
  shiftFor,
  strokeAt,
  strokesAt,
  strokesOf,
} from './layout.ts';
import { type CourseKey, keysTaught, type LessonPlan } from './plan.ts';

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

/** In ASCII, a letter such as é is shown as ?, because a plain e would name another key. */
export function keyCap(character: string | undefined, ascii: boolean): string {
  return character === undefined || (ascii && !isAscii(character)) ? '?' : character;
}

const FINGER_COLOURS: Record<Finger['name'], Tone> = {
  little: 'magenta',
  ring: 'blue',
  middle: 'green',
  index: 'gold',
};

/** A key with an `open` character is bold, in capitals and in its finger's colour. */
function keySpan(layout: Layout, position: Position, open: ReadonlySet<string>, ascii: boolean): Span {
  const taught = strokesAt(layout, position).find(({ character }) => open.has(character));
  if (!taught) return span(` ${keyCap(strokeAt(layout, position)?.character, ascii)} `, 'dim');
  const shifted = strokeAt(layout, position, 'shift')?.character ?? '';
  const cap = isCapital(shifted) && (!ascii || isAscii(shifted)) ? shifted : taught.character;
  return span(` ${cap} `, FINGER_COLOURS[fingerAt(position).name], { bold: true });
}

const marked = (text: string): Span => span(`[${text}]`, 'plain', { bold: true, inverse: true });

/** Five rows, showing the keys taught up to lesson `step`, with what to press for `next` in brackets. */
export function keyboardLines(
  plan: LessonPlan,
  step: number,
  { next, width, ascii }: { next?: string; width: number; ascii: boolean },
): Line[] {
  const { layout } = plan;
  const open = new Set(keysTaught(plan, step).flatMap(({ characters }) => characters));
  const wanted = strokesOf(layout).get(next ?? '');
  const draw = (position: Position): Span => {
    const key = keySpan(layout, position, open, ascii);
    if (position.row !== wanted?.row || position.column !== wanted.column) return key;
    return marked(isSmallLetter(wanted.character) ? key.text.trim() : wanted.character);
  };
  const rowAt = (row: number): Span[] => keyRow(layout, row, draw);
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

const ROW_ADVICE = [
  'A long reach: let the hand lift, but keep one finger touching home.',
  'Straighten the finger, press, and come straight back home.',
  'Slide just that finger across, press, and come straight back.',
  'Curl the finger under, keep your wrist still, and come back home.',
];

const USE_IN_A_SHELL: Record<string, string> = {
  '-': 'begins an option, as in ls -l',
  '/': 'separates the folders of a path',
  "'": 'quotes text exactly as it stands',
  '"': 'quotes text, but lets variables expand',
  _: 'stands for a space in a name',
  '*': 'matches any run of characters in a name',
  '|': 'pipes what one command prints into the next',
  '>': 'sends what a command prints to a file',
  '<': 'feeds a file to a command',
  $: 'gives the value of a variable',
  '~': 'is your home folder',
  '?': 'matches any one character in a name',
  '=': 'sets a variable',
  '&': 'runs a command in the background',
  '#': 'begins a comment',
  '\\': 'takes the special meaning from the next character',
};

function reachOf(layout: Layout, stroke: Stroke): string {
  const { homeColumn } = fingerAt(stroke);
  const sideways = stroke.column - homeColumn;
  const directions = [['far up', 'up', '', 'down'][stroke.row], sideways < 0 && 'left', sideways > 0 && 'right'];
  const way = directions.filter(Boolean).join(' and ');
  return way ? `${way} from ${strokeAt(layout, { row: HOME_ROW, column: homeColumn })?.character}` : 'at home';
}

/** Such as "Left middle finger, up from d". */
export function fingeringOf(layout: Layout, character: string): string {
  const stroke = strokesOf(layout).get(character);
  if (!stroke) return 'Either thumb, on the space bar';
  const { hand, name } = fingerAt(stroke);
  const held = { plain: '', shift: ` with ${shiftFor(stroke)}`, altGr: ' with AltGr' }[stroke.level];
  return `${capitalised(hand)} ${name} finger${held}, ${reachOf(layout, stroke)}${stroke.isDead ? ', then Space' : ''}`;
}

function adviceFor(layout: Layout, stroke: Stroke): string {
  const { hand, name, homeColumn } = fingerAt(stroke);
  const use = USE_IN_A_SHELL[stroke.character];
  if (stroke.isDead) return 'It is a dead key: nothing shows until Space follows it.';
  if (stroke.row === HOME_ROW && stroke.column === homeColumn && stroke.level === 'plain') {
    const home = [...(layout.plain[HOME_ROW] ?? '').slice(hand === 'left' ? 1 : 7).slice(0, 4)].join(' ');
    return name === 'index'
      ? `Home is ${home}, with one finger on each. Feel for this key's ridge.`
      : 'Rest the finger here, lightly curved, whenever it is not typing.';
  }
  if (use) return `In a shell, it ${use}.`;
  if (stroke.level === 'altGr') return 'Hold AltGr, right of the space bar, with your right thumb first.';
  if (stroke.level === 'shift') return 'Hold Shift with the other little finger first, then let both go.';
  return ROW_ADVICE[stroke.row] ?? '';
}

/** Two lines on a key that is new. */
export function instructionFor(layout: Layout, { characters: [character = ''] }: CourseKey): [string, string] {
  const stroke = strokesOf(layout).get(character);
  if (!stroke) throw new Error(`${layout.title} has no ${character}.`);
  if (!isCapital(character)) return [`${fingeringOf(layout, character)}.`, adviceFor(layout, stroke)];
  const { hand } = fingerAt(stroke);
  return [
    `Hold it with your little finger for capitals of the ${hand} hand.`,
    'Press the letter with its usual finger, then let both go.',
  ];
}
