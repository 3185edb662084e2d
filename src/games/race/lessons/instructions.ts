import { capitalised } from '../../../common/text.ts';
import { fingerAt, HOME_ROW, isCapital, type Layout, type Stroke, shiftFor, strokeAt, strokesOf } from './layout.ts';
import type { CourseKey } from './plan.ts';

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
