import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { instructionFor } from '../../../../src/games/race/lessons/keyboard-view.ts';
import { LAYOUTS, strokeAt } from '../../../../src/games/race/lessons/layout.ts';
import { keysTaught, planOf, subjectOf } from '../../../../src/games/race/lessons/plan.ts';
import { testUnless } from '../../../support/programs.ts';

const XKB = '/usr/share/X11/xkb/symbols';
const SECTIONS = {
  qwerty: 'us',
  uk: 'gb',
  dvorak: 'us(dvorak)',
  colemak: 'us(colemak)',
  qwertz: 'de',
  azerty: 'fr',
  turkish: 'tr',
};

const NAMES = `exclam! quotedbl" numbersign# dollar$ percent% ampersand& apostrophe' parenleft( parenright) asterisk* plus+
  comma, minus- period. slash/ colon: semicolon; less< equal= greater> question? at@ bracketleft[ backslash\\ bracketright]
  asciicircum^ underscore_ grave\` braceleft{ bar| braceright} asciitilde~ sterling£ notsign¬ section§ degree° mu\u00b5
  twosuperior² ssharpß adiaeresisä AdiaeresisÄ odiaeresisö OdiaeresisÖ udiaeresisü UdiaeresisÜ eacuteé egraveè agraveà
  ugraveù ccedillaç CcedillaÇ scedillaş ScedillaŞ gbreveğ GbreveĞ idotlessı Iabovedotİ acute´ circumflex^ diaeresis¨`;
const CHARACTERS = Object.fromEntries(NAMES.split(/\s+/).map((entry) => [entry.slice(0, -1), entry.at(-1)]));

/** Each key's symbols by its name in xkb, such as AC01, with the section's includes followed. */
function xkbKeys(reference) {
  const [, file, section = 'basic'] = /(\w+)(?:\((.+)\))?/.exec(reference);
  const text = readFileSync(`${XKB}/${file}`, 'utf8').replace(/\/\/.*/g, '');
  const body = text.split(`xkb_symbols "${section}"`)[1].split(/^};/m)[0];
  const keys = {};
  for (const [, included, name, definition] of body.matchAll(/include "(.+?)"|key +<(\w+)>\s*\{([^}]*)\}/g)) {
    if (included) Object.assign(keys, xkbKeys(included));
    else
      keys[name] = /(?<!\w)\[([^\]]*)\]/
        .exec(definition)?.[1]
        .split(',')
        .map((symbol) => symbol.trim());
  }
  return keys;
}

function xkbName({ row, column }) {
  if (column === 0) return ['TLDE', '', '', 'LSGT'][row];
  return row > 0 && row + column === 14 ? 'BKSL' : `A${'EDCB'[row]}${`${column}`.padStart(2, '0')}`;
}

const xkbTest = testUnless(existsSync(XKB) ? [] : ['xkb-data']);

xkbTest.each(Object.entries(SECTIONS))('%s has every key where xkb-data has it', (name, section) => {
  const [layout, keys] = [LAYOUTS[name], { LSGT: xkbKeys('pc(pc105)').LSGT, ...xkbKeys(section) }];
  const [ours, theirs] = [[], []];
  for (const [index, level] of ['plain', 'shift', 'altGr'].entries()) {
    for (let place = 0; place < 4 * 14; place++) {
      const stroke = strokeAt(layout, { row: Math.floor(place / 14), column: place % 14 }, level);
      if (!stroke) continue;
      const symbol = keys[xkbName(stroke)][index];
      const plain = symbol.replace('dead_', '');
      ours.push([xkbName(stroke), stroke.character, stroke.isDead]);
      theirs.push([xkbName(stroke), CHARACTERS[plain] ?? plain, plain !== symbol]);
    }
  }
  expect(ours).toEqual(theirs);
  expect(ours.map(([key]) => key)).toEqual(
    expect.arrayContaining(Object.keys(keys).filter((key) => /^(A[B-E]\d|TLDE|BKSL)/.test(key))),
  );
});

test.each(Object.keys(SECTIONS))('the %s course teaches all of ASCII once, with instructions that fit', (name) => {
  const plan = planOf(LAYOUTS[name]);
  const keys = keysTaught(plan, plan.review.step);
  const ascii = keys.flatMap(({ characters }) => characters).filter((character) => character <= '~');
  expect(ascii.sort().join('')).toBe(String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index)));
  const lines = keys.flatMap((key) => instructionFor(plan.layout, key).map((line) => `${key.name}  ${line}`));
  expect(lines.filter((line) => line.length > 76 || !/\w.*\.$/.test(line))).toEqual([]);
});

test('lessons follow positions, and keep their numbers', () => {
  const subjects = (name) => planOf(LAYOUTS[name]).lessons.map(subjectOf);
  expect(['qwerty', 'dvorak', 'colemak'].map((name) => subjects(name)[0])).toEqual(['f and j', 'u and h', 't and n']);
  expect(subjects('qwerty').join(' ').replaceAll(' and ', '')).toBe(
    'fj dk sl a; ei gh ru ty wo qp vm c, bn x. z/ capitals 47 38 29 10 56 - \'" _* |> $~ : !? () =+ &# [] {} <\\ @% ^`',
  );
});
