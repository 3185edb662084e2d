import type { Binding, Step } from '../../../core/screen.ts';
import { bold, type Line, padLine, paragraph, type Span, span } from '../../../ui/line.ts';
import { box, centredIn, inner, type Rect, type TextPane } from '../../../ui/pane.ts';
import { FLAG_MEANINGS, flagsWhere } from '../answer.ts';

export const SYNTAX =
  "The syntax is JavaScript's, with no slashes. Capitals count, and so do spaces. Where flags can be switched, F6 does it, and the regex's box shows which are on. Two escapes are this game's own, and will not work elsewhere: \\v is a vowel and \\c a consonant, from A to Z. The letter y is neither.";

export const RULES = [
  'A regex is a pattern that finds text. As you type one, what it finds lights up, and the lines below it say what it means. Any regex that works wins. Par is the shortest one known: making it earns a star in a lesson, and in a puzzle the nearer you come, the more you score, and beating it earns a bonus. Each hint costs a quarter.',
  'A lesson also has hidden cases, which follow from what it asks. Once the cases in sight pass, Enter tries those, and the first that fails joins the screen. A lesson whose par you have seen scores half.',
  SYNTAX,
  'The top line names the type of puzzle in hand: match anywhere, match the whole word, pick out the marked parts of a text, replace, or catch parts in groups.',
  'If ^ is awkward on your keyboard, the picker inserts it, and Options can put it on another key.',
];

type Entry = readonly [syntax: string, meaning: string];

const LEFT: readonly Entry[] = [
  ['abc', 'those letters, in a row'],
  ['.', 'anything but a line break'],
  ['[abc]', 'one of a, b and c'],
  ['[a-f]', 'one from a to f'],
  ['[^abc]', 'any one but a, b and c'],
  ['\\v', "vowel: the game's own"],
  ['\\c', "consonant: the game's own"],
  ['\\d', 'a digit'],
  ['\\w', 'a-z, A-Z, 0-9 or _'],
  ['\\s', 'a space or line break'],
  ['\\D \\W \\S', 'their opposites'],
  ['\\.  \\?', 'a real dot, a real ?'],
  ['^', 'the start'],
  ['$', 'the end'],
  ['\\b', 'the edge of a word'],
  ['\\B', 'not the edge of a word'],
  ['\\n  \\t', 'a line break, a tab'],
  ['\\p{L}', 'any letter (with flag u)'],
  ['\\p{Lu}', 'any capital (with flag u)'],
  ['flag i', 'ignore case'],
  ['flag m', '^ and $ work on each line'],
  ['flag s', '. takes line breaks too'],
];

const RIGHT: readonly Entry[] = [
  ['ab|cd', 'ab or cd'],
  ['a?', 'one a, or none'],
  ['a+', 'one or more'],
  ['a*', 'any number, even none'],
  ['a{3}', 'exactly three'],
  ['a{2,4}', 'from two to four'],
  ['a{2,}', 'two or more'],
  ['a*?  a+?', 'lazy: as few as will do'],
  ['(ab)', 'a group'],
  ['\\1  \\2', 'what group 1 or 2 matched'],
  ['(?:ab)', 'a group with no number'],
  ['(?=ab)', 'ab comes next'],
  ['(?!ab)', 'ab does not come next'],
  ['(?<=ab)', 'ab came just before'],
  ['(?<!ab)', 'ab did not come just before'],
  ['(?<x>ab)', 'a group named x'],
  ['\\k<x>', 'what group x matched'],
  ['$1  $2', 'in Replace: group 1 or 2'],
  ['$<x>', 'in Replace: group x'],
  ['$&', 'in Replace: the whole match'],
  ['$$', 'in Replace: a real $'],
  ['\\n  \\t', 'in Replace: line break, tab'],
];

const SPECIALS: readonly Entry[] = [
  ['^', 'The start; or "not", just inside [ ].'],
  ['$', 'The end.'],
  ['\\', 'Starts a shorthand, or makes the next character plain.'],
  ['|', 'Or.'],
  ['.', 'Any one character but a line break.'],
  ['?', 'Optional; or lazy, after a repeat.'],
  ['*', 'Any number, even none.'],
  ['+', 'One or more.'],
  ['[', 'Opens a class.'],
  [']', 'Closes a class.'],
  ['(', 'Opens a group.'],
  [')', 'Closes a group.'],
  ['{', 'Opens a count.'],
  ['}', 'Closes a count.'],
  ['-', 'Makes a range, inside [ ].'],
  [',', 'Parts the least from the most, inside { }.'],
  ['=', 'Looks ahead, in (?= ).'],
  ['!', 'Looks for an absence, in (?! ).'],
  ['<', 'Looks behind, in (?<= ).'],
  ['>', 'Ends the name of a group.'],
  [':', 'Leaves a group without a number, in (?: ).'],
];

export function referenceLines(): Line[] {
  const cell = ([syntax, meaning]: Entry = ['', '']): Line => [bold(syntax.padEnd(10), 'key'), meaning];
  return LEFT.map((entry, row) => [...padLine(cell(entry), 37), ...padLine(cell(RIGHT[row]), 39)]);
}

/** Includes the character whose key was remapped to ^, which could not be typed otherwise. */
export function pickable(caretKey: string): readonly Entry[] {
  return caretKey ? [...SPECIALS, [caretKey, 'Itself, since its own key types ^.']] : SPECIALS;
}

export function pickerPane(area: Rect, selected: number, caretKey: string): TextPane {
  const entries = pickable(caretKey);
  const rect = centredIn(area, entries.length * 3 + 4, 7);
  const row = entries.map(([character], index) =>
    span(` ${character} `, 'key', { bold: true, inverse: index === selected }),
  );
  const pointer = `${' '.repeat(selected * 3 + 1)}↑`;
  const about = paragraph(entries[selected]?.[1] ?? '', inner(rect).width);
  return box(rect, 'Insert a character', ['', row, pointer, ...about]);
}

const stateOf = (flag: string, flags: string): Span => (flags.includes(flag) ? bold('on', 'good') : span('off', 'dim'));

/** For a box's label: each flag that is on or can be switched. */
export function flagsLabel(flags: string, switches: string): (string | Span)[] {
  const shown = [...flagsWhere((flag) => (flags + switches).includes(flag))];
  if (shown.length === 0) return [];
  const states = shown.flatMap((flag, index) => [index === 0 ? ' ' : ', ', bold(`${flag} `), stateOf(flag, flags)]);
  return [' · ', ...(switches ? [bold('F6 ', 'key')] : []), shown.length === 1 ? 'flag' : 'flags', ...states];
}

export function flagsPane(area: Rect, flags: string, switches: string): TextPane {
  const lines = [...switches].map(
    (flag): Line => [bold(`[${flag}] `, 'key'), (FLAG_MEANINGS[flag] ?? '').padEnd(36), stateOf(flag, flags)],
  );
  return box(centredIn(area, 48, lines.length + 4), "Press a flag's letter to switch it", ['', ...lines]);
}

export function flagKeys<State>(
  switches: string,
  toggle: (flag: string) => Step<State>,
  close: () => Step<State>,
): Binding<State>[] {
  return [
    ...[...switches].map((flag) => ({ keys: [flag], label: `flag ${flag}`, run: toggle })),
    { keys: ['escape', 'f6', 'enter'], label: 'close', run: close },
  ];
}
