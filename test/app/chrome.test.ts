import { expect, test } from 'vitest';
import { withHeaderAndFooter } from '../../src/app/chrome.ts';
import { spansOf } from '../../src/ui/line.ts';

function footer(ascii, ...pairs) {
  const bindings = pairs.map(([keys, label]) => ({ keys: keys.split(' '), label }));
  const chrome = { size: { width: 80, height: 24 }, playerName: 'Ada', bindings, notices: [], ascii };
  const [line] = withHeaderAndFooter({ title: 'TEST', panes: [] }, chrome).at(-1).lines;
  return spansOf(line).reduce((all, { text }) => all + text, '');
}

test.each([
  ['up down', '↑↓', 'Up/Dn'],
  ['left right', '←→', 'Left/Right'],
  ['up', '↑', 'Up'],
  ['up down left right', '↑↓←→', 'Arrows'],
])('the footer shows %s as %s, or in ASCII as %s', (keys, arrows, name) => {
  expect(footer(false, [keys, 'go'])).toBe(`${arrows} go`);
  expect(footer(true, [keys, 'go'])).toBe(`${name} go`);
});

test('a full footer shortens Left/Right before it drops a key', () => {
  expect(footer(true, ['left right', 'x'.repeat(60)], ['c', 'compare'])).toMatch(/^Lt\/Rt x+ {2}C compare$/);
});
