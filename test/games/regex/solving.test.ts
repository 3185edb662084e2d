import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { newProfile } from '../../../src/core/profile.ts';
import { findMatches } from '../../../src/games/regex/puzzle.ts';
import { startSolving } from '../../../src/games/regex/solving/moves.ts';
import { solvingScreen, withCarets } from '../../../src/games/regex/solving/screen.ts';
import { lastPageOf, layoutOf } from '../../../src/games/regex/solving/view.ts';
import { readLessons, start } from '../../../src/games/regex/start.ts';
import { cellRows } from '../../../src/games/regex/types/cells.ts';
import { library } from '../../../src/storage/library.ts';
import { lineWidth, spansOf } from '../../../src/ui/line.ts';
import { contentRect } from '../../../src/ui/pane.ts';

const profile = newProfile('Ann');
const context = { size: { width: 80, height: 24 }, profile, settings: profile.settings, library } as never;
const samples = { type: 'search', match: ['ticket', 'post'], skip: ['track'] } as never;
const challenge = { samples, title: 'Test', description: '', par: 2, hint: 'The end.' };
const hidden = { type: 'search', match: ['bus'], skip: ['cat'] } as never;

/** Plays keys, and lets the matcher answer after each one or only after the last. */
function played(first, keys, { prompt }) {
  let { state } = first;
  let request = null;
  const take = (next) => {
    state = next.state;
    request = next.effects?.findLast(({ type }) => type === 'ask') ?? request;
  };
  const answer = () => {
    while (request) {
      const { id, request: asked } = request;
      request = null;
      const reply = { kind: 'found', found: findMatches(asked.pattern, asked.samples, asked) };
      take(solvingScreen.update(state, { type: 'reply', service: 'match', id, reply }, context));
    }
  };
  take(first);
  for (const name of keys) {
    if (state.ending) break;
    const binding = solvingScreen.keys(state, context).find((candidate) => candidate.keys.includes(name));
    const text = name.length === 1 ? name : undefined;
    take(binding ? binding.run(name) : solvingScreen.update(state, { type: 'key', name, text }, context));
    if (prompt) answer();
  }
  answer();
  return state;
}

test('the same keys have the same effect however late the matcher answers', () => {
  const key = fc.constantFrom(...'t$(.', 'enter', 'enter', 'backspace', 'ctrl-u', 'up', 'down', 'left', 'f2', 'f4');
  const kept = ({ editor, attempts, ending, keystrokes, hintsTaken, revealed }) => [
    editor,
    attempts,
    ending,
    keystrokes,
    hintsTaken,
    revealed,
  ];
  fc.assert(
    fc.property(
      fc.array(key, { maxLength: 30, size: 'max' }),
      fc.constantFrom(challenge, { ...challenge, hidden }),
      (keys, puzzle) => {
        const [prompt, late] = [true, false].map((prompt) => played(startSolving(puzzle), keys, { prompt }));
        expect(kept(late)).toEqual(kept(prompt));
      },
    ),
    { numRuns: 300 },
  );
});

test('Up skips the attempt that is still in the box, and Down brings the draft back', () => {
  const boxAfter = (...keys) =>
    played(startSolving(challenge), ['a', 'enter', 'b', 'enter', ...keys], { prompt: true }).editor.before;
  expect(boxAfter('up')).toBe('a');
  expect(boxAfter('c', 'up')).toBe('ab');
  expect(boxAfter('c', 'up', 'up', 'up', 'down', 'down', 'down')).toBe('abc');
});

test.each(readLessons(library).map(({ id, par }, index) => [id, par, index + 1]))(
  'the lesson "%s" fits 80x24 unscrolled, and so do its hints',
  (_, par, lesson) => {
    const { state } = start({ lesson: Number(lesson) }, seededRandom(''), context);
    for (const keys of [[], ['ctrl-u', '.'], ['f2', 'f2', 'ctrl-u', ...String(par)]]) {
      const solving = played({ state: state.solving }, keys, { prompt: false });
      const { panels } = layoutOf(solving, context);
      const inSight = panels[0].lines.slice(0, panels[0].rect.height - 2).flatMap(spansOf);
      const lastWords = solving.challenge.description.split(' ').slice(-8).join(' ');
      expect(inSight.map(({ text }) => text).join(' ')).toContain(lastWords);
      for (const [index, panel] of panels.entries()) {
        // A hint may push the whole description onto a second page.
        expect(lastPageOf(panel)).toBeLessThanOrEqual(Number(index === 0 && solving.hintsTaken > 0));
        expect(Math.max(...panel.lines.map(lineWidth))).toBeLessThanOrEqual(panel.rect.width - 4);
      }
    }
  },
);

test('generated puzzles fit 80x24, and the profile has no say in them', () => {
  const veteran = { ...(context as object), profile: { ...profile, progress: { regex: { difficulty: 9 } } } } as never;
  for (const type of ['search', 'full', 'select'] as const) {
    const [first, again] = [context, veteran].map((who) => start({ difficulty: 6, type }, seededRandom('fit'), who));
    expect(again).toEqual(first);
    expect(
      layoutOf(played({ state: first.state.solving }, ['.'], { prompt: true }), context).panels.map(lastPageOf),
    ).not.toContain(1);
  }
});

test('another game can replace the title and the Attempts pane, and withhold the hint', () => {
  const { state } = startSolving({ ...challenge, hint: undefined });
  const side = (rect) => ({ kind: 'text' as const, rect, label: 'Rivals', lines: [] });
  const { title, panes } = solvingScreen.view(state, context, { title: 'DUEL', side });
  expect(title).toBe('DUEL · match anywhere');
  expect(panes.map(({ label }) => spansOf(label ?? '')[0].text)).toEqual([
    'Test',
    'Match',
    "Don't match",
    'Rivals',
    'Your regex',
  ]);
  expect(contentRect(panes[3]).width).toBeGreaterThan(20);
  expect(solvingScreen.keys(state, context).flatMap(({ keys }) => keys)).not.toContain('f2');
});

test('laying a sample out loses no character', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'ab \n駅é'), size: 'medium' }),
      fc.integer({ min: 4, max: 30 }),
      (text, width) => {
        expect(
          cellRows(text, width)
            .flat()
            .map((cell) => cell.text)
            .join(''),
        ).toBe(text);
      },
    ),
  );
});

test.each([
  ['`', '^'],
  ['\u02c6', '^'],
  ['\u0302', '^'],
  ['â', '^a'],
  ['Ô', '^O'],
  ['ê', 'ê'],
  ['é', 'é'],
])('with ` as the caret key and "fête" on screen, %s types %s', (text, typed) => {
  expect(withCarets({ type: 'key', name: text, text }, ['fête'], '`').text).toBe(typed);
});
