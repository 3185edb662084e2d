import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lookKey, looksLike } from '../../src/common/look-alike.ts';
import { nameProblem, sameName, tidyName } from '../../src/common/names.ts';

test.each([
  ['ada', 'ada\u3164'],
  ['ada', 'a\u3164da'],
  ['ada', '\u2800 ada\ufe0f'],
  ['ada', '\u0430da'],
  ['ada', '\u0410DA'],
  ['Bob', '\u0412\u03bfb'],
  ['Ian', '\u0406an'],
  ['Zoë', 'Zo\u0451'],
  ['Sam', 'Sa\u{11700}'],
  ["O'Hara", 'O’Hara'],
])('%s looks like %s, and is still another player', (one, other) => {
  expect(lookKey(one)).toBe(lookKey(other));
  expect([looksLike(one, other), looksLike(other, one), sameName(one, other)]).toEqual([true, true, false]);
});

test('a blank that is drawn as a space passes for one', () => {
  expect(looksLike('Ada Lee', 'Ada\u2800Lee')).toBe(true);
});

test.each([
  ['Ian', 'Lan'],
  ['Arnie', 'Amie'],
  ['Ana', 'Ала'],
  ['Li Na', 'Lina'],
  ['Zoe', 'Zoë'],
  ['Lukasz', 'Łukasz'],
  ['Player 1', 'Player l'],
  ['민수', '민서'],
])('%s does not look like %s', (one, other) => {
  expect(looksLike(one, other)).toBe(false);
});

test('every spelling of a name looks like it', () => {
  const names = fc.string({ unit: fc.constantFrom(...'aIlıİßВвНηΝσé ') });
  fc.assert(fc.property(names, (name) => looksLike(name.toLowerCase(), name.toUpperCase())));
});

test.each(['\u2800', '\u3164', '\uffa0', '\u115f\u1160', '\u2800 \u2800', '\ufe0f', '\u{1d159}', '\u2800\u0301'])(
  '%j is a blank name',
  (name) => expect(nameProblem(tidyName(name))).toContain('visible'),
);

test.each(['⠁⠙⠁', '❤️', '한'])('%s is a name', (name) => expect(nameProblem(name)).toBeUndefined());
