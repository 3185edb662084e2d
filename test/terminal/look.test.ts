import fc from 'fast-check';
import { expect, test } from 'vitest';
import { displayWidth, graphemes, plainText } from '../../src/common/text.ts';
import { forcedByTerminal } from '../../src/terminal/capabilities.ts';
import { asciiFor } from '../../src/terminal/cells.ts';
import { result, savesWith } from '../storage/saves.ts';
import { play } from '../support/play.ts';

const COLOUR = /\[(\d+;)*([349][0-8]|10[0-7])(;\d+)*m/;

async function tour(flags, env) {
  const game = await play(['--no-animation', ...flags], { env, saves: savesWith({ Ada: [result('a'), result('b')] }) });
  for (const page of 'spich') await game.press(page, 'escape');
  await game.press('s', 'c');
  expect(game.screen()).toContain('Side by side');
  return game.reader.raw;
}

test.each([
  [[], {}, true],
  [[], { NO_COLOR: '' }, true],
  [[], { NO_COLOR: '1' }, false],
  [['--no-color'], {}, false],
])('with %j and %j, colour is %s on every page', async (flags, env, coloured) => {
  expect(COLOUR.test(await tour(flags, env))).toBe(coloured);
});

test('terminals in one process each get the colours of their own TERM', async () => {
  const games = [];
  for (const TERM of ['linux', 'vte-256color', 'vt100']) {
    games.push(
      await play(['--no-animation'], { env: { TERM }, saves: savesWith({ Ada: [result('a'), result('b')] }) }),
    );
  }
  for (const game of games) await game.press('s');
  const looks = games.map(({ reader: { raw } }) => [COLOUR.test(raw), raw.includes('38;5;'), raw.includes('┌')]);
  expect(looks).toEqual([
    [true, false, true],
    [true, true, true],
    [false, false, false],
  ]);
  for (const game of games) expect(game.screen()).toMatch(/> +1 +Ada/);
});

test('--ascii has a stand-in for every mark on every page', async () => {
  expect(await tour(['--ascii'])).not.toMatch(/\P{ASCII}|\s\?\s/u);
});

test('a stand-in is ASCII of the same width', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      for (const grapheme of graphemes(plainText(text)).filter(displayWidth)) {
        expect(asciiFor(grapheme)).toMatch(new RegExp(`^[ -~]{${displayWidth(grapheme)}}$`));
      }
    }),
  );
});

test.each([
  [{ LANG: 'en_GB.UTF-8' }, undefined],
  [{ LANG: 'de_DE.utf8' }, undefined],
  [{}, undefined],
  [{ LANG: 'en_IN' }, undefined],
  [{ LANG: 'hi_IN' }, undefined],
  [{ LANG: 'vi_VN' }, undefined],
  [{ LANG: 'en_GB.UTF-8', TERM: 'vte-256color' }, undefined],
  [{ LANG: 'en_US' }, true],
  [{ LANG: 'de_DE@euro' }, true],
  [{ LANG: 'POSIX' }, true],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, true],
  [{ LANG: 'en_GB.ISO-8859-1' }, true],
  [{ LANG: 'en_GB.UTF-8', TERM: 'vt220' }, true],
])('under %j, forced ASCII is %s', (env, ascii) => {
  expect(forcedByTerminal(env).ascii).toBe(ascii);
});
