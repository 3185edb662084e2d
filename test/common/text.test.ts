import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameProblem, sameName, tidyName } from '../../src/common/names.ts';
import { displayWidth, pad, plainText, wrap } from '../../src/common/text.ts';
import { lineWidth } from '../../src/ui/line.ts';
import { editorKeys, editorLine, editorText, editorWith, typeInto } from '../../src/ui/line-editor.ts';

const words = fc
  .array(fc.constantFrom('a', 'rail', ' ', '山', '🚂', 'e\u0301', '한', 'ก็', '🇬🇧'))
  .map((parts) => parts.join(''));
const press = (editor, key) =>
  editorKeys(editor, (state) => ({ state }))
    .find(({ keys }) => keys.includes(key))
    .run(key).state;

test.each([
  ['Ada', 3],
  ['山田', 4],
  ['🚂', 2],
  ['❤️', 2],
  ['👍🏽', 2],
  ['🇬🇧', 2],
  ['e\u0301', 1],
  ['हिन्दी', 5],
])('%s is %i columns wide', (text, width) => {
  expect(displayWidth(text)).toBe(width);
});

test('plain text holds no control or format character, and no remains of a colour code', () => {
  expect(plainText('\x1b[1;32mgo\x1b[0m\ton\u202e\x9b')).toBe('go on');
  fc.assert(fc.property(fc.string({ unit: 'binary' }), (text) => !/[\p{Cc}\p{Cf}]/u.test(plainText(text))));
});

test('padding is exact, and wrapping fits and loses nothing', () => {
  fc.assert(
    fc.property(words, fc.integer({ min: 2, max: 30 }), (text, width) => {
      expect(displayWidth(pad(text, width))).toBe(width);
      const lines = wrap(text, width);
      expect(lines.filter((line) => displayWidth(line) > width)).toEqual([]);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
  );
});

test('a grapheme that is wider than the line gets a line of its own', () => {
  expect(wrap('aकाााb', 2)).toEqual(['a', 'कााा', 'b']);
});

test('moving the cursor keeps the text, and the line always fits', () => {
  const moves = fc.array(fc.constantFrom('left', 'right', 'ctrl-left', 'ctrl-right', 'home', 'end'));
  fc.assert(
    fc.property(words, moves, (text, keys) => {
      const editor = keys.reduce(press, editorWith(text));
      expect(editorText(editor)).toBe(text);
      expect(lineWidth(editorLine(editor, 12))).toBeLessThanOrEqual(12);
    }),
  );
});

test.each(['x', '🚂', 'e\u0301', '👍🏽', '🇬🇧'])('Backspace deletes all of %s', (character) => {
  expect(editorText(press(editorWith(`a${character}`), 'backspace'))).toBe('a');
});

test('a paste past the limit is refused whole', () => {
  const { state, effects } = typeInto(editorWith('ab'), { type: 'paste', text: 'cde' }, 4);
  expect([editorText(state), effects[0].text]).toEqual(['ab', expect.stringContaining('room for 4')]);
});

test.each([
  ['Ada', 'ADA'],
  ['Σίσυφος', 'ΣΊΣΥΦΟΣ'],
  ['Иван', 'иВАН'],
  ['Zoë', 'Zoe\u0308'],
])('%s and %s are one name', (one, other) => {
  expect(sameName(one, other)).toBe(true);
  expect(sameName(one, `${other}x`)).toBe(false);
});

test('a name is measured in columns, and must show', () => {
  expect(['a'.repeat(24), '山'.repeat(12), 'काा'.repeat(12)].filter(nameProblem)).toEqual([]);
  for (const name of ['a'.repeat(25), '山'.repeat(13), `a${'\u0301'.repeat(200)}`])
    expect(nameProblem(name)).toMatch('24');
  expect(nameProblem(tidyName('\u200b\u0301'))).toMatch('visible');
});
