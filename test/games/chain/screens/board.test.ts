import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIST_NAMES } from '../../../../src/games/chain/choices.ts';
import { computerTurn } from '../../../../src/games/chain/computer.ts';
import { loadLexicon } from '../../../../src/games/chain/lists.ts';
import { giveUp, timeOut } from '../../../../src/games/chain/rules.ts';
import { boardPanes, trainLines } from '../../../../src/games/chain/screens/board.ts';
import { linkText, newsLines } from '../../../../src/games/chain/screens/wording.ts';
import { library } from '../../../../src/storage/library.ts';
import { lineWidth, spansOf } from '../../../../src/ui/line.ts';
import { editorWith } from '../../../../src/ui/line-editor.ts';
import { inner } from '../../../../src/ui/pane.ts';
import { listOf, start } from '../games.ts';

const textOf = (lines) =>
  lines
    .map((line) =>
      spansOf(line)
        .map(({ text }) => text)
        .join(''),
    )
    .join('\n');

test('how to link is still said after a miss on the first turn, but not once the game is over', () => {
  const lexicon = loadLexicon('countries', 'en', library);
  const chain = start(lexicon, { players: ['human', 'computer'] });
  expect(textOf(newsLines(timeOut(chain, lexicon)))).toContain('opens the chain');
  expect(textOf(newsLines(giveUp(chain, lexicon)))).not.toContain('opens the chain');
});

test('with 2 to 8 seats, the board holds every seat, the whole verdict and the needed link', () => {
  const games = fc.record({
    list: fc.constantFrom(...LIST_NAMES),
    seats: fc.integer({ min: 2, max: 8 }),
    letters: fc.integer({ min: 1, max: 3 }),
    from: fc.constantFrom('end', 'start'),
    moves: fc.nat(14),
    seed: fc.string(),
  });
  const holds = ({ list, seats, moves, ...rules }) => {
    const lexicon = loadLexicon(list, 'en', library);
    let chain = start(lexicon, { ...rules, players: Array(seats).fill('auto') });
    for (let move = 0; move < moves; move++) chain = computerTurn(chain, lexicon);
    const size = { width: 80, height: 24 };
    const verdict = newsLines(chain);
    const panes = boardPanes({ chain, viewer: 0, editor: editorWith(), verdict, timeLeftMs: 3000, size });
    for (const { lines, rect } of panes) expect(lines.length).toBeLessThanOrEqual(inner(rect).height);
    for (const line of verdict) expect(lineWidth(line)).toBeLessThanOrEqual(76);
    expect(textOf(panes[0].lines)).toContain(` ${linkText(chain.link, chain.lang)} ... :`);
    expect(textOf(panes[1].lines)).toContain(`auto ${seats - 1}`);
  };
  fc.assert(fc.property(games, holds), { numRuns: 40 });
});

test('a very long word keeps its link in its carriage', () => {
  const long = `${'llanfair'.repeat(7)}goch`;
  expect(textOf(trainLines(start(listOf(`${long} hen`), { first: long }), 76))).toMatch(/\| …\w+goc\[h\] \| : +H/);
});
